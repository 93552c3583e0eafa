"""Finds which sheets list students, and the layout of each."""
