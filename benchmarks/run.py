"""Times whole processes and compares them within one run.

Exits 1 if a target is missed. Needs a POSIX system, for each child's peak memory.
"""

import argparse
import compileall
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import hexaprint
from hexaprint.base.resources import ENGLISH, shipped_languages

ROUNDS = 7
HEXAPRINT = [sys.executable, "-m", "hexaprint"]
IMPORT_LIBRARIES = "import reportlab.pdfgen.canvas, reportlab.platypus, jinja2"
TO_XLSX = """import openpyxl
book = openpyxl.Workbook()
for line in open("400.csv"):
    book.active.append([line.strip()])
book.save("400.xlsx")
"""
# Syllables to make up names from, in each script whose font comes with hexaprint.
SYLLABLES = (
    "مح عل سا رة ني فا طم يو",
    "דו שר לי כה מי נע אב תמ",
    "प्रि या शर् मा कु रा क्ष नी",
    "শ্রে য়া চ ক্র সু মি তা রী",
    "மு ரு கன் செல் வி தா ணி யா",
    "สม ชาย ใจ ดี ศรี สุข น้ำ ผึ้ง",
    "λε ξα νδρο πα δό μη τρη κώ",
)
# The cells under "Handout language" and "Large print", which every tenth student takes in turn.
OTHER_EDITIONS = ("es,", "ar,", ",yes")
FOUR_PDFS = ("instruction-sheet", "full-rules", "brain-mat", "learning-log")
MERGE = [sys.executable, str(Path(__file__).with_name("merge_baseline.py").resolve())]


class Job(NamedTuple):
    name: str
    command: tuple[str, ...]


IMPORTS = Job("imports alone", (sys.executable, "-c", IMPORT_LIBRARIES))
BUILD = Job("build", (*HEXAPRINT, "build"))
BUILD_ALL = Job("build --all", (*BUILD.command, "--all"))
IN_OTHER_LANGUAGES = [
    Job(f"build, language {code}", (*BUILD.command, "--language", code))
    for code in shipped_languages()
    if code != ENGLISH
]
MAT_37 = Job("mat, 37 tiles", (*HEXAPRINT, "build", "mat"))
MAT_304 = Job("mat, 304 tiles", (*MAT_37.command, "--rows", "4"))
MAT_1447 = Job("mat, 1,447 tiles", (*MAT_37.command, "--columns", "5", "--die", "8"))
KIT_100 = Job("kit, 100 teams", (*HEXAPRINT, "kit", "--roster", "../400.csv"))
KIT_100_XLSX = Job("kit, 100 teams from xlsx", (*HEXAPRINT, "kit", "--roster", "../400.xlsx"))
KIT_1000 = Job("kit, 1,000 teams", (*HEXAPRINT, "kit", "--roster", "../4000.csv"))
MIXED_100 = Job("kit, 100 teams, four editions", (*HEXAPRINT, "kit", "--roster", "../400e.csv"))
SHAPED_100 = Job("kit, 100 teams, a tenth shaped", (*HEXAPRINT, "kit", "--roster", "../400s.csv"))
SHAPED_1000 = Job(
    "kit, 1,000 teams, a tenth shaped", (*HEXAPRINT, "kit", "--roster", "../4000s.csv")
)
SIMULATE_10000 = Job("simulate, 10,000", (*HEXAPRINT, "simulate", "--runs", "10000"))
SIMULATE_50000 = Job("simulate, 50,000", (*HEXAPRINT, "simulate", "--runs", "50000"))
CURRENT = Job(
    "verify --current, four PDFs",
    (*HEXAPRINT, "verify", "--current", *(f"../output/{name}.pdf" for name in FOUR_PDFS)),
)
VERIFY_1000 = Job("verify, 1,000 teams", (*HEXAPRINT, "verify", "../big/class-kit.pdf"))
CLASS_OF_150 = ("kit", "--add", "worksheet,home", "--roster")
KIT_150 = Job("kit, 150 students' own pages", (*HEXAPRINT, *CLASS_OF_150, "../150e.csv"))
CURRENT_150 = Job(
    "verify --current, 150 students", (*HEXAPRINT, "verify", "--current", "../own/class-kit.pdf")
)
SITE = Job("site", (*HEXAPRINT, "site"))
JOBS = (
    IMPORTS,
    BUILD,
    BUILD_ALL,
    *IN_OTHER_LANGUAGES,
    MAT_37,
    MAT_304,
    MAT_1447,
    KIT_100,
    KIT_100_XLSX,
    KIT_1000,
    MIXED_100,
    SHAPED_100,
    SHAPED_1000,
    Job("pypdf merge, 100 teams", (*MERGE, "100", "../output")),
    CURRENT,
    VERIFY_1000,
    KIT_150,
    CURRENT_150,
    SITE,
    SIMULATE_10000,
    SIMULATE_50000,
)


class Target(NamedTuple):
    name: str
    job: Job
    measure: str  # an attribute of Cost
    most: float
    per: Job | float = 1  # another job's cost, or a number, to divide by


TARGETS = (
    Target("build / imports, time", BUILD, "seconds", 1.8, per=IMPORTS),
    Target("build, MB", BUILD, "megabytes", 80),
    Target("four PDFs, kB", BUILD, "kilobytes_written", 400),
    Target("build --all / build, time", BUILD_ALL, "seconds", 4, per=BUILD),
    *(
        Target(f"{job.name} / en, time", job, "seconds", 1.6, per=BUILD)
        for job in IN_OTHER_LANGUAGES
    ),
    *(Target(f"{job.name}, kB", job, "kilobytes_written", 600) for job in IN_OTHER_LANGUAGES),
    Target("304 / 37 tiles, time", MAT_304, "seconds", 304 / 37, per=MAT_37),
    Target("1,447 / 304 tiles, time", MAT_1447, "seconds", 1447 / 304, per=MAT_304),
    Target("304 / 37 tiles, memory", MAT_304, "megabytes", 304 / 37, per=MAT_37),
    Target("1,447 / 304 tiles, memory", MAT_1447, "megabytes", 1447 / 304, per=MAT_304),
    Target("100 teams / build, time", KIT_100, "seconds", 3, per=BUILD),
    Target("100 teams from xlsx / build, time", KIT_100_XLSX, "seconds", 3, per=BUILD),
    Target("100 teams, kB a team", KIT_100, "kilobytes_written", 50, per=100),
    Target("1,000 / 100 teams, time", KIT_1000, "seconds", 11, per=KIT_100),
    Target("1,000 teams, MB", KIT_1000, "megabytes", 400),
    Target("100 teams, four editions / one, time", MIXED_100, "seconds", 3, per=KIT_100),
    Target("100 teams, a tenth shaped / build, time", SHAPED_100, "seconds", 3.5, per=BUILD),
    Target("100 teams, a tenth shaped, kB a team", SHAPED_100, "kilobytes_written", 50, per=100),
    Target("1,000 / 100 teams, a tenth shaped, time", SHAPED_1000, "seconds", 11, per=SHAPED_100),
    Target("1,000 teams, a tenth shaped, MB", SHAPED_1000, "megabytes", 400),
    Target("verify --current / build, time", CURRENT, "seconds", 4, per=BUILD),
    Target("verify / kit, 1,000 teams, time", VERIFY_1000, "seconds", 3, per=KIT_1000),
    Target("verify --current / kit, 150 students, time", CURRENT_150, "seconds", 6, per=KIT_150),
    # For two cores or more.
    Target("site, a file / imports, time", SITE, "seconds_a_file", 0.08, per=IMPORTS),
    Target("10,000 lessons / build, time", SIMULATE_10000, "seconds", 4, per=BUILD),
    Target(
        "50,000 / 10,000 lessons, memory", SIMULATE_50000, "megabytes", 1.05, per=SIMULATE_10000
    ),
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    kilobytes_written: float
    files_written: float

    @property
    def seconds_a_file(self) -> float:
        return self.seconds / max(1, self.files_written)


def measure(command: Sequence[str], folder: Path) -> Cost:
    folder.mkdir(exist_ok=True)
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    written = sum(file.stat().st_size for file in folder.rglob("*.pdf"))
    files = sum(path.is_file() for path in folder.rglob("*"))
    return Cost(seconds, peak / 1e6, written / 1e3, files)


def name_to_shape(number: int) -> str:
    chance = random.Random(number)
    syllables = chance.choice(SYLLABLES).split()
    return " ".join("".join(chance.choices(syllables, k=length)) for length in (3, 4))


def with_editions(names: Sequence[str]) -> str:
    editions = cycle(OTHER_EDITIONS)
    rows = [f"{name},{',' if at % 10 else next(editions)}" for at, name in enumerate(names)]
    return "\n".join(["Name,Handout language,Large print", *rows])


def make_inputs(scratch: Path) -> None:
    for students in (150, 400, 4000):
        made_up = [f"Student{number} Example-{number * 7919 % 1000}" for number in range(students)]
        (scratch / f"{students}.csv").write_text("\n".join(["Name", *made_up]))
        (scratch / f"{students}e.csv").write_text(with_editions(made_up))
        made_up[::10] = map(name_to_shape, range(students // 10))
        (scratch / f"{students}s.csv").write_text("\n".join(["Name", *made_up]), encoding="utf-8")
    # In a process of its own: a child's peak memory never reads lower than its parent's.
    subprocess.run([sys.executable, "-c", TO_XLSX], cwd=scratch, check=True)
    measure(BUILD.command, scratch)  # the PDFs to merge and verify
    measure((*HEXAPRINT, "kit", "--roster", "4000.csv", "-o", "big"), scratch)
    measure((*HEXAPRINT, *CLASS_OF_150, "150e.csv", "-o", "own"), scratch)


def measure_all(jobs: Sequence[Job], scratch: Path) -> dict[Job, Cost]:
    """Jobs take turns, so that a slow spell hits them all."""

    def one_round() -> dict[Job, Cost]:
        return {job: measure(job.command, scratch / job.name) for job in jobs}

    one_round()  # warms the disk's cache, and the templates'
    rounds = [one_round() for _ in range(ROUNDS)]
    return {job: median_cost([costs[job] for costs in rounds]) for job in jobs}


def median_cost(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def result_of(target: Target, costs: dict[Job, Cost]) -> float | None:
    """None if a job that it needs was not run."""
    amounts = {job: getattr(cost, target.measure) for job, cost in costs.items()}
    divisor = amounts.get(target.per) if isinstance(target.per, Job) else target.per
    if target.job not in amounts or divisor is None:
        return None
    return amounts[target.job] / divisor


def print_costs(costs: dict[Job, Cost]) -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Job | Seconds | Peak MB | PDF kB |\n|---|--:|--:|--:|")
    for job, cost in costs.items():
        written = f"{cost.kilobytes_written:,.0f}" if cost.kilobytes_written else ""
        print(f"| {job.name} | {cost.seconds:.2f} | {cost.megabytes:.0f} | {written} |")


def print_results(results: dict[Target, float]) -> None:
    print("\n| Measure | Result | At most |\n|---|--:|--:|")
    for target, result in results.items():
        verdict = " MISSED" if result > target.most else ""
        decimals = 3 if target.most < 1 else 2
        print(f"| {target.name} | {result:.{decimals}f}{verdict} | {target.most:.4g} |")


def chosen_jobs() -> Sequence[Job]:
    parser = argparse.ArgumentParser(description=__doc__)
    about = "run only the jobs with one of these in their names, such as: imports build"
    parser.add_argument("words", nargs="*", metavar="WORD", help=about)
    words = parser.parse_args().words
    for word in words:
        if not any(word in job.name for job in JOBS):
            parser.error(f"no job has {word!r} in its name: {'; '.join(job.name for job in JOBS)}")
    return [job for job in JOBS if any(word in job.name for word in words)] or JOBS


def main() -> int:
    jobs = chosen_jobs()
    # pip compiles what it installs, but an editable install may have no bytecode yet.
    compileall.compile_dir(Path(hexaprint.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        make_inputs(Path(scratch))
        costs = measure_all(jobs, Path(scratch))
    results = {
        target: result for target in TARGETS if (result := result_of(target, costs)) is not None
    }
    print_costs(costs)
    print_results(results)
    return 1 if any(result > target.most for target, result in results.items()) else 0


if __name__ == "__main__":
    sys.exit(main())
