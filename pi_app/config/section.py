"""One [section] of table.toml, whose values are checked as they are taken."""

import json
import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from pi_app.errors import UserError

SMALLEST_SIZE = (320, 240)
LARGEST_SIZE = (7680, 4320)


class BadSetting(Exception):
    """A mistake in table.toml. Names the setting and the cure. The loader adds the file's name."""


class Section:
    """One [section] of table.toml, whose values are checked as they are read."""

    def __init__(self, name: str, values: object, known: Collection[str]) -> None:
        self._prefix = f"[{name}] " if name else ""
        if not isinstance(values, dict):
            raise BadSetting(f"{name} is a section; write [{name}] on a line, and its settings below it")
        self.values: dict[str, object] = {}
        for key, value in values.items():
            if key.lower() not in known:
                raise BadSetting(f"{self._prefix}{key!r} is not a setting; {_suggest(key, known)}")
            if key.lower() in self.values:
                raise BadSetting(f"{self._prefix}{key.lower()} is set twice; remove one")
            self.values[key.lower()] = value

    def section(self, name: str, known: Iterable[str]) -> "Section":
        return Section(name, self.values.get(name, {}), tuple(known))

    def wrong(self, key: str, cure: str) -> BadSetting:
        shown = json.dumps(self.values[key], ensure_ascii=False, default=str)
        return BadSetting(f"{self._prefix}{key} cannot be {shown}; {cure}")

    def text(self, key: str, example: str) -> str | None:
        value = self.values.get(key)
        if value is None:
            return None
        if not isinstance(value, str) or not value.strip():
            raise self.wrong(key, f'write text in quotes, such as "{example}"')
        return value.strip()

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if isinstance(value := unquoted(value), bool):
            return value
        raise self.wrong(key, "write true or false")

    def choice(self, key: str, choices: Iterable[str]) -> str | None:
        value = self.values.get(key)
        if value is None:
            return None
        options = list(choices)
        if isinstance(value, str) and value.strip().lower() in options:
            return value.strip().lower()
        raise self.wrong(key, "write one of " + ", ".join(f'"{option}"' for option in options))


def unquoted(value: object) -> object:
    """For a setting that takes no text: "4" is 4 and "false" is false."""
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word) if re.fullmatch(r"\d{1,9}", word) else {"true": True, "false": False}.get(word, value)


def parse_size(text: str) -> tuple[int, int]:
    """Reads "1280x720"."""
    if match := re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text):
        width, height = int(match[1]), int(match[2])
        if SMALLEST_SIZE[0] <= width <= LARGEST_SIZE[0] and SMALLEST_SIZE[1] <= height <= LARGEST_SIZE[1]:
            return width, height
    limits = "{}x{} to {}x{}".format(*SMALLEST_SIZE, *LARGEST_SIZE)
    raise UserError(f'write width and height from {limits}, such as "1280x720"')


def _suggest(key: str, known: Collection[str]) -> str:
    if close := get_close_matches(key.lower(), known, n=1, cutoff=0.7):
        return f"did you mean {close[0]}?"
    return f"use one of {', '.join(known)}"
