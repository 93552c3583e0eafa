"""Hexapawn and the machines that learn it. Pure, and standard library only."""
