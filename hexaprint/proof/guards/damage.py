"""Turns whatever goes wrong while a PDF is read into one message for the user."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from pypdf.errors import LimitReachedError

from hexaprint.base.errors import HexaprintError, is_out_of_memory


@contextmanager
def reporting_damage(name: str) -> Iterator[None]:
    """Raises any error in the block as a `HexaprintError` that names the file.

    pypdf reports a malformed file by almost any exception, so an unknown one means damage. Its log
    messages are kept off the terminal.
    """
    logger = logging.getLogger("pypdf")
    silence = logging.NullHandler()
    logger.addHandler(silence)
    try:
        yield
    except HexaprintError as error:
        raise HexaprintError(f"Cannot verify {name}: {error}.") from None
    except Exception as error:
        if is_out_of_memory(error):
            raise MemoryError from error
        if _is_over_a_limit(error):
            raise HexaprintError(
                f"Cannot verify {name}: it unpacks to far more than hexaprint ever writes. "
                "Build or download it again."
            ) from error
        raise HexaprintError(
            f"Cannot verify {name}: the file is damaged. Build or download it again."
        ) from error
    finally:
        logger.removeHandler(silence)


def _is_over_a_limit(error: BaseException | None) -> bool:
    """Looks along the chain of exceptions, since pypdf may wrap its own error in another."""
    while error and not isinstance(error, LimitReachedError):
        error = error.__context__
    return error is not None
