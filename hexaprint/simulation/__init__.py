"""Trainers and learners at play, and the forecast made from them. Standard library only."""
