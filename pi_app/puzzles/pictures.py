"""The pictures and colour words in deck_data."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources
from random import Random

from pi_app.language import LANGUAGES, in_language
from pi_app.puzzles.card import Ink, Picture


@dataclass(frozen=True)
class ListedPicture:
    """A row of the list of pictures.

    Two pictures that share one of their `groups` are alike in name or look.

    A `pale` one would vanish on cream, and serves only the Colour test.
    """

    picture: Picture
    names: Mapping[str, str]
    groups: frozenset[str]
    pale: bool


@dataclass(frozen=True)
class NaturalThing:
    """Something that everyone knows to be `colour`, and that is sometimes seen in `also`."""

    picture: Picture
    colour: Ink
    also: frozenset[Ink]


@cache
def picture_list() -> Mapping[str, ListedPicture]:
    return {
        row["slug"]: ListedPicture(
            Picture(row["slug"], row["emoji"]),
            _names(row),
            frozenset(row["groups"].split()),
            bool(row["pale"]),
        )
        for row in _rows("pictures.csv")
    }


@cache
def natural_things() -> tuple[NaturalThing, ...]:
    return tuple(
        NaturalThing(
            picture_list()[row["slug"]].picture, Ink(row["colour"]), frozenset(map(Ink, row["also"].split()))
        )
        for row in _rows("natural_colours.csv")
    )


@cache
def colour_words() -> Mapping[Ink, Mapping[str, str]]:
    return {Ink(row["slug"]): _names(row) for row in _rows("colour_words.csv")}


def unlike_pictures(random: Random, count: int) -> list[Picture]:
    """Random pictures, no two alike, in an order that says nothing about them."""
    candidates = [listed for listed in picture_list().values() if not listed.pale]
    chosen: list[Picture] = []
    taken: set[str] = set()
    while len(chosen) < count:
        listed = candidates.pop(random.randrange(len(candidates)))
        if taken.isdisjoint(listed.groups):
            chosen.append(listed.picture)
            taken |= listed.groups
    # Members of large groups are mostly drawn early, before their group is taken.
    random.shuffle(chosen)
    return chosen


def _names(row: Mapping[str, str]) -> dict[str, str]:
    return {code: row[code] for code in LANGUAGES if row.get(code)}


def _rows(name: str) -> list[dict[str, str]]:
    with (resources.files("deck_data") / name).open(encoding="utf-8-sig") as lines:
        return list(csv.DictReader(lines))


def picture_name(picture: Picture) -> str:
    listed = picture_list().get(picture.slug)
    # A saved card may show a picture that has since left the list.
    return in_language(listed.names) if listed else picture.slug.replace("-", " ")


def colour_name(ink: Ink) -> str:
    return in_language(colour_words()[ink])
