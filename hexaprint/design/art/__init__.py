"""The drawings that are not of the game: icons, the mascot and the jobs' emblems."""
