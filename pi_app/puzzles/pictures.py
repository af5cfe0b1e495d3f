"""The pictures and colour words in deck_data."""

import csv
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources
from random import Random

from pi_app.language import LANGUAGES, current_language, in_language
from pi_app.puzzles.card import Ink, Picture


@dataclass(frozen=True)
class ListedPicture:
    """A row of the list of pictures.

    Two pictures that share one of their `groups` are alike in look, or go by the same name.

    A `pale` one would vanish on cream, and serves only the Colour test. A `faint` one needs an outline there.
    """

    picture: Picture
    names: Mapping[str, str]
    groups: frozenset[str]
    pale: bool
    faint: bool
    other_names: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class NaturalThing:
    """Something that everyone knows to be `colour`.

    In one of its `decoys` it is plainly wrong, and looks like nothing else that has that colour.
    """

    picture: Picture
    colour: Ink
    decoys: frozenset[Ink]


@cache
def picture_list() -> Mapping[str, ListedPicture]:
    return {
        row["slug"]: ListedPicture(
            Picture(row["slug"], row["emoji"]),
            _names(row),
            frozenset(row["groups"].split()),
            bool(row["pale"]),
            bool(row["faint"]),
            {code: tuple(row[f"also_{code}"].split("|")) for code in LANGUAGES if row.get(f"also_{code}")},
        )
        for row in _rows("pictures.csv")
    }


@cache
def natural_things() -> tuple[NaturalThing, ...]:
    return tuple(
        NaturalThing(
            picture_list()[row["slug"]].picture,
            Ink(row["colour"]),
            frozenset(map(Ink, row["decoys"].split())),
        )
        for row in _rows("natural_colours.csv")
    )


@cache
def colour_words() -> Mapping[Ink, Mapping[str, str]]:
    return {Ink(row["slug"]): _names(row) for row in _rows("colour_words.csv")}


def unlike_pictures(random: Random, count: int, beside: Collection[Picture] = ()) -> list[Picture]:
    """Random pictures, like neither one another nor any `beside` them, in an order that says nothing."""
    there = {picture.slug for picture in beside}
    candidates = [listed for slug, listed in picture_list().items() if not listed.pale and slug not in there]
    chosen: list[Picture] = []
    taken = {group for slug in there & picture_list().keys() for group in picture_list()[slug].groups}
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


def other_names(picture: Picture) -> tuple[str, ...]:
    """What else a child may rightly call it."""
    listed = picture_list().get(picture.slug)
    return listed.other_names.get(current_language(), ()) if listed else ()


def colour_name(ink: Ink) -> str:
    return in_language(colour_words()[ink])
