"""The README, changelog and docs: their links lead somewhere, and their commands can be pasted."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHELLS = {"", "sh", "bash", "shell", "console"}

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links_in(page):
    inline = [child for token in tokens_of(page) for child in token.children or ()]
    targets = [token.attrs.get("href") or token.attrs.get("src") for token in inline]
    return [target for target in targets if target]


def anchors_in(page):
    """GitHub's anchors: each heading in lower case, without punctuation, and with hyphens."""
    tokens = tokens_of(page)
    headings = [tokens[at + 1] for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", each.content.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors_in(target))


@every_page
def test_every_relative_link_and_anchor_resolves(page):
    relative = [link for link in links_in(page) if "://" not in link]
    assert [link for link in relative if not leads_somewhere(page, link)] == []


@every_page
def test_no_shell_block_has_a_comment(page):
    """Interactive zsh and Command Prompt pass a # and what follows it on as arguments."""
    blocks = [token for token in tokens_of(page) if token.type == "fence" and token.info in SHELLS]
    lines = [line for block in blocks for line in block.content.splitlines()]
    assert [line for line in lines if re.search(r"(^|\s)#", line)] == []


def test_every_page_is_in_a_table_of_contents():
    contents = [ROOT / "README.md", ROOT / "docs" / "development.md"]
    listed = {(page.parent / link).resolve() for page in contents for link in links_in(page)}
    assert [page for page in PAGES[1:] if page.resolve() not in listed] == []
