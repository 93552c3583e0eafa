"""What is crossed off after the example game, and after a robot gives up."""

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.slides.slide import GAP, Slide, note
from hexaprint.design.theme import SPACE, bold
from hexaprint.documents.slides.words import passage, passages
from hexaprint.figures.cross_off import logged_game, room_for_boxes
from hexaprint.game.brain import Tile
from hexaprint.game.example import example_game
from hexaprint.page.boxes import MIDDLE, row, stack
from hexaprint.page.enlarge import enlarged
from hexaprint.page.fit import first_that_fits
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, label

_CROSSED_BOX = 13
_ZOOM_WHEN_ALONE = 2


def after_game(edition: Edition) -> list[Box]:
    """One slide, unless long words or a long Log row leave giving up no room on it."""
    hopeless = [tile for tile in edition.brain.tiles if all(move.losing for move in tile.moves)]
    if not hopeless:
        return [_cross_off(edition)]
    # Two boxes are the fewest that show that every one must be crossed off.
    tile = min(hopeless, key=lambda tile: abs(len(tile.moves) - 2))
    boxes = _crossed_boxes(edition, tile)
    title, *words = passages(edition, "giving_up")
    lead = title._replace(spans=tuple(span._replace(bold=True) for span in title.spans))

    def as_a_note() -> list[Box]:
        return [_cross_off(edition, note(edition, [lead, *words], boxes))]

    def on_its_own_slide() -> list[Box]:
        slide = Slide(edition, title)
        style = edition.theme.reading.aligned(MIDDLE)
        text = stack([prose.rich(edition, each, style, slide.width) for each in words])
        content = stack([enlarged(boxes, _ZOOM_WHEN_ALONE), text], 2 * GAP, MIDDLE)
        return [_cross_off(edition), slide.showing(content)]

    return first_that_fits(as_a_note, on_its_own_slide)


def _cross_off(edition: Edition, foot: Box | None = None) -> Box:
    """The example game's row of the Log, under what to do with it."""
    game = example_game(edition.brain)
    slide = Slide(edition, passage(edition, "cross_off_title"))
    words = passage(edition, "cross_off", code=game.codes[-1])
    beside_log = room_for_boxes(edition) if game.is_loss else 0
    log = logged_game(edition, slide.width - beside_log)

    def set_in(style: Style, gap: float) -> Box:
        text = prose.rich(edition, words, style, slide.width)
        return slide.showing(stack([text, log], gap), foot)

    return first_that_fits(
        lambda: set_in(edition.theme.body, GAP), lambda: set_in(edition.theme.small, SPACE.tight)
    )


def _crossed_boxes(edition: Edition, tile: Tile) -> Box:
    """A tile's letters, all crossed off. They only repeat the words, so they are not tagged."""
    box = icons.crossed_box(edition.palette, _CROSSED_BOX)
    letters = [label(move.letter, bold(edition.theme.body)) for move in tile.moves]
    return row([row([letter, box], SPACE.fine, MIDDLE) for letter in letters], SPACE.normal)
