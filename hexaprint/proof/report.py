"""What `verify` found."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Report:
    counts: dict[str, int]  # of one mat, even in a kit of many
    problems: list[str]

    @property
    def ok(self) -> bool:
        return not self.problems
