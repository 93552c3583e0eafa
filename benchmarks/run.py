"""Times whole processes and compares them within one run. Usage: python benchmarks/run.py

Exits 1 if a target is missed. Needs a POSIX system, for each child's peak memory.
"""

import compileall
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import hexaprint

ROUNDS = 7
HEXAPRINT = [sys.executable, "-m", "hexaprint"]
IMPORTS = "import reportlab.pdfgen.canvas, reportlab.platypus, jinja2"
TO_XLSX = """import openpyxl
book = openpyxl.Workbook()
for line in open("400.csv"):
    book.active.append([line.strip()])
book.save("400.xlsx")
"""
MERGE = [sys.executable, str(Path(__file__).with_name("merge_baseline.py").resolve())]
JOBS = {
    "imports alone": [sys.executable, "-c", IMPORTS],
    "build": [*HEXAPRINT, "build"],
    "mat, 37 tiles": [*HEXAPRINT, "build", "mat"],
    "mat, 304 tiles": [*HEXAPRINT, "build", "mat", "--rows", "4"],
    "mat, 1,447 tiles": [*HEXAPRINT, "build", "mat", "--columns", "5", "--die", "8"],
    "kit, 100 teams": [*HEXAPRINT, "kit", "--roster", "../400.csv"],
    "kit, 100 teams from xlsx": [*HEXAPRINT, "kit", "--roster", "../400.xlsx"],
    "kit, 1,000 teams": [*HEXAPRINT, "kit", "--roster", "../4000.csv"],
    "pypdf merge, 100 teams": [*MERGE, "100", "../build/output"],
    "site": [*HEXAPRINT, "site"],
    "simulate, 10,000": [*HEXAPRINT, "simulate", "--runs", "10000"],
    "simulate, 50,000": [*HEXAPRINT, "simulate", "--runs", "50000"],
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    kilobytes_written: float


def measure(command: list[str], folder: Path) -> Cost:
    folder.mkdir(exist_ok=True)
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(seconds, peak / 1e6, sum(f.stat().st_size for f in folder.rglob("*.pdf")) / 1e3)


def measure_all(scratch: Path) -> dict[str, Cost]:
    """Jobs take turns, so that a slow spell hits them all. The first round only warms up."""
    for pupils in (400, 4000):
        made_up = (f"Pupil{number} Example-{number * 7919 % 1000}" for number in range(pupils))
        (scratch / f"{pupils}.csv").write_text("\n".join(["Name", *made_up]))
    # In a process of its own: a child's peak memory never reads lower than its parent's.
    subprocess.run([sys.executable, "-c", TO_XLSX], cwd=scratch, check=True)
    rounds = [
        {name: measure(command, scratch / name) for name, command in JOBS.items()}
        for _ in range(ROUNDS + 1)
    ][1:]
    return {
        name: Cost(*map(statistics.median, zip(*(costs[name] for costs in rounds), strict=True)))
        for name in JOBS
    }


def targets(costs: dict[str, Cost]) -> list[tuple[str, float, float]]:
    def ratio(a: str, b: str, measure: str = "seconds") -> float:
        return getattr(costs[a], measure) / getattr(costs[b], measure)

    small, middle, big = (name for name in JOBS if name.startswith("mat"))
    hundred, workbook, thousand = (name for name in JOBS if name.startswith("kit"))
    short, long = (name for name in JOBS if name.startswith("simulate"))
    return [
        ("build / imports, time", ratio("build", "imports alone"), 2.5),
        ("build, MB", costs["build"].megabytes, 80),
        ("four PDFs, kB", costs["build"].kilobytes_written, 400),
        ("304 / 37 tiles, time", ratio(middle, small), 304 / 37),
        ("1,447 / 304 tiles, time", ratio(big, middle), 1447 / 304),
        ("304 / 37 tiles, memory", ratio(middle, small, "megabytes"), 304 / 37),
        ("1,447 / 304 tiles, memory", ratio(big, middle, "megabytes"), 1447 / 304),
        ("100 teams / build, time", ratio(hundred, "build"), 3),
        ("100 teams from xlsx / build, time", ratio(workbook, "build"), 3),
        ("100 teams, kB a team", costs[hundred].kilobytes_written / 100, 50),
        ("1,000 / 100 teams, time", ratio(thousand, hundred), 11),
        ("1,000 teams, MB", costs[thousand].megabytes, 400),
        ("10,000 lessons / build, time", ratio(short, "build"), 4),
        ("50,000 / 10,000 lessons, memory", ratio(long, short, "megabytes"), 1.05),
    ]


def main() -> int:
    # pip compiles what it installs, but an editable install may have no bytecode yet.
    compileall.compile_dir(Path(hexaprint.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        costs = measure_all(Path(scratch))
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Job | Seconds | Peak MB | PDF kB |\n|---|--:|--:|--:|")
    for name, (seconds, megabytes, written) in costs.items():
        print(f"| {name} | {seconds:.2f} | {megabytes:.0f} | {f'{written:,.0f}' * bool(written)} |")
    print("\n| Measure | Result | At most |\n|---|--:|--:|")
    results = targets(costs)
    for name, result, limit in results:
        print(f"| {name} | {result:.2f}{' MISSED' * (result > limit)} | {limit:.3g} |")
    return any(result > limit for _, result, limit in results)


if __name__ == "__main__":
    sys.exit(main())
