"""Sequence: what comes next in a repeating row of pictures and, above the junior level, in their numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import Face, KindSpec, Picture, Puzzle, Solution
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import PictureOption, among, number_choices
from pi_app.puzzles.pictures import other_names, picture_name, unlike_pictures


@dataclass(frozen=True)
class SequenceFace(Face):
    """The pictures along a track, and a number under each. A junior card has no numbers."""

    pictures: tuple[Picture, ...]
    numbers: tuple[int, ...]

    kind = Kind.SEQUENCE


@dataclass(frozen=True)
class SequenceSolution(Solution):
    """The next picture, and the next number."""

    picture: Picture
    number: int | None

    def words(self) -> str:
        name = picture_name(self.picture)
        return name if self.number is None else f"{name}, {self.number}"

    def also_right(self) -> tuple[str, ...]:
        return other_names(self.picture)


# Rows whose last letter is the answer, and how often each is dealt. No other simple rule continues one
# differently, and the weights make the first, last, commonest or rarest picture no better than a guess.
_EASY_ROWS = {
    "AABAABAA": 2,
    "AABAABAAB": 2,
    "AABAAABAA": 3,
    "AABBAABB": 4,
    "ABABAB": 4,
    "ABABABA": 1,
    "ABABABAB": 4,
    "ABAABAA": 3,
    "ABAABAABA": 2,
    "ABAAABAA": 1,
    "ABAAABAAA": 2,
    "ABBABBAB": 1,
    "ABCABCAB": 1,
}
_HARD_ROWS = {
    "AABACAABA": 2,
    "AABBCAABB": 2,
    "AABCBAABC": 1,
    "ABAACABAA": 2,
    "ABABCABAB": 3,
    "ABACABAC": 1,
    "ABACAABAC": 1,
    "ABACBABAC": 2,
    "ABCAABCAA": 1,
    "ABCBABCBA": 3,
    "ABCBAABCB": 1,
    "ABCBBABCB": 1,
    "ABCBCABCB": 1,
    "ABCCABCC": 1,
    "ABCCBABCC": 2,
}
_ANSWERS = {Level.STANDARD: range(20, 50), Level.EXPERT: range(30, 70)}
_LARGEST = 99
_JUNIOR_OPTIONS = 4


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    rows = _HARD_ROWS if level is Level.EXPERT else _EASY_ROWS
    [row] = random.choices(list(rows), list(rows.values()))
    cast = dict(zip("ABC", unlike_pictures(random, 3), strict=True))
    *pictures, picture = (cast[letter] for letter in row)
    if level is Level.JUNIOR:
        return Puzzle(
            Kind.SEQUENCE, level, SequenceFace(tuple(pictures), ()), SequenceSolution(picture, None)
        )
    *numbers, number = _numbers(random, level, len(pictures))
    face = SequenceFace(tuple(pictures), tuple(numbers))
    return Puzzle(Kind.SEQUENCE, level, face, SequenceSolution(picture, number))


def _numbers(random: Random, level: Level, steps: int) -> list[int]:
    """Worked backwards from the answer, so that no number is a favourite."""
    answer, rule = random.choice(_ANSWERS[level]), random.choice(_RULES[level])
    while True:
        direction = random.choice((1, -1))
        heights = list(accumulate((direction * step for step in rule(random, steps)), initial=0))
        numbers = [height - heights[-1] + answer for height in heights]
        if min(numbers) > 0 and max(numbers) <= _LARGEST:
            return numbers


def _even(random: Random, count: int) -> list[int]:
    return [random.randint(3, 8)] * count


def _two_in_turn(random: Random, count: int) -> list[int]:
    one, other = random.sample(range(1, 6), 2)
    return ([one, random.choice((other, -other))] * count)[:count]


def _three_in_turn(random: Random, count: int) -> list[int]:
    steps = [size * random.choice((1, 1, -1)) for size in random.sample(range(2, 10), 3)]
    return (steps * count)[:count]


def _growing(random: Random, count: int) -> list[int]:
    """Each step is longer than the last by the same amount, or shorter."""
    first, growth = random.randint(1, 5), random.randint(1, 2)
    return [first + growth * at for at in range(count)][:: random.choice((1, -1))]


def _interwoven(random: Random, count: int) -> list[int]:
    """Two rows take turns, each with an even step of its own."""
    one, other = random.sample((-5, -4, -3, -2, 2, 3, 4, 5), 2)
    apart = random.randint(8, 30)
    heights = [apart + other * (at // 2) if at % 2 else one * (at // 2) for at in range(count + 1)]
    return [heights[at + 1] - heights[at] for at in range(count)]


_RULES: dict[Level, tuple[Callable[[Random, int], list[int]], ...]] = {
    Level.STANDARD: (_even, _two_in_turn, _two_in_turn),
    Level.EXPERT: (_three_in_turn, _growing, _interwoven),
}


def _gist(puzzle: Puzzle) -> object:
    """Known numbers would give a card away, whatever its pictures."""
    assert isinstance(puzzle.face, SequenceFace)
    return puzzle.face.numbers or puzzle.face


def _choices(puzzle: Puzzle, random: Random) -> Choices:
    """The card's pictures, and then some numbers: one of each is picked. A junior gets more pictures."""
    assert isinstance(puzzle.face, SequenceFace)
    assert isinstance(puzzle.solution, SequenceSolution)
    pictures, number = list(dict.fromkeys(puzzle.face.pictures)), puzzle.solution.number
    if number is None:
        pictures += unlike_pictures(random, _JUNIOR_OPTIONS - len(pictures), beside=pictures)
    random.shuffle(pictures)
    options, right = map(PictureOption, pictures), PictureOption(puzzle.solution.picture)
    if number is None:
        return among(options, right)
    numbers = number_choices(_ANSWERS[puzzle.level], number, puzzle.level)
    return among((*options, *numbers.options), right, *(numbers.options[at] for at in numbers.right))


SPEC = KindSpec(
    generate,
    emoji="🐾",
    colour=(20, 70, 150),
    name=N_("Sequence"),
    task=N_("Which picture and number come next?"),
    how_to=N_(
        "The pictures repeat, and the numbers follow a rule of their own. Buzz and say the next of each."
    ),
    junior_task=N_("What comes next?"),
    junior_how_to=N_("Follow the arrows: the pictures repeat. Buzz and say which picture comes next."),
    solved=N_("Next comes: {answer}."),
    needs_reading=True,
    gist=_gist,
    choices=_choices,
)
