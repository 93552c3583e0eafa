"""Arguments, the settings file and terminal output."""
