"""The code lab's teacher guide: the plan and the results, then mistakes, grading and standards."""

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.frame.pages import flowed
from hexaprint.design.tables import text_table
from hexaprint.design.theme import GUTTER, SPACE
from hexaprint.documents.code.facts import code_facts
from hexaprint.page.boxes import row
from hexaprint.page.flow import Block, column
from hexaprint.printout.print_job import Page
from hexaprint.simulation.plans import CODE_PERIODS, clock
from hexaprint.starter.forecast import FEW_ROBOTS, LONG_TRAINING, ROBOTS, forecast
from hexaprint.text.markdown import Passage

# Shares of the page's width.
_COLUMNS = {
    "plan": (0.13, 0.87),
    "scores": (0.25, 0.25, 0.25, 0.25),
    "mistakes": (0.14, 0.43, 0.43),
    "rubric": (0.14, 0.52, 0.34),
    "standards": (0.19, 0.72, 0.09),
}


def pages(edition: Edition) -> list[Page]:
    theme = edition.theme
    facts = {
        **code_facts(edition),
        **forecast()._asdict(),
        "robots": ROBOTS,
        "few_robots": FEW_ROBOTS,
        "long_training": LONG_TRAINING,
        "periods": [clock(period) for period in CODE_PERIODS],
        "minutes": sum(CODE_PERIODS[0].values()),
    }

    def section(name: str) -> list[Passage]:
        return edition.text.section(f"code-guide.{name}", **facts)

    def words(name: str, width: float = edition.width) -> list[Block]:
        return prose.blocks(edition, section(name), theme.body, width)

    def table(name: str) -> list[Block]:
        passages = section(name)
        title = [each for each in passages if each.kind != "bullet"]
        cells = [each for each in passages if each.kind == "bullet"]
        heading = prose.blocks(edition, title, theme.body, edition.width)
        return [*heading, *text_table(edition, cells, _COLUMNS[name], theme.small)]

    half = prose.column_width(edition)
    start = row([column(words(name, half)) for name in ("aims", "materials")], GUTTER)
    front = [*words("intro"), Block(start, SPACE.loose), *table("plan"), *words("results")]
    front += table("scores")
    first, *back = [*words("limits"), *table("mistakes"), *table("rubric"), *table("standards")]
    back += prose.blocks(edition, section("sources"), theme.small, edition.width)
    return flowed(edition, "code-guide", [*front, first._replace(new_page=True), *back])
