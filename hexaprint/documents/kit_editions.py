"""The editions within a kit: its own, and those that its students and teams are given."""

from dataclasses import replace

from hexaprint.design.edition import Edition
from hexaprint.printout.manifest import KIT_EDITION, LARGE_EDITION, OwnEdition


class KitEditions(dict[OwnEdition, Edition]):
    """Each edition by how it differs from the kit's, made when it is first asked for."""

    def __init__(
        self, edition: Edition, teams: int, name_lines: int, large_name_lines: int
    ) -> None:
        self[KIT_EDITION] = replace(edition, name_lines=name_lines, teams=teams, in_kit=True)
        self._large_name_lines = large_name_lines

    def __missing__(self, own: OwnEdition) -> Edition:
        kit = self[KIT_EDITION]
        mat = LARGE_EDITION if own.large_mat else KIT_EDITION
        self[own] = replace(
            kit,
            printing=kit.printing._replace(
                language=own.language or kit.printing.language,
                large_print=own.large_print or kit.printing.large_print,
            ),
            name_lines=self._large_name_lines if own.large_print else kit.name_lines,
            of_the_mat=None if own == mat else self[mat],
        )
        return self[own]
