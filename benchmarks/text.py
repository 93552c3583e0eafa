"""Measures how much of the shaped text other programs recover, and a kit's size as PostScript.

Exits 1 if a target is missed. Needs poppler, mutool, node, and the path of pdfjs-dist's folder.
"""

import argparse
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

import pypdfium2

from hexaprint import Rules
from hexaprint.design.edition import edition_for
from hexaprint.documents.layout import job_for, lay_out
from hexaprint.documents.lessons import TEAM_SET
from hexaprint.page.shapes import Text, walk
from hexaprint.pdf.writer import write_pdf
from hexaprint.settings.printing import Printing

LANGUAGES = ("ar", "hi", "zh")
LEAST_RECOVERED = {"poppler": 85, "PDFium": 85, "pdf.js": 75, "MuPDF": 0}  # percent
MOST_REPEATED = 1.02  # letters read, as a multiple of those printed
MOST_POSTSCRIPT = 2  # times the English kit's
PDF_JS = """
const { getDocument } = await import(process.argv[1] + "/legacy/build/pdf.mjs");
const pdf = await getDocument({ url: process.argv[2], verbosity: 0 }).promise;
for (let number = 1; number <= pdf.numPages; number++) {
  const { items } = await (await pdf.getPage(number)).getTextContent();
  console.log(items.map((item) => item.str + (item.hasEOL ? "\\n" : "")).join(""));
}"""


def output_of(*command: object) -> str:
    return subprocess.check_output(list(map(str, command)), text=True, stderr=subprocess.DEVNULL)


def by_pdfium(path: Path) -> str:
    with pypdfium2.PdfDocument(path) as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)


def words_in(text: str) -> Counter[str]:
    """Each unbroken run of letters and marks beyond ASCII. In Chinese that is a whole phrase."""

    def is_letter(character: str) -> bool:
        return not character.isascii() and unicodedata.category(character)[0] in "LM"

    return Counter("".join(run) for is_word, run in groupby(text, is_letter) if is_word)


def measure(language: str, readers: dict[str, Callable[[Path], str]], folder: Path) -> bool:
    edition = edition_for(Rules(), Printing(language=language))
    printed: Counter[str] = Counter()
    read = dict.fromkeys(readers, "")
    for kind in TEAM_SET:
        document = lay_out(kind, edition)
        path = folder / f"{kind.name}.pdf"
        path.write_bytes(write_pdf(job_for(edition, document)))
        runs = (node for page in document.pages for node, _, _ in walk(page.body))
        printed += words_in(" ".join(run.text for run in runs if isinstance(run, Text)))
        read = {name: f"{text}\n{readers[name](path)}" for name, text in read.items()}
    is_met = True
    for name, text in read.items():
        found = sum(min(times, text.count(word)) for word, times in printed.items())
        share = 100 * found / printed.total()
        repeated = len("".join(words_in(text).elements())) / len("".join(printed.elements()))
        print(f"| {language} | {name} | {share:.0f}% | {repeated:.2f} |")
        is_met &= share >= LEAST_RECOVERED[name] and repeated <= MOST_REPEATED
    return is_met


def postscript_megabytes(language: str, folder: Path) -> float:
    flags = "--teams", 7, "--language", language, "-o", folder
    kit = output_of(sys.executable, "-m", "hexaprint", "kit", *flags).split()[0]
    output_of("pdftops", kit, folder / "kit.ps")
    return (folder / "kit.ps").stat().st_size / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdfjs", type=Path, help="such as node_modules/pdfjs-dist")
    node = "node", "--input-type=module", "-e", PDF_JS, parser.parse_args().pdfjs.resolve()
    readers: dict[str, Callable[[Path], str]] = {
        "poppler": lambda path: output_of("pdftotext", path, "-"),
        "PDFium": by_pdfium,
        "pdf.js": lambda path: output_of(*node, path),
        "MuPDF": lambda path: output_of("mutool", "draw", "-F", "text", path),
    }
    with tempfile.TemporaryDirectory() as scratch:
        print("| Language | Reader | Whole words | Letters read / printed |\n|---|---|--:|--:|")
        met = [measure(language, readers, Path(scratch)) for language in LANGUAGES]
        sizes = {code: postscript_megabytes(code, Path(scratch)) for code in ("en", *LANGUAGES)}
    print("\nPostScript of 7 teams, MB:", *(f"{code} {size:.1f}" for code, size in sizes.items()))
    return 0 if all(met) and max(sizes.values()) <= MOST_POSTSCRIPT * sizes["en"] else 1


if __name__ == "__main__":
    sys.exit(main())
