"""No run of edits, typing and new files loses a student or a wish. Every name here is made up."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from tests.support.maker import Screen
from tests.support.sweep import first_then_sweep

GIVEN = ["Abe", "Bryn", "Cleo", "Dov", "Effie", "Gus", "Hattie", "Ivo", "Kwame", "Lux"]
FAMILIES = ["Quill", "Marmot", "Wrenfield", "Oyelaran", "Tadpole", "Szabo", "Juniper"]
STEPS = 30


class Teacher:
    """Does things at random in the maker, and keeps an account of what the table must hold."""

    def __init__(self, folder, seed):
        self._folder = folder
        self._random = Random(seed)
        self._unused = [" ".join(pair) for pair in product(GIVEN, FAMILIES)]
        self._random.shuffle(self._unused)
        self.periods = {number: [self._unused.pop() for _ in range(9)] for number in (1, 2, 3)}
        self.periods[1].append(self.periods[1][0])  # namesakes, in one class and in two
        self.periods[2].append(self.periods[3][0])
        self._typed = self._lines(self.periods)
        self.screen = Screen(folder, self._typed)
        self.wishes = Counter()
        self.regroup()

    def _lines(self, numbers):
        rows = [f"{name},{number}" for number in numbers for name in self.periods[number]]
        return ["Name,Period", *rows]

    def _somebody(self):
        return self._random.choice(self.screen.students())

    def _newcomer(self, number):
        self.periods[number].append(self._unused.pop())
        return self.periods[number][-1]

    def move(self):
        student, target = self._somebody(), self._random.choice(self.screen.classes)
        team = self._random.choice(["", *(team["id"] for team in target["teams"])])
        if self._random.random() < 0.7:
            target = {"id": student["class"]}
        self._changing_only(student, kind="move", team=team, **{"class": target["id"]})

    def remove_or_put_back(self):
        student = self._somebody()
        self._changing_only(student, kind="remove" if student["team"] else "put_back")

    def wish(self):
        student = self._somebody()
        if not student["language"]:
            language = self._random.choice(["es", "fr", "ar"])
            self._changing_only(student, kind="handouts", wishes={"language": language})
            self.wishes[student["name"], language] += 1

    def _changing_only(self, student, **edit):
        before = [each for each in self.screen.students() if each != student]
        self.screen.send({"student": student["id"], **edit})
        assert [each for each in self.screen.students() if each["id"] != student["id"]] == before

    def regroup(self):
        number = self._random.randint(2, 5)
        edits = [{"kind": "shuffle", "seed": number}, {"kind": "resize", "size": number}]
        self.screen.send(self._random.choice(edits))

    def type_a_newcomer(self):
        if self.screen.rosters[0]["upload"].endswith("Pasted names"):
            number = self._random.randint(1, 3)
            self._typed.insert(self._random.randint(1, 9), f"{self._newcomer(number)},{number}")
            self._moving_nobody(lambda: self.screen.type(self._typed))
            self.remove_or_put_back()  # until an edit, further typing may seat the newcomer anew

    def drop_an_export(self):
        numbers = self._random.sample([1, 2, 3], self._random.randint(1, 3))
        self._newcomer(numbers[0])
        self.screen.drop(("gradebook.csv", self._lines(numbers)))
        self._moving_nobody(lambda: self.screen.answer("update"))

    def _moving_nobody(self, act):
        before = self.screen.students()
        act()
        assert [each for each in before if each not in self.screen.students()] == []

    def save_and_drop_the_teams(self):
        saved = self.screen.saved()
        self.regroup()
        self.drop_an_export()
        self.screen.drop(saved)
        self.screen.answer("update")

    def save_and_come_back(self):
        """By next week, the school's lists have the moves between classes too."""
        saved = self.screen.saved()
        for number, each in enumerate(self.screen.classes, 1):
            students = self.screen.students()
            self.periods[number] = [one["name"] for one in students if one["class"] == each["id"]]
        self.screen = Screen(self._folder)
        self.screen.drop(saved)


ACTS = [name for name in vars(Teacher) if not name.startswith("_")]


@pytest.mark.parametrize("seed", [*range(8), *first_then_sweep(range(8, 200))])
def test_everybody_is_in_the_table_once_with_every_wish(tmp_path, seed):
    teacher = Teacher(tmp_path, seed)
    for act in Random(seed).choices(ACTS, k=STEPS):
        getattr(teacher, act)()
        students = teacher.screen.students()
        enrolled = [name for names in teacher.periods.values() for name in names]
        assert sorted(each["name"] for each in students) == sorted(enrolled), act
        wishes = Counter((each["name"], each["language"]) for each in students if each["language"])
        assert wishes == teacher.wishes, act
