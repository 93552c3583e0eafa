"""What every deck of slides shares."""
