"""The third lesson's Python file: its one source, its checks' data, and what a run shows."""

STARTER = "robot.py"
SOLUTION = "robot_solution.py"
