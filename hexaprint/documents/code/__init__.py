"""The third lesson, in which students program the robot: the teams' sheet and its guide."""
