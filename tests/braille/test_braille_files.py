"""`hexaprint braille`. liblouis, which shares no code with it, reads the files back."""

import re
import shutil
import subprocess
from dataclasses import asdict

import pytest

from hexaprint import Rules, tiles, verify
from hexaprint.braille.ueb import brailled, dots_of
from tests.support import naive
from tests.support.command import ROOT, assert_refused, hexaprint
from tests.support.paper import assert_meets_print_standards, page_texts, text_of
from tests.support.pdf_ua import assert_folder_passes_pdf_ua
from tests.support.programs import require
from tests.support.sweep import first_then_sweep

MAT, LOG, TRANSCRIPT = "brain-mat.brf", "learning-log.brf", "braille-transcript.pdf"
BOARD = r"[rt-]{2,}(?: [rt-]{2,})+"
STEP = r"(\d+) (to|takes) (\d+)"
TILE = re.compile(rf"({BOARD}) (\d+-\d+)(?: ({BOARD}) mirror)?((?: @ [^@]*?)+)(?= {BOARD} \d|$)")
MOVE = re.compile(rf"([A-Z]) {STEP}(?:, mirror {STEP})?(?:, twin (\d+-\d+) ([A-Z]))?")
CASES = [
    (Rules(), 40, 25),
    (Rules(mirrors="linked", first="robot", die=12), 31, 27),
    (Rules(mirrors="folded", stuck="draws", games=7), 40, 25),
    (Rules(mirrors="folded", columns=4, die=8), 28, 22),
    (Rules(mirrors="linked", rows=4, games=200), 44, 40),
    (Rules(rows=6, columns=2, stuck="wins", games=1, streak=1), 28, 10),
    (Rules(columns=2, stuck="draws"), 32, 12),
    (Rules(columns=4, first="robot"), 44, 25),
]


def written(folder, rules=None, *flags):
    tweaks = [f"--{key}={value}" for key, value in asdict(rules or Rules()).items()]
    result = hexaprint("braille", "-o", ".", *tweaks, *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    return {path.name: path.read_bytes() for path in folder.glob("*-*.*")}


def louis(lines, *flags, display="en-us-brf.dis"):
    program = require(shutil.which("lou_translate"), "liblouis")
    command = [program, *flags, f"{display},en-ueb-g1.ctb"]
    text = "".join(f"{line}\n" for line in lines)
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return done.stdout.splitlines()


def read_back(brf, cells, lines):
    """Each page's lines in print, with @ for a box. It checks the file's form too."""
    *pages, end = brf.decode("ascii").split("\f")
    assert end == ""
    for page in pages:
        assert re.fullmatch(rf"([ -_]{{0,{cells}}}(?<! )\r\n){{{lines}}}", page)
        assert len(page.splitlines()[-1]) == cells
    embossed = [line for page in pages for line in page.splitlines()]
    printed = [
        re.sub(r"(\\123456/|⠿){2}", "@", line).replace("\u00a0", " ")
        for line in louis([line.strip() for line in embossed], "--backward")
    ]
    assert not any("\\" in line for line in printed)  # a cell that liblouis could not read
    indented = [
        " " * (len(a) - len(a.lstrip())) + b for a, b in zip(embossed, printed, strict=True)
    ]
    pages = [indented[start : start + lines] for start in range(0, len(indented), lines)]
    assert [page[-1].split()[-1] for page in pages] == [str(n + 1) for n in range(len(pages))]
    return pages


def words(pages):
    return " ".join(word for page in pages for line in page[:-1] for word in line.split())


def notation(board):
    return board.upper().replace("-", ".").replace(" ", "/")


def bands(page):
    """Each heading on a page of tiles, with the words under it."""
    for band in "\n".join(page[:-1]).strip("\n").split("\n\n"):
        heading, body = re.fullmatch(r"((?: {4}\S.*\n)+)((?s:.*))", band).groups()
        yield " ".join(heading.split()), " ".join(body.split())


def step_on(board, origin, verb, target):
    assert (verb == "takes") == (board.replace("/", "")[int(target) - 1] == "T")
    return int(origin) - 1, int(target) - 1


def flipped(step, columns):
    return tuple(square // columns * columns + columns - 1 - square % columns for square in step)


@pytest.mark.parametrize(("rules", "cells", "lines"), first_then_sweep(CASES))
def test_every_board_and_move_reads_back_as_the_game(tmp_path, rules, cells, lines):
    files = written(tmp_path, rules, "--cells", cells, "--lines", lines)
    pages = read_back(files[MAT], cells, lines)
    assert "uncontracted" in words(pages[:1])
    game = {tile.code: tile for tile in tiles(rules)}
    steps = {(t.code, m.letter): (m.origin, m.target) for t in game.values() for m in t.moves}
    codes, boards, headings = [], {}, []
    for heading, body in (
        band for page in pages if page[-1].startswith("Move") for band in bands(page)
    ):
        headings.append(heading)
        assert TILE.sub("", body).strip() == ""
        for board, code, mirror, moves in TILE.findall(body):
            tile = game[code]
            codes.append(code)
            assert notation(board) == tile.board
            assert re.match(rf"Move {tile.turn}\b", heading)
            for shown in filter(None, (board, mirror)):
                top, *_, bottom = shown.split()
                named = [f"top row {top}", f"bottom row {bottom}"]
                assert all(row in heading for row in named if row[:7] in heading)
            read = [MOVE.fullmatch(move).groups() for move in moves.split(" @ ")[1:]]
            assert [move[0] for move in read] == [move.letter for move in tile.moves]
            for letter, *squares, twin, twin_letter in read:
                step = step_on(tile.board, *squares[:3])
                assert step == steps[code, letter]
                boards.setdefault((tile.turn, tile.board), set()).add(step)
                if mirror:
                    other = step_on(notation(mirror), *squares[3:])
                    assert other == flipped(step, rules.columns)
                    boards.setdefault((tile.turn, notation(mirror)), set()).add(other)
                if rules.mirrors == "linked":
                    assert game[twin or code].board == naive.mirrored(tile.board)
                    assert steps[twin or code, twin_letter or letter] == flipped(
                        step, rules.columns
                    )
                else:
                    assert twin is None
    assert codes == list(game)
    assert boards == {key: set(moves) for key, moves in naive.tiles(rules).items()}
    assert len(set(headings)) == len(headings)

    log = words(read_back(files[LOG], cells, lines))
    crosses = " @ x" * ("cannot lose" not in words(pages))
    boxes = "@ r @ t" + " @ d" * (rules.stuck == "draws") + crosses
    assert re.findall(rf"(\d+)\. {boxes}(?! @)", log) == [str(n + 1) for n in range(rules.games)]

    pdf = files[TRANSCRIPT]
    assert_meets_print_standards(pdf)
    assert verify(pdf).problems == []
    printed = iter("".join(text_of(pdf).split()))
    for line in (line for page in pages for line in page[:-1]):
        assert all(sign in printed for sign in re.sub(r'[\s@"]', "", line)), line


def test_the_standard_mat_has_a_short_key_and_splits_no_band(tmp_path):
    pages = read_back(written(tmp_path)[MAT], 40, 25)
    assert [page[-1].split()[0] for page in pages] == ["Key"] * 2 + ["Move"] * 6
    assert "part" not in words(pages[2:])
    assert "With 4 empty boxes, roll again on 5 or 6." in words(pages)


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    first_then_sweep(
        [
            (Rules(columns=2, stuck="draws"), ["cannot lose", "It is a draw"], "sticker"),
            (Rules(mirrors="linked", first="robot"), ["robot starts", "twin’s box"], "mirror"),
            (Rules(mirrors="folded", die=12), ["12 sides", "uses the same code"], "roll again"),
        ]
    ),
)
def test_the_key_follows_the_rules(tmp_path, rules, said, unsaid):
    text = words(read_back(written(tmp_path, rules)[MAT], 40, 25))
    assert [phrase for phrase in said if phrase not in text] == []
    assert unsaid not in text


def test_capitals_numbers_and_signs_are_as_liblouis_writes_them():
    samples = [
        "2-07 A",
        "1st 4a 4k 4A 183c85",
        "1.a 1,000. 12.",
        "UEB and PDFs",
        "Robot’s (r): “t”?",
    ]
    assert [brailled(sample) for sample in samples] == louis(samples)
    (dots,) = louis(["1234567890"], display="unicode.dis")
    bits = [sum(1 << dot - 1 for dot in dots_of(cell)) for cell in brailled("1234567890")]
    assert bits == [ord(cell) - 0x2800 for cell in dots]


def test_a_page_too_short_for_a_tile_is_refused_with_the_length_that_works(tmp_path):
    flags = ["braille", "--columns", 4, "--mirrors", "folded", "--cells", 28, "--lines"]
    result = hexaprint(*flags, 10, cwd=tmp_path)
    assert_refused(result, "a tile and its heading")
    assert list(tmp_path.iterdir()) == []
    needed = int(re.search(r"use --lines (\d+)", result.stderr)[1])
    assert_refused(hexaprint(*flags, needed - 1, cwd=tmp_path), f"--lines {needed} ")


@pytest.mark.sweep
def test_the_length_that_a_refusal_names_is_enough(tmp_path):
    flags = ["braille", "--columns", 4, "--mirrors", "folded", "--cells", 28, "--lines"]
    needed = re.search(r"use --lines (\d+)", hexaprint(*flags, 10, cwd=tmp_path).stderr)[1]
    assert hexaprint(*flags, needed, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("title", "cause"), [("Журнал", "no sign for 'Ж'"), ("Log" * 14, "--cells is 40")]
)
def test_words_that_cannot_be_brailled_are_refused(tmp_path, title, cause):
    (tmp_path / "words/en").mkdir(parents=True)
    (tmp_path / "words/en/strings.toml").write_text(f'[log]\ntitle = "{title}"', "utf-8")
    assert_refused(hexaprint("braille", "--templates", "words", cwd=tmp_path), cause)


def test_a_settings_file_cannot_change_the_language(tmp_path):
    (tmp_path / "hexaprint.toml").write_text(
        '[print]\nlanguage = "es"\nlarge_print = true\npaper = "a4"'
    )
    result = hexaprint("braille", cwd=tmp_path)
    assert "only in English" in result.stderr
    path = tmp_path / "output/braille-transcript-a4.pdf"
    assert "Nothing here has been embossed, or read by a blind person" in text_of(path.read_bytes())
    assert hexaprint("verify", "--current", path, cwd=tmp_path).returncode == 0


@pytest.mark.sweep
def test_the_transcript_is_pdf_ua(tmp_path):
    written(tmp_path, Rules(mirrors="linked"), "--ink", "black", "--school", "Elm School")
    assert_folder_passes_pdf_ua(tmp_path, 1)


def test_the_committed_files_are_current_and_linked(tmp_path):
    """If not, run python docs/refresh.py."""
    files = written(tmp_path)
    assert set(files) == {MAT, LOG, TRANSCRIPT}
    for name, fresh in files.items():
        read = page_texts if name == TRANSCRIPT else bytes
        assert read((ROOT / "output/braille" / name).read_bytes()) == read(fresh)
        assert f"output/braille/{name})" in (ROOT / "docs/teachers.md").read_text("utf-8")
