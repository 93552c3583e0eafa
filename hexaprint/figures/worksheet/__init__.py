"""The worksheet, blank or filled in."""
