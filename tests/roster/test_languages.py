"""Lists in each language that has pages. All names are made up."""

import pytest

from hexaprint.base.resources import shipped_languages
from tests.support.rosters import read_roster

# A heading for the parent, the student and the team, and two students.
LISTS = {
    "ar": ("اسم ولي الأمر,اسم الطالب,الفريق", "سلمى حداد", "يوسف النجار"),
    "de": ("Name der Eltern,Name des Kindes,Team", "Ada Feder", "Bo Maus"),
    "en": ("Parent name,Student name,Team", "Ada Quill", "Bo Vole"),
    "es": ("Nombre del padre,Nombre del alumno,Equipo", "Ada Pluma", "Bo Río"),
    "fr": ("Nom du responsable,Nom de l’élève,Équipe", "Ada Plume", "Bo Loir"),
    "hi": ("पिता का नाम,छात्र का नाम,टीम", "नीमा शर्मा", "प्रथम वर्मा"),
    "ht": ("Non paran,Non elèv la,Ekip", "Mari Plim", "Wobè Lanmè"),
    "pt": ("Nome da mãe,Nome do aluno,Equipe", "Iara Penedo", "Caio Serrote"),
    "ru": ("ФИО родителя,ФИО ученика,Команда", "Майя Синицына", "Яков Филинов"),
    "uk": ("ПІБ батьків,ПІБ учня,Команда", "Іван Лис", "Оля Сова"),
    "vi": ("Họ tên phụ huynh,Họ và tên học sinh,Nhóm", "Hồ Mỹ Duyên", "Mai Yến Nhi"),
    "zh": ("家长姓名,学生姓名,小组", "沈若溪", "袁可"),
}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "list").write_text(text, "utf-8")
        (only,) = read_roster(tmp_path / "list").classes
        return [(student.name, student.team) for student in only.students]

    return read


@pytest.mark.parametrize("code", shipped_languages())
def test_headings_are_known(read, code):
    headings, first, second = LISTS[code]
    text = f"{headings}\nAl Fox,{first},1\nIda Ash,{second},2"
    assert read(text) == [(first, "1"), (second, "2")]


@pytest.mark.parametrize("code", shipped_languages())
def test_no_name_is_taken_for_a_heading(read, code):
    assert read("\n".join(LISTS[code][1:])) == [(name, None) for name in LISTS[code][1:]]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Прізвище;Ім'я;По батькові\nЛис;Іван;Петрович", "Іван Лис"),
        ("Siyati,Non\nPlim,Mari", "Mari Plim"),
        ("اسم العائلة,الاسم الأول\nحداد,سلمى", "سلمى حداد"),
        ("Tên,Họ\nNhi,Mai Yến", "Mai Yến Nhi"),
        ("名,姓\n若溪,沈", "沈若溪"),
        ("उपनाम,पहला नाम\nशर्मा,नीमा", "नीमा शर्मा"),
    ],
)
def test_halves_are_joined_in_the_languages_order(read, text, name):
    assert read(text) == [(name, None)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("سلمى حداد، يوسف النجار، ليلى منصور", ["سلمى حداد", "يوسف النجار", "ليلى منصور"]),
        ("沈若溪、袁可、邓嘉树", ["沈若溪", "袁可", "邓嘉树"]),
        ("1）沈若溪\n2）袁可", ["沈若溪", "袁可"]),
        ("Equipo 1: Ana, Bo y Cy\nEquipo 2: Di y Ed", ["Ana", "Bo", "Cy", "Di", "Ed"]),
        ("第一组\n沈若溪\n第二组\n袁可", ["沈若溪", "袁可"]),
        ("José Pluma y Río\nAna Nutria", ["José Pluma y Río", "Ana Nutria"]),
    ],
)
def test_list_punctuation_is_known(read, text, expected):
    assert [name for name, _ in read(text)] == expected
