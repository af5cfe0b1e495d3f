"""Colour: one word is printed in its own colour. For juniors, one thing has its natural colour.

The inks of the words are a rearrangement of those words, so counting either tells nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import Face, Ink, KindSpec, Picture, Puzzle, Solution
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import ColourOption, PictureOption, a_few_of
from pi_app.puzzles.pictures import (
    NaturalThing,
    colour_name,
    natural_things,
    other_names,
    picture_list,
    picture_name,
)


@dataclass(frozen=True)
class ColourWord:
    """A colour's name, and the ink that it is printed in."""

    word: Ink
    ink: Ink


@dataclass(frozen=True)
class ColourWordsFace(Face):
    """A Colour card with words."""

    words: tuple[ColourWord, ...]

    kind = Kind.COLOUR


@dataclass(frozen=True)
class ColourWordSolution(Solution):
    """The colour whose word has its own ink."""

    ink: Ink

    def words(self) -> str:
        return colour_name(self.ink)


@dataclass(frozen=True)
class ColouredThing:
    """A picture, and the ink that it is painted in."""

    picture: Picture
    ink: Ink


@dataclass(frozen=True)
class ColourThingsFace(Face):
    """A junior Colour card, with things in place of words."""

    things: tuple[ColouredThing, ...]

    kind = Kind.COLOUR


@dataclass(frozen=True)
class ColourThingSolution(Solution):
    """The thing that has its real colour."""

    picture: Picture

    def words(self) -> str:
        return picture_name(self.picture)

    def also_right(self) -> tuple[str, ...]:
        return other_names(self.picture)


COLOUR_BLIND_INKS = (Ink.RED, Ink.YELLOW, Ink.BLUE, Ink.WHITE, Ink.GREY)

_THINGS = 4
_SCALINGS = 20
# Many things are grey or white, and would make for dull cards if they came up as often as the rest.
_DRAB = {Ink.GREY: 0.6, Ink.WHITE: 0.6}
_WORDS = {Level.STANDARD: 9, Level.EXPERT: 15}
# A badly tuned TV, or a family argument, could turn one of these into the other.
_CLOSE = (
    {Ink.RED, Ink.ORANGE},
    {Ink.RED, Ink.PINK},
    {Ink.ORANGE, Ink.YELLOW},
    {Ink.PINK, Ink.PURPLE},
    {Ink.PURPLE, Ink.BLUE},
    {Ink.WHITE, Ink.GREY},
)


def generate(random: Random, level: Level, colour_blind: bool) -> Puzzle:
    palette = COLOUR_BLIND_INKS if colour_blind else tuple(Ink)
    if level is Level.JUNIOR:
        return _things_card(random, palette)
    return _words_card(random, level, palette)


def _plainly_differ(one: Ink, other: Ink) -> bool:
    return one is not other and {one, other} not in _CLOSE


def _words_card(random: Random, level: Level, palette: tuple[Ink, ...]) -> Puzzle:
    order = random.sample(palette, len(palette))
    words = [order[index % len(order)] for index in range(_WORDS[level])]
    answer = random.choice(palette)
    words.remove(answer)
    printed = [ColourWord(answer, answer), *map(ColourWord, words, _wrong_inks(random, words))]
    random.shuffle(printed)
    return Puzzle(Kind.COLOUR, level, ColourWordsFace(tuple(printed)), ColourWordSolution(answer))


def _wrong_inks(random: Random, words: list[Ink]) -> list[Ink]:
    inks = random.sample(words, len(words))
    while clashes := [index for index, word in enumerate(words) if not _plainly_differ(word, inks[index])]:
        one, other = random.choice(clashes), random.randrange(len(inks))
        inks[one], inks[other] = inks[other], inks[one]
    return inks


def _things_card(random: Random, palette: tuple[Ink, ...]) -> Puzzle:
    """Four things are dealt, each in a decoy. Only then does one, by lot, get its own colour back."""
    weights = _decoy_weights(palette)
    dealt: list[tuple[NaturalThing, Ink]] = []
    while len(dealt) < _THINGS:
        [(thing, ink)] = random.choices(list(weights), list(weights.values()))
        if all(_groups(thing).isdisjoint(_groups(other)) for other, _ink in dealt):
            dealt.append((thing, ink))
    random.shuffle(dealt)
    answer, _ink = random.choice(dealt)
    painted = (ColouredThing(thing.picture, thing.colour if thing is answer else ink) for thing, ink in dealt)
    return Puzzle(
        Kind.COLOUR, Level.JUNIOR, ColourThingsFace(tuple(painted)), ColourThingSolution(answer.picture)
    )


def _groups(thing: NaturalThing) -> frozenset[str]:
    return picture_list()[thing.picture.slug].groups


@cache
def _decoy_weights(palette: tuple[Ink, ...]) -> Mapping[tuple[NaturalThing, Ink], float]:
    """How often each thing is dealt in each of its decoys.

    Nearly everything is wrong in blue, so a blue thing would seldom be right. The weights are scaled in turns
    (Sinkhorn's method) until each ink is as common among the decoys as among the things' own colours.
    """
    things = [thing for thing in natural_things() if thing.colour in palette]
    share = {ink: sum(thing.colour is ink for thing in things) * _DRAB.get(ink, 1) for ink in palette}
    pairs = [(thing, ink) for thing in things for ink in palette if ink in thing.decoys]
    weights = [1 / len(thing.decoys.intersection(palette)) for thing, _ink in pairs]
    for inks in ([thing.colour for thing, _ink in pairs], [ink for _thing, ink in pairs]) * _SCALINGS:
        totals = dict.fromkeys(palette, 0.0)
        for ink, weight in zip(inks, weights, strict=True):
            totals[ink] += weight
        weights = [weight * share[ink] / totals[ink] for ink, weight in zip(inks, weights, strict=True)]
    return dict(zip(pairs, weights, strict=True))


def _choices(puzzle: Puzzle, random: Random) -> Choices:
    """Every word or thing has its own colour here, as the right one had on the card."""
    face, solution = puzzle.face, puzzle.solution
    if isinstance(face, ColourWordsFace):
        assert isinstance(solution, ColourWordSolution)
        return a_few_of(random, (ColourOption(each.word) for each in face.words), ColourOption(solution.ink))
    assert isinstance(face, ColourThingsFace)
    assert isinstance(solution, ColourThingSolution)
    pictures = [thing.picture for thing in face.things]
    inks = {thing.picture: thing.colour for thing in natural_things()}
    if not inks.keys() >= set(pictures):
        # A saved card's thing has left the list. None is painted, so that none stands out.
        inks = {}
    options = {picture: PictureOption(picture, inks.get(picture)) for picture in pictures}
    return a_few_of(random, options.values(), options[solution.picture])


SPEC = KindSpec(
    generate,
    emoji="🎨",
    colour=(204, 58, 134),
    name=N_("Colour"),
    task=N_("Which word has its own colour?"),
    how_to=N_("Only one word is printed in the colour that it names. Buzz and say that colour."),
    junior_task=N_("Which thing has its real colour?"),
    junior_how_to=N_("Only one thing has the colour that it has in real life. Buzz and say what it is."),
    solved=N_("The word is {answer}."),
    junior_solved=N_("It's the {answer}."),
    needs_reading=True,
    choices=_choices,
)
