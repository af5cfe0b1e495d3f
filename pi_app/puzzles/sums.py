"""Sums: juniors add up things and dots. Above that, pictures stand for numbers that a few lines give away."""

from dataclasses import dataclass
from random import Random

from pi_app.language import N_
from pi_app.puzzles.card import Face, KindSpec, Picture, Puzzle, Solution
from pi_app.puzzles.choices import Choices
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import number_choices
from pi_app.puzzles.pictures import unlike_pictures


@dataclass(frozen=True)
class Plateful:
    """So many of one picture, or of dots if there is none."""

    count: int
    picture: Picture | None


@dataclass(frozen=True)
class SumsPlatesFace(Face):
    """A junior Sums card: two plates to add up."""

    plates: tuple[Plateful, ...]

    kind = Kind.SUMS


@dataclass(frozen=True)
class Term:
    """A picture in a sum, with a `sign` of 1 if it is added and -1 if it is taken away."""

    sign: int
    picture: Picture


@dataclass(frozen=True)
class Equation:
    """A line of pictures, and what they come to."""

    terms: tuple[Term, ...]
    total: int


@dataclass(frozen=True)
class SumsLinesFace(Face):
    """A Sums card whose lines each bring in one more picture, above the line that is asked."""

    given: tuple[Equation, ...]
    asked: tuple[Term, ...]

    kind = Kind.SUMS


@dataclass(frozen=True)
class SumsSolution(Solution):
    """The number asked for, and what each picture stands for."""

    total: int
    worths: tuple[tuple[Picture, int], ...] = ()

    def words(self) -> str:
        return str(self.total)


# The answer is drawn first, so that middling numbers are no better a guess than any other.
_ANSWERS = {Level.JUNIOR: range(3, 11), Level.STANDARD: range(2, 10), Level.EXPERT: range(5, 15)}
_MOST_ON_A_PLATE = 6
# These would leave it open what counts as one.
_UNCOUNTABLE = frozenset(
    {"cherries", "grapes", "socks", "gloves", "chips", "popcorn", "spaghetti", "dice", "traffic-light"}
)
_WORTHS = range(2, 10)
# The forms that each line may take, the asked one last. A small letter is taken away.
_FORMS = {
    Level.STANDARD: ("AA AAA", "AB BA Ab Ba BAB", "B"),
    Level.EXPERT: ("AA AAA", "ABB BAB AAB BBa", "BC CB Bc Cb BCa", "CA AC CBa ACb"),
}


def generate(random: Random, level: Level, _colour_blind: bool) -> Puzzle:
    answer = random.choice(_ANSWERS[level])
    if level is Level.JUNIOR:
        return Puzzle(Kind.SUMS, level, _plates(random, answer), SumsSolution(answer))
    pictures = _countable(random, len(_FORMS[level]) - 1)
    while True:
        worths = dict(zip(pictures, random.sample(_WORTHS, len(pictures)), strict=True))
        lines = (_equation(random.choice(forms.split()), worths) for forms in reversed(_FORMS[level]))
        asked = next(lines)
        if asked.total != answer:
            continue
        given = tuple(lines)[::-1]
        if all(line.total > 0 for line in given):
            face = SumsLinesFace(given, asked.terms)
            return Puzzle(Kind.SUMS, level, face, SumsSolution(answer, tuple(worths.items())))


def _countable(random: Random, count: int) -> list[Picture]:
    while True:
        pictures = unlike_pictures(random, count)
        if _UNCOUNTABLE.isdisjoint(picture.slug for picture in pictures):
            return pictures


def _plates(random: Random, total: int) -> SumsPlatesFace:
    left = random.randint(max(1, total - _MOST_ON_A_PLATE), min(total - 1, _MOST_ON_A_PLATE))
    one, other = random.sample([*_countable(random, 2), None], 2)
    return SumsPlatesFace((Plateful(left, one), Plateful(total - left, other)))


def _equation(form: str, worths: dict[Picture, int]) -> Equation:
    pictures = dict(zip("ABC", worths, strict=False))
    terms = tuple(Term(1 if letter.isupper() else -1, pictures[letter.upper()]) for letter in form)
    return Equation(terms, sum(term.sign * worths[term.picture] for term in terms))


def _gist(puzzle: Puzzle) -> object:
    """The numbers, and where the dots are: with other pictures, it is still the same sum."""
    if isinstance(puzzle.face, SumsLinesFace):
        return tuple(line.total for line in puzzle.face.given), puzzle.solution.words()
    assert isinstance(puzzle.face, SumsPlatesFace)
    return tuple((plate.count, plate.picture is None) for plate in puzzle.face.plates)


def _choices(puzzle: Puzzle, _random: Random) -> Choices:
    assert isinstance(puzzle.solution, SumsSolution)
    return number_choices(_ANSWERS[puzzle.level], puzzle.solution.total, puzzle.level)


SPEC = KindSpec(
    generate,
    emoji="🧮",
    colour=(142, 40, 140),
    name=N_("Sums"),
    task=N_("Which number is missing?"),
    how_to=N_("Each picture stands for a number. Work down the lines, buzz and say the missing number."),
    junior_task=N_("How many altogether?"),
    junior_how_to=N_("Count what is on both plates. Buzz and say how many there are altogether."),
    solved=N_("That makes {answer}."),
    needs_reading=True,
    gist=_gist,
    choices=_choices,
)
