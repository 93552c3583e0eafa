"""Shaping, direction and wrapping. Every name here is made up."""

from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hexaprint.design.names import lines_needed, set_name
from hexaprint.lettering import Lettering
from hexaprint.page.boxes import END, MIDDLE, START
from hexaprint.page.scripts.pieces import EM, placed_glyphs
from hexaprint.page.shapes import Shape, Text, scaled
from hexaprint.page.typeset import Style
from hexaprint.proof.ink.geometry import Area
from tests.lettering.made_up_fonts import font

STYLE = Style(10, spacing=1.2)
ALEF, BET, GIMEL, DALET = "אבגד"
JOINER = "\N{ZERO WIDTH JOINER}"
NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"


def name(text, **options):
    return Lettering(None).name(text, **options)


def placed(lettered, width=500, style=STYLE):
    """Each glyph as a shape, with its place."""
    return [
        (
            Shape(scaled(glyph.outline, scale), line.color),
            line.x + x * scale,
            line.baseline + y * scale,
        )
        for line in set_name(lettered, style, width).children
        if (scale := line.size / EM)
        for glyph, x, y in placed_glyphs(line.pieces)
    ]


def shapes(text, **options):
    return [shape for shape, _, _ in placed(name(text, **options))]


def ink(glyphs):
    points = [
        (x + across, y + down)
        for shape, x, y in glyphs
        for _, segment in shape.path
        for across, down in segment
    ]
    return Area.around(points)  # y runs down, so its `bottom` is the top of the ink


def seen(lettered, width=500):
    """Each line from left to right, without its spaces, as told from the outlines alone."""
    alphabet = f"{ALEF}{BET}{GIMEL}{DALET}abT12345()[]·-.'’“”„«»:٣٤اد"
    known = {shapes(f"\N{LEFT-TO-RIGHT MARK}{letter}")[0]: letter for letter in alphabet}
    lines = {}
    for shape, _, y in sorted(placed(lettered, width), key=lambda each: each[1]):
        lines.setdefault(round(y), []).append(known[shape])
    return [lines[y] for y in sorted(lines)]


@pytest.mark.parametrize("text", ["Ada", "Nguyễn Ánh", "Пётр", "Adébáyọ̀", "Bo\u00a0Finch"])
def test_what_andika_sets_rightly_stays_text(text):
    (line,) = set_name(name(text), STYLE, 500).children
    assert isinstance(line, Text)
    assert line.text == text


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        (f"{ALEF}{BET}{GIMEL}", [GIMEL, BET, ALEF]),
        (f"ab {ALEF}{BET} T", [*"ab", BET, ALEF, "T"]),
        (f"{ALEF} ab {BET}", [BET, *"ab", ALEF]),
        (f"{ALEF} 12.5 {BET}", [BET, *"12.5", ALEF]),
        (f"{ALEF} 1-2", [*"1-2", ALEF]),
        ("ا 1-2", [*"2-1", "ا"]),
        ("د ٣٤", ["٣", "٤", "د"]),
        (f"{ALEF} (ab)", [*"(ab)", ALEF]),
        (f"a ({ALEF}{BET})", [*"a(", BET, ALEF, ")"]),
        (f"a {ALEF} [{BET}]", [*"a[", BET, "]", ALEF]),
        (f"{ALEF} a (b)", [*"a(b)", ALEF]),
        (f"\N{LEFT-TO-RIGHT MARK}{ALEF} a", [ALEF, "a"]),
    ],
)
def test_mixed_directions_come_out_in_order(text, from_the_left):
    assert seen(name(text)) == [from_the_left]


def test_a_wrapped_name_starts_on_its_first_line():
    lettered = name(f"{ALEF}{BET} (ab ba) {GIMEL}{DALET}")
    assert seen(lettered, 35) == [[*"ab)", BET, ALEF], [DALET, GIMEL, *"(ba"]]


def test_joined_parts_keep_their_order():
    joined = Lettering(None).joined
    assert seen(joined([f"{ALEF} 1", "3 T"], " · ")) == [["1", ALEF, *"·3T"]]
    assert seen(joined([ALEF, BET], "")) == [[ALEF, BET]]
    assert joined(["Period 1", "Team 3"], " · ") == name("Period 1 · Team 3")
    assert not joined(["陳", "Team 3"], " · ")


def test_a_sentence_reads_from_the_left_around_what_it_quotes():
    sentence = Lettering(None).sentence(f"'{ALEF} a' '{BET}': 12.")
    assert seen(sentence) == [[*"'a", ALEF, *"''", BET, *"':12."]]


@pytest.mark.parametrize(("start", "end"), ["“”", "„“", "«»"])
def test_each_language_has_its_own_quotation_marks(start, end):
    sentence = Lettering(None).sentence(f"{start}{ALEF} a{end} 12.")
    assert seen(sentence) == [[start, "a", ALEF, end, *"12."]]


@pytest.mark.parametrize(("start", "end"), ["“”", "„“", "«»"])
@pytest.mark.parametrize("apostrophe", "'’")
def test_a_names_final_apostrophe_does_not_end_its_quotation(start, end, apostrophe):
    sentence = Lettering(None).sentence(f"a {start}{ALEF}{apostrophe} {BET}{end} 12.")
    assert seen(sentence) == [["a", start, BET, apostrophe, ALEF, end, *"12."]]


def test_a_quoted_nickname_does_not_end_its_names_quotation():
    sentence = Lettering(None).sentence(f"a “{ALEF} “{BET}” {GIMEL}” b")
    assert seen(sentence) == [[*"a“", GIMEL, "”", BET, "“", ALEF, *"”b"]]


def test_a_sentence_keeps_its_no_break_spaces():
    assert Lettering(None).sentence(" «\u00a0Bo\u00a0»\n a") == name("«\u00a0Bo\u00a0» a")


def test_a_sentence_has_a_stand_in_for_what_no_font_has():
    assert Lettering(None).sentence("Kept '陳 Bo\udc80'.") == name("Kept '? Bo?'.")


def test_arabic_letters_join_unless_told_not_to():
    alone = tuple(shapes("س"))
    initial = shapes(f"س{JOINER}")
    final = shapes(f"{JOINER}س")
    assert len({alone, tuple(initial), tuple(final)}) == 3
    assert shapes("سس") == final + initial
    assert shapes(f"س{NON_JOINER}س") == [*alone, *alone]


def test_devanagari_reorders_and_forms_conjuncts():
    (ka,) = shapes("क")
    _vowel, consonant = shapes("कि")
    assert consonant == ka
    assert len(shapes("क्ष")) == 1
    assert len(shapes(f"क्{JOINER}ष")) == 2


def test_stacked_accents_stand_over_each_other():
    letter, lower, upper = (ink([glyph]) for glyph in placed(name("T\u0308\u0301")))
    assert upper.top <= lower.bottom < lower.top <= letter.bottom


@pytest.mark.parametrize("cluster", ["स्त्री", "स्ते", "เก้", "น้ำ", "שָׂ", "ணொ"])
@pytest.mark.parametrize("width", [23, 27, 31])
def test_wrapping_never_splits_a_cluster(cluster, width):
    rows = [y // 30 for _, _, y in placed(name(cluster * 12), width, STYLE._replace(spacing=3))]
    assert len(set(rows)) > 1
    assert all(rows.count(row) % len(shapes(cluster)) == 0 for row in rows)


def test_tall_lines_move_apart():
    word = "ที่ปู่"
    glyphs = placed(name(f"{word} {word} {word}"), width=15)
    each = len(shapes(word))
    lines = [ink(glyphs[start : start + each]) for start in range(0, len(glyphs), each)]
    assert lines[0].height > STYLE.leading
    assert all(upper.top < lower.bottom for upper, lower in pairwise(lines))


@pytest.mark.parametrize("text", ["محمد علي", "प्रिया शर्मा", "สมชาย ใจดี", "שרה כהן"])
def test_an_everyday_name_takes_one_line(text):
    assert lines_needed(name(text), STYLE, 100) == 1


@pytest.mark.parametrize("align", [START, MIDDLE, END])
def test_alignment_and_color_are_the_styles(align):
    glyphs = placed(name("שרה"), 200, STYLE._replace(align=align, color="#123456"))
    area = ink(glyphs)
    assert area.left == pytest.approx((200 - area.width) * align, abs=1)
    assert {shape.fill for shape, _, _ in glyphs} == {"#123456"}


def test_bold_is_thicker():
    assert ink(placed(name("ו", bold=True))).width > ink(placed(name("ו"))).width + 0.3


def test_a_glyph_wider_than_its_place_is_made_to_fit(installed):
    font("陳", advance=9000).save(installed / "wide.ttf")
    assert ink(placed(name("陳"), 45)).width == pytest.approx(4)


@pytest.mark.parametrize("text", ["", JOINER, "a\x00", "陳", "a" + "\u0301" * 99])
def test_what_cannot_print_is_an_empty_name(text):
    assert name(text) == ()


@settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(
    st.text("ab1 (-)'אبلاَकि्षเก้ำα\u0301\u200c\u200d\u200f\u202e", max_size=40) | st.text(max_size=9),
    st.floats(20, 200),
)
def test_any_sentence_keeps_its_ink_within_whole_lines(text, width):
    sentence = Lettering(None).sentence(text)
    assert sentence
    height = set_name(sentence, STYLE, width).height
    assert height == pytest.approx(lines_needed(sentence, STYLE, width) * STYLE.leading)
    if glyphs := placed(sentence, width):
        assert -0.02 <= ink(glyphs).bottom <= ink(glyphs).top <= height + 0.02
