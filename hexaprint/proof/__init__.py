"""Reads the ink of a PDF back and compares it with the game."""
