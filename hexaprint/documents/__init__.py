"""One module or folder for each document. None imports another."""
