"""A kit with each student's own pages, through the real command. Every name here is made up."""

import json
import re
from collections import Counter

import pypdfium2
import pytest

from hexaprint import verify
from hexaprint.printout.manifest import Manifest
from hexaprint.proof.guards.source import source_pages
from tests.support.command import hexaprint, written_kit
from tests.support.paper import page_texts, reader, text_of
from tests.support.pdf_ua import assert_folder_passes_pdf_ua
from tests.support.sweep import first_then_sweep

CLASS = """Name,Handout language,Large print
Ada Quill,,
Bo Finch,Spanish,
Cy Marsh,es,
Di Rowan,,
Ed Sparrow,,yes
Flo Tansy,es,
Gus Vetch,,
Hal Wren,,
"""
EVERYTHING = ["--add", "home,worksheet,jobs,lab"]


def kit(folder, *flags, names=CLASS):
    (folder / "class.csv").write_text(names, "utf-8")
    result = hexaprint("kit", "--roster", "class.csv", *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    return written_kit(folder)


def manifest_of(pdf):
    return source_pages(pdf)[0].manifest


def copies(pdf):
    """Each copy after the cover: its team, document, language and whether it was enlarged."""
    manifest = manifest_of(pdf)
    firsts = [entry for entry in manifest.entries if entry.number == 1][1:]
    editions = manifest.kit.editions
    return [
        (each.team, each.document, *editions.get(each.copy, ("", False))[:2]) for each in firsts
    ]


def listed_pages(path, title):
    """The first page of each copy that a kit's private notes list under this title."""
    private = text_of(path.with_stem(f"{path.stem}-private").read_bytes())
    return [int(number) for number in re.findall(rf"{title}\s+(\d+)", private)]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return kit(tmp_path_factory.mktemp("mixed"), "--only", "instructions,mat,log,tickets")


@pytest.fixture(scope="module")
def pdf(path):
    return path.read_bytes()


@pytest.fixture(scope="module")
def pages(pdf):
    return page_texts(pdf)


def test_each_student_and_team_gets_the_right_edition(pdf):
    assert copies(pdf) == [
        ("Team 1", "instructions", "", False),
        ("Team 1", "instructions", "es", False),
        ("Team 1", "mat", "", False),
        ("Team 1", "log", "", False),
        ("Team 2", "instructions", "", False),
        ("Team 2", "instructions", "", True),
        ("Team 2", "instructions", "es", False),
        ("Team 2", "mat", "", True),
        ("Team 2", "log", "", True),
        ("", "tickets", "", False),
        ("", "tickets", "es", False),
        ("", "tickets", "", True),
    ]


def test_the_cover_counts_the_sheets_and_the_notes_lead_to_each_students(path, pages):
    cover = pages[0]
    assert f"takes {len(pages)} sheets" in cover
    assert "Exit tickets: 3 sheets" in cover
    sheets = [pages[number - 1] for number in listed_pages(path, "Instruction sheet")]
    assert ["Instrucciones" in sheet for sheet in sheets] == [True, True, False, True]
    assert ["Team 2" in sheet for sheet in sheets] == [False, False, True, True]
    last = len(pages)
    assert listed_pages(path, "Exit tickets") == [last - 1, last - 1, last, last - 1]


def test_no_page_lists_who_has_a_wish_or_says_why(pdf, pages):
    assert not re.search("large.print|Spanish", " ".join(pages), re.IGNORECASE)
    for page in pages[1:]:
        is_for_names = re.search("Learning Log · page|Exit tickets|Boletos de salida", page)
        assert is_for_names or not re.search("Finch|Sparrow", page)
    assert [item.title for item in reader(pdf).outline][1:] == ["Team 1", "Team 2", "Exit tickets"]
    assert b"Sparrow" not in manifest_of(pdf).encode()


@pytest.mark.parametrize("flags", first_then_sweep([[], ["--duplex"]]))
def test_a_kit_with_the_log_has_what_a_reusable_set_lacks(tmp_path, flags):
    names = CLASS + "Ivy Moth,,\nJo Reed,,\nKai Sedge,,\nLu Teal,,"
    path = kit(tmp_path, "--only", "log,tickets", *flags, names=names)
    pdf = path.read_bytes()
    assert [copy for copy in copies(pdf) if copy[0]] == [
        ("Team 1", "instructions", "es", False),
        ("Team 1", "log", "", False),
        ("Team 2", "instructions", "", False),  # it cites the large mat's pages
        ("Team 2", "instructions", "", True),
        ("Team 2", "instructions", "es", False),
        ("Team 2", "mat", "", True),
        ("Team 2", "log", "", True),
        ("Team 3", "log", "", False),
    ]
    entries = manifest_of(pdf).entries
    added = sum(entry.document in ("instructions", "mat") for entry in entries)
    cover = page_texts(pdf)[0]
    for words in (
        f"takes {len(entries) // (2 if flags else 1)} sheets",
        "For each team: Learning Log,",
        f"Instruction sheet and Brain Mat, in versions that a reusable set lacks ({added} sheets)",
        "A team that has a Brain Mat in the pile uses that one",
        "Do not staple",
    ):
        assert words in cover
    (first,) = listed_pages(path, "Brain Mat")
    assert (entries[first - 1].document, entries[first - 1].number) == ("mat", 1)
    assert len(listed_pages(path, "Instruction sheet")) == 4
    result = hexaprint("verify", "--current", *path.parent.iterdir(), cwd=tmp_path)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("only", "wishes", "documents", "from_the_set"),
    [
        ("log", "es,", ["instructions", "log"], "Instruction sheet, Full rules and Brain Mat"),
        ("log", ",yes", ["instructions", "mat", "log"], "Instruction sheet and Full rules"),
        ("log,mat", "es,", ["instructions", "mat", "log"], "Instruction sheet and Full rules"),
        ("mat", "es,yes", ["mat"], "Instruction sheet and Full rules"),
    ],
)
def test_nothing_is_added_that_nobody_needs(tmp_path, only, wishes, documents, from_the_set):
    names = f"Name,Handout language,Large print\nAda Quill,{wishes}"
    pdf = kit(tmp_path, "--only", only, names=names).read_bytes()
    assert [document for _, document, *_ in copies(pdf)] == documents
    cover = page_texts(pdf)[0]
    assert f"for each team: {from_the_set}" in cover
    assert "uses that one" not in cover
    assert ("Do not staple" in cover) == ("mat" in documents)


def test_a_sheet_cites_the_pages_of_the_mat_that_its_team_has(pdf, pages):
    entries = manifest_of(pdf).entries
    mat = [entry for entry in entries if (entry.team, entry.document) == ("Team 2", "mat")]
    second_move = [entry.number for entry in mat if entry.first_tile.startswith("2-")]
    span = f"{second_move[0]}–{second_move[-1]}"
    citing = Counter(
        entry.team
        for entry, page in zip(entries, pages, strict=True)
        if entry.document == "instructions" and span in page
    )
    assert citing == {"Team 2": 3}


@pytest.mark.parametrize(("kit_language", "own"), first_then_sweep([("en", "ar"), ("ar", "en")]))
def test_the_teams_name_is_in_the_outer_corner_in_either_direction(tmp_path, kit_language, own):
    names = f"Team,Name,Handout language\nOwls,Ada Quill,{own}\nOwls,Bo Finch,\n"
    path = kit(tmp_path, "--only", "instructions", "--language", kit_language, names=names)
    margins = {}
    with pypdfium2.PdfDocument(path) as file:
        for code, number in ((kit_language, 1), (own, 2)):
            text = file[number].get_textpage()
            first, length = text.search("Owls").get_next()
            left, right = text.get_charbox(first)[0], text.get_charbox(first + length - 1)[2]
            margins[code] = left if code == "ar" else file[number].get_width() - right
    assert margins["ar"] == pytest.approx(margins["en"], abs=2)


def test_a_screen_reader_is_told_the_language_of_each_page(pdf, pages):
    file = reader(pdf)
    numbers = {page.indirect_reference.idnum: at for at, page in enumerate(file.pages)}
    elements = [each.get_object() for each in file.root_object["/StructTreeRoot"]["/K"]["/K"]]
    found = {(numbers[each.raw_get("/Pg").idnum], each.get("/Lang")) for each in elements}
    assert found == {(at, "es" if "· reglas" in page else None) for at, page in enumerate(pages)}


@pytest.mark.parametrize("editions", [[1, [[1, "es"]]], [-1, []], [1, [[1, 2, True, True]]]])
def test_a_malformed_list_of_editions_is_refused(pdf, editions):
    stored = json.loads(manifest_of(pdf).encode()) | {"editions": editions}
    with pytest.raises(ValueError, match="malformed editions"):
        Manifest.decode(json.dumps(stored).encode())


def test_columns_that_ask_for_the_kits_own_pages_change_nothing(tmp_path):
    plain = kit(tmp_path, "--only", "tickets", names="Name\nAda Quill").read_bytes()
    names = "Name,Handout language,Large print\nAda Quill,English,no"
    assert kit(tmp_path, "--only", "tickets", names=names).read_bytes() == plain


@pytest.mark.sweep
def test_a_fifth_ticket_starts_a_sheet_and_nobody_gets_a_spare_one(tmp_path):
    names = "\n".join(["Name,Handout language", *(f"Ada Quill{'e' * n},es" for n in range(5))])
    path = kit(tmp_path, "--only", "tickets", names=names)
    assert copies(path.read_bytes()) == [("", "tickets", "es", False)] * 2
    assert listed_pages(path, "Exit tickets") == [2, 2, 2, 2, 3]
    assert hexaprint("verify", "--current", path, cwd=tmp_path).returncode == 0


@pytest.mark.sweep
def test_each_edition_is_drawn_once_however_many_teams_have_it(tmp_path):
    def drawings(times):
        names = CLASS + CLASS.partition("\n")[2] * (times - 1)
        pdf = kit(tmp_path, names=names).read_bytes()
        pairs = zip(manifest_of(pdf).entries, reader(pdf).pages, strict=True)
        contents = [page.raw_get("/Contents") for entry, page in pairs if entry.team]
        return len({streams[0].idnum for streams in contents})

    assert drawings(5) == drawings(1)


@pytest.mark.sweep
def test_the_key_is_large_if_every_mat_is(tmp_path):
    path = kit(tmp_path, "--only", "key,mat", "--team-size", "8")
    assert copies(path.read_bytes()) == [("", "key", "", True), ("Team 1", "mat", "", True)]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        ([], EVERYTHING),
        (["--language", "de", "--paper", "a4", "--ink", "black"], [*EVERYTHING, "--duplex"]),
        (["--large-print", "--language", "fr"], []),
        (["--mirrors", "folded", "--first", "robot", "--school", "Otter Hill"], ["--add", "jobs"]),
    ],
)
def test_a_mixed_kit_is_sound_current_and_accessible(tmp_path, settings, flags):
    path = kit(tmp_path, *settings, *flags, names=CLASS + "Ivy Moth,fr,yes\nليلى حداد,en,")
    assert verify(path).problems == []
    result = hexaprint("verify", "--current", *settings, *path.parent.iterdir(), cwd=tmp_path)
    assert result.returncode == 0, result.stdout
    assert_folder_passes_pdf_ua(path.parent, 2)


@pytest.mark.sweep
def test_a_students_pages_go_out_of_date_with_the_words_of_their_language(tmp_path):
    strings = tmp_path / "words/pl/strings.toml"
    strings.parent.mkdir(parents=True)
    strings.write_text('[tickets]\ntitle = "Bilety"')
    own = ["--templates", "words"]
    path = kit(tmp_path, "--only", "tickets", *own, names="Name,Handout language\nAda Quill,pl")
    assert hexaprint("verify", "--current", path, *own, cwd=tmp_path).returncode == 0
    assert "language 'pl'" in hexaprint("verify", "--current", path, cwd=tmp_path).stdout
    strings.write_text('[tickets]\ntitle = "Karty"')
    assert "not current" in hexaprint("verify", "--current", path, *own, cwd=tmp_path).stdout
