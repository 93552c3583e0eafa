"""Usage: kit_on_a_terminal.py FOLDER. Makes a kit there from a workbook of made-up names.

It runs on a terminal, because only then is the progress bar's library used.
"""

import os
import pty
import sys
from pathlib import Path

import openpyxl

folder = Path(sys.argv[1])
roster = folder / "class.xlsx"
book = openpyxl.Workbook()
for name in ("Name", "Ada Example", "Ben Sample"):
    book.active.append([name])
book.save(roster)

command = [sys.executable, "-m", "hexaprint", "kit", "--roster", str(roster), "-o", str(folder)]
sys.exit(os.waitstatus_to_exitcode(pty.spawn(command)))
