"""Reads the students of a sheet by its layout, and accounts for every row that is not one."""
