"""The name of every page that can be shown, read from the source so that a new one is not forgotten."""

import re
from pathlib import Path

import pi_app

# A page's name is the first text that these are given, or one of two.
PAGE_NAME = re.compile(
    r"(?:(?:Page|WhoFlow|Confirm|Tell|of_texts|city_page|naming_page|who_page|ending_page|_card)[(,]\s*(?:match,\s*)?|\bname=)"
    r'"([a-z-]+)"(?: if .* else "([a-z-]+)")?'
)


def page_names():
    sources = (
        file for part in ("flows", "menus", "games") for file in Path(pi_app.__path__[0], part).rglob("*.py")
    )
    found = (pair for source in sources for pair in PAGE_NAME.findall(source.read_text("utf-8")))
    names = {name for pair in found for name in pair if name}
    assert len(names) > 60
    return names
