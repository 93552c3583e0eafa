"""A message for the terminal, reworded for a page or a screen."""

from hexaprint.text.phrasebook import Language


def in_words(message: str, language: Language) -> str:
    return message
