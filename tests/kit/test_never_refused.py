"""No name, language or die gets a kit refused."""

import os
from random import Random

import pytest

from hexaprint import verify
from hexaprint.base.resources import shipped_languages
from hexaprint.documents.registry import KIT_DOCUMENTS
from tests.support.command import hexaprint, written_kit
from tests.support.paper import text_of

KITS = int(os.environ.get("KIT_TRIALS", "8"))
LONGEST_NAME = 200
WORDS = [
    "Extraordinarily Clever Purple Robot Trainers",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "عبد الرحمن بن محمد",
    "机器人小队学生",
    "श्रीनिवास कृष्णमूर्ति",
]
# These have a reason of their own to refuse other mirrors.
LAB = {"lab", "lab-tickets", "lab-guide", "code", "code-guide"}


def made_kit(folder, rows, *flags):
    lines = ["Class,Team,Name,Handout language,Large print", *map(",".join, rows)]
    (folder / "class.csv").write_text("\n".join(lines), "utf-8")
    result = hexaprint("kit", "--roster", "class.csv", *flags, cwd=folder)
    assert result.returncode == 0, (flags, result.stderr)
    return written_kit(folder).read_bytes()


@pytest.mark.sweep
def test_a_take_home_sheet_that_outgrows_its_paper_flows_on(tmp_path):
    rows = [("", "1", "Ada Quill", "", ""), ("", "1", "Bo Finch", "Arabic", "")]
    kit = made_kit(tmp_path, rows, "--only", "home", "--mirrors", "linked", "--die", "10")
    assert verify(kit).problems == []


def test_the_longest_names_are_printed_whole_in_large_print(tmp_path):
    name = "W" * LONGEST_NAME
    kit = made_kit(tmp_path, [(name, name, f"Ada {name[4:]}", "", "yes")], "--only", "log")
    assert text_of(kit).count("W") >= 3 * LONGEST_NAME


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(KITS))
def test_any_names_languages_and_die_make_a_kit(tmp_path, seed):
    random = Random(seed)

    def name(last):
        length = random.choice([12, 40, 100, LONGEST_NAME - 2])
        return f"{((random.choice(WORDS) + ' ') * 40)[:length].strip()} {last}"

    languages = shipped_languages()
    period, team = name("A"), name("B")
    wishes = [(random.choice(languages), random.choice(["", "", "yes"])) for _ in range(3)]
    rows = [(period, team, name(last), *wish) for last, wish in zip("CDE", wishes, strict=True)]
    mirrors = random.choice(["separate", "linked", "folded"])
    documents = KIT_DOCUMENTS.keys() - (set() if mirrors == "separate" else LAB)
    flags = {
        "--only": ",".join(sorted(documents)),
        "--mirrors": mirrors,
        "--die": random.choice([6, 7, 8, 10, 12, 20]),
        "--paper": random.choice(["letter", "a4"]),
        "--language": random.choice(languages),
        "--school": name("F")[-60:].strip(),
    }
    kit = made_kit(tmp_path, rows, *(each for pair in flags.items() for each in pair))
    assert verify(kit).problems == []
