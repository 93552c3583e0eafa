"""Rosters, teams and the class kit."""
