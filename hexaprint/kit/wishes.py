"""Matches what a list asks for each student with the editions that there are."""

from collections.abc import Iterable

from hexaprint.base.remark import Remark, remark
from hexaprint.base.resources import ENGLISH
from hexaprint.base.scripts import is_traditional_chinese
from hexaprint.printout.manifest import OwnEdition
from hexaprint.roster.languages import language_name
from hexaprint.roster.notes import quoted, some
from hexaprint.roster.school import Handouts, Student
from hexaprint.settings.printing import Printing, languages

_SIMPLIFIED_CHINESE = "zh"
_NAME = ("language", "name")  # the key in strings.toml


class Offer:
    """The editions that the students of a kit with these settings can have."""

    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self.languages = languages(printing.templates)
        rewordings = printing.templates.rewordings if printing.templates else ()
        named = {each.language: each.value for each in rewordings if each.name == _NAME}
        own = dict.fromkeys(each.language for each in rewordings)
        self.own_names = tuple((code, str(named.get(code, code))) for code in own)

    def own_edition(self, asked: Handouts) -> OwnEdition:
        """How a student's pages differ from the kit's."""
        language = self.language_for(asked.language)
        if language == self._printing.language:
            language = ""
        is_enlarged = asked.large_print and not self._printing.large_print
        return OwnEdition(language, large_print=is_enlarged, large_mat=is_enlarged)

    def language_for(self, asked: str) -> str:
        """The code of the language on offer that is nearest to this one, or "" if there is none."""
        base = asked.partition("-")[0]
        # To ask for Spanish in a kit that is in es-MX is to ask for the kit's own pages.
        candidates = (self._printing.language, *self.languages)
        related = [code for code in candidates if code.partition("-")[0] == base]
        same = [code for code in related if asked != base and code.lower() == asked.lower()]
        if is_traditional_chinese(asked):
            same += filter(is_traditional_chinese, related)
        return next(iter(same or related), "")

    def name_of(self, code: str, reader: str) -> str:
        """What a menu or a table calls a language, for a teacher who reads another."""
        return language_name(code, reader) or dict(self.own_names).get(code, code)

    def notes(self, students: Iterable[Student]) -> list[Remark]:
        """One note for each language that cannot be had as it was asked for."""
        unmet: dict[str, list[Student]] = {}
        for student in students:
            asked = student.handouts.language
            given = self.language_for(asked)
            is_other_script = given == _SIMPLIFIED_CHINESE and is_traditional_chinese(asked)
            if asked and (is_other_script or not given):
                unmet.setdefault(asked.partition("-")[0], []).append(student)
        return [self._note_on(code, group) for code, group in unmet.items()]

    def _note_on(self, code: str, students: list[Student]) -> Remark:
        names = some([quoted(student.name) for student in students])
        if code == _SIMPLIFIED_CHINESE:
            sentence = "the Chinese pages are Simplified, not Traditional, for: {names}."
            return remark("editions.simplified", sentence, names=names)
        sentence = "there are no pages in {language}, so these get the kit's language: {names}."
        language = quoted(self.name_of(code, ENGLISH))
        return remark("editions.no_language", sentence, language=language, names=names)
