"""One card's fields, each checked as it is read."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pi_app.decks.deck import Position, Texts
from pi_app.decks.mistake import CardError, Problem


def as_slug(text: str) -> str:
    """Lets "Power Cut" and "power_cut" stand for "power-cut"."""
    return "-".join(text.replace("_", " ").lower().split())


@dataclass(frozen=True, slots=True)
class Fields:
    """The fields of one card in a TOML file."""

    file: str
    card: str
    values: Mapping[str, object]

    def error(self, problem: Problem, field: str, details: Iterable[object] = ()) -> CardError:
        return CardError(problem, self.file, self.card, field, tuple(map(str, details)))

    def allow_only(self, known: Collection[str]) -> None:
        for field in self.values:
            if field not in known:
                raise self.error(Problem.UNKNOWN_FIELD, field, known)

    def text(self, field: str) -> str:
        value = self.values.get(field, "")
        if not isinstance(value, str):
            raise self.error(Problem.NOT_TEXT, field)
        return value.strip()

    def texts(self, field: str, longest: int) -> Texts:
        """One text for every language, or a table of them by language."""
        value = self.values.get(field, "")
        given: dict[str, Any] = value if isinstance(value, dict) else {"en": value}
        if not all(isinstance(text, str) and "\0" not in text for text in given.values()):
            raise self.error(Problem.NOT_TEXT, field)
        texts = {code.lower(): " ".join(text.split()) for code, text in given.items() if text.strip()}
        if not texts:
            raise self.error(Problem.MISSING, field)
        if max(map(len, texts.values())) > longest:
            raise self.error(Problem.TOO_LONG, field, [longest])
        return texts

    def number(self, field: str, least: int, most: int) -> int:
        try:
            number = float(str(self.values.get(field, 0)))
        except ValueError:
            raise self.error(Problem.NOT_A_NUMBER, field, [least, most]) from None
        if not number.is_integer() or not least <= number <= most:
            raise self.error(Problem.NOT_A_NUMBER, field, [least, most])
        return int(number)

    def switch(self, field: str, default: bool) -> bool:
        value = str(self.values.get(field, default)).strip().lower()
        if value not in ("true", "false"):
            raise self.error(Problem.NOT_A_SWITCH, field)
        return value == "true"

    def choice(self, field: str, choices: Collection[str]) -> str:
        """Empty if the field is left out."""
        slug = as_slug(self.text(field))
        if slug and slug not in choices:
            raise self.error(Problem.NOT_A_CHOICE, field, choices)
        return slug

    def choices(self, field: str, choices: Collection[str]) -> tuple[str, ...]:
        value = self.values.get(field, [])
        slugs = tuple(as_slug(str(item)) for item in (value if isinstance(value, list) else [value]))
        if not all(slug in choices for slug in slugs):
            raise self.error(Problem.NOT_A_CHOICE, field, choices)
        return slugs

    def position(self, field: str) -> Position | None:
        match self.values.get(field):
            case None:
                return None
            case [int() | float() as x, int() | float() as y] if 0 <= x <= 1 and 0 <= y <= 1:
                return float(x), float(y)
            case _:
                raise self.error(Problem.NOT_A_POSITION, field)
