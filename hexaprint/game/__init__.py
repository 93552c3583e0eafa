"""Hexapawn: boards, rules, the solver and tile codes. Standard library only."""
