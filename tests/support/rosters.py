"""Shorthand for reading one roster."""

from hexaprint.roster.reader import ReadingOptions, read_rosters


def read_roster(path, name_column=None, **options):
    return read_rosters([path], ReadingOptions(name_column, **options))


def pupils(roster):
    """Each pupil's name, row and team."""
    return tuple(pupil[:3] for each in roster.classes for pupil in each.pupils)


def names(roster):
    return [name for name, _, _ in pupils(roster)]
