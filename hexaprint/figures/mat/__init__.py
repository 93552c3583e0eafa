"""Where the tiles go on the Brain Mat, which the answer key and the site follow too."""
