"""The one way to make content fit: arrangements are tried in order of preference.

An arrangement that lacks room raises `DoesNotFitError`. Where pages may be added, the last one
flows on to another page, and so always fits.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from math import ceil
from typing import Never, TypeVar

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import Remark, remark

_Option = TypeVar("_Option")
_Result = TypeVar("_Result")


class DoesNotFitError(HexaprintError):
    """Some content is too big for its place."""

    def __init__(self, message: str) -> None:
        """A plain message is advice for a template's author; teachers get a general one instead."""
        if not isinstance(message, Remark):
            message = remark("documents.does_not_fit", "{advice}", advice=message)
        super().__init__(message)


def first_that_fits(*arrangements: Callable[[], _Result]) -> _Result:
    """The result of the first arrangement that fits. If none does, the last one says why."""
    *preferred, last = arrangements
    for result in all_that_fit(*preferred):
        return result
    return last()


def all_that_fit(*arrangements: Callable[[], _Result]) -> Iterator[_Result]:
    """The result of each arrangement that fits, for a caller that weighs them."""
    for arrange in arrangements:
        with suppress(DoesNotFitError):
            yield arrange()


def with_each(
    arrange: Callable[[_Option], _Result], options: Iterable[_Option]
) -> list[Callable[[], _Result]]:
    """An arrangement for each distinct option, such as a type size."""
    return [partial(arrange, option) for option in dict.fromkeys(options)]


def refusal(reason: str) -> Callable[[], Never]:
    """A last arrangement for content that cannot flow on: it only names the real cause."""

    def refuse() -> Never:
        raise DoesNotFitError(reason)

    return refuse


def shrinking(largest: float, smallest: float, step: float = 1) -> list[float]:
    """Sizes to try, from the largest down to the first that reaches the smallest."""
    steps = max(0, ceil((largest - smallest) / step))
    return [largest - taken * step for taken in range(steps + 1)]


def require(fits: bool, advice: str = "The words need more room: use fewer.") -> None:
    """Rejects an arrangement unless this is true of it."""
    if not fits:
        raise DoesNotFitError(advice)
