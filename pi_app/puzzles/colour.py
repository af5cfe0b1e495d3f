"""Colour: one word is printed in its own colour. For juniors, one thing has its natural colour.

The inks on a card are a rearrangement of its words, so counting either tells nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations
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
    candidates = [thing for thing in natural_things() if thing.colour in palette]
    random.shuffle(candidates)
    things = next(_fair_sets([], candidates))
    answer = things.pop(random.randrange(_THINGS))
    inks = random.choice(_swaps(things))
    painted = [ColouredThing(thing.picture, ink) for thing, ink in zip(things, inks, strict=True)]
    painted.append(ColouredThing(answer.picture, answer.colour))
    random.shuffle(painted)
    face = ColourThingsFace(tuple(painted))
    return Puzzle(Kind.COLOUR, Level.JUNIOR, face, ColourThingSolution(answer.picture))


def _fair_sets(chosen: list[NaturalThing], candidates: list[NaturalThing]) -> Iterator[list[NaturalThing]]:
    """Sets in which any thing could be the answer, which keeps a guesser at chance.

    Built up from the first candidate, so that a thing with few decoys has its turn too.
    """
    if len(chosen) == _THINGS:
        yield chosen
        return
    for index, thing in enumerate(candidates):
        if all(_go_together(thing, other) for other in chosen) and all(
            _swaps([thing, *others]) for others in combinations(chosen, _THINGS - 2)
        ):
            yield from _fair_sets([*chosen, thing], candidates[index + 1 :])


def _go_together(one: NaturalThing, other: NaturalThing) -> bool:
    groups, other_groups = (picture_list()[thing.picture.slug].groups for thing in (one, other))
    return (one.colour in other.decoys or other.colour in one.decoys) and groups.isdisjoint(other_groups)


def _swaps(things: list[NaturalThing]) -> list[tuple[Ink, ...]]:
    """Every way to swap the things' colours so that each is plainly wrong."""
    return [
        inks
        for inks in permutations(thing.colour for thing in things)
        if all(ink in thing.decoys for thing, ink in zip(things, inks, strict=True))
    ]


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
