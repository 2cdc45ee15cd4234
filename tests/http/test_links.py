"""Every relative link of the manual leads to a file, and to a heading if it names one."""

import re
from pathlib import Path

import pytest

from harness import program

PAGES = [program.ROOT / "README.md", *sorted(program.ROOT.glob("docs/**/*.md"))]


def prose(page: Path) -> str:
    return re.sub(r"^ *```.*?^ *```$", "", page.read_text(), flags=re.M | re.S)


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> list[tuple[Path, str]]:
    found = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page: Path) -> None:
    assert [f"{target}#{anchor}" for target, anchor in links(page)
            if not target.exists() or anchor and anchor not in anchors(target)] == []


def test_every_page_is_linked_from_another() -> None:
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    assert set(PAGES[1:]) - linked == set()
