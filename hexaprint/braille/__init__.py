"""The mat and the Log in English braille, and their transcript in print."""

USUAL_CELLS, USUAL_LINES = 40, 25  # on paper of 11½ by 11 inches
