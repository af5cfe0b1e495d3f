"""No way of guessing beats chance, or falls short of it: a trick that is always wrong helps too.

Each test lists a card's candidates with their features. A guesser takes the candidate with the most, or the
least, of one feature, and must score within four standard deviations of a blind pick.
"""

from collections import Counter
from math import dist
from random import Random

import pytest

from pi_app.games.braintopia.cards.inks import INKS, brightness
from pi_app.puzzles.card import Ink
from pi_app.puzzles.colour import COLOUR_BLIND_INKS
from pi_app.puzzles.coordination import Hand, Shape
from pi_app.puzzles.kinds import Kind, Level
from tests.puzzles.decks import deck
from tests.puzzles.guessers import favourites, tells
from tests.puzzles.solvers import at_origin, middle, placings

pytestmark = pytest.mark.parametrize("level", Level)
either_palette = pytest.mark.parametrize("colour_blind", [False, True])


def where(order, spot):
    return {
        "order": order,
        "x": spot.x,
        "y": spot.y,
        "from the middle": dist((spot.x, spot.y), (500, 400)),
        "size": spot.size,
        "tilt": abs(spot.tilt),
    }


def test_a_rigged_deck_is_caught(level):
    random = Random(level)
    answers = random.choices("ABCD", weights=(1, 1, 2, 1), k=1000)
    cards = [[(letter == answer, favourites(letter, "ABCD")) for letter in "ABCD"] for answer in answers]
    assert ("max", "always C") in tells(cards)


def test_no_exit_stands_out(level):
    def candidates(puzzle):
        face = puzzle.face
        x, y = start = middle(face)
        ahead = next(
            (x + right, y + down)
            for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1))
            if face.plan[2 * y + 1 + down][2 * x + 1 + right] == " "
        )
        for letter, exit_ in zip("ABCD", face.exits, strict=True):
            column, line = 2 * exit_[0] + 1, 2 * exit_[1] + 1
            nearby = [
                text[max(0, column - 4) : column + 5] for text in face.plan[max(0, line - 4) : line + 5]
            ]
            features = {
                "distance": dist(start, exit_),
                "where the arrow points": dist(start, exit_) - dist(ahead, exit_),
                "from the other exits": sum(dist(exit_, other) for other in face.exits),
                "walls nearby": "".join(nearby).count("#"),
            }
            yield letter == puzzle.solution.letter, features | favourites(letter, "ABCD")

    assert tells([list(candidates(puzzle)) for puzzle in deck(Kind.MAZE, level)]) == []


def test_no_piece_stands_out(level):
    def candidates(puzzle):
        pieces = puzzle.face.pieces
        turned = [placings(piece) for piece in pieces]
        gap_width = max(x for x, _ in at_origin(puzzle.solution.gap))
        for letter, piece, own in zip("ABCD", pieces, turned, strict=True):
            tiles = set(piece)
            features = {
                "area": len(piece),
                "width": max(x for x, _ in piece),
                "as wide as the gap": max(x for x, _ in piece) == gap_width,
                "compactness": sum(((x + 1, y) in tiles) + ((x, y + 1) in tiles) for x, y in piece),
                "symmetry": len(own),
                "like the others as they lie": sum(len(tiles.intersection(other)) for other in pieces),
                "like the others when turned": sum(max(len(tiles & way) for way in ways) for ways in turned),
            }
            if level is not Level.JUNIOR:
                features["like the gap as it lies"] = len(tiles & at_origin(puzzle.solution.gap))
            yield letter == puzzle.solution.letter, features | favourites(letter, "ABCD")

    assert tells([list(candidates(puzzle)) for puzzle in deck(Kind.REASONING, level)]) == []


def test_no_necklace_and_no_animal_stands_out(level):
    def places(puzzle):
        for order, each in enumerate(puzzle.face.necklaces):
            yield (
                each.animal == puzzle.solution.animal,
                {"animal": each.animal.slug} | where(order, each.spot),
            )

    def patterns(puzzle):
        """To find the one that differs is to solve the card, so the odd one is set against just one other."""
        necklaces = puzzle.face.necklaces
        odd = next(each for each in necklaces if each.animal == puzzle.solution.animal)
        usual = next(each for each in necklaces if each is not odd)
        for necklace in sorted((odd, usual), key=lambda each: each.animal.slug):
            beads = necklace.beads
            features = {
                "top bead": beads[0],
                "like neighbours": sum(bead is beads[at - 1] for at, bead in enumerate(beads)),
                "like opposites": sum(bead is beads[at - len(beads) // 2] for at, bead in enumerate(beads)),
                "dark beads": beads.count("block"),
            }
            yield necklace is odd, features

    puzzles = deck(Kind.ODD_ONE_OUT, level)
    assert tells([list(places(puzzle)) for puzzle in puzzles]) == []
    assert tells([list(patterns(puzzle)) for puzzle in puzzles]) == []


def test_no_shadow_stands_out(level):
    def candidates(puzzle):
        shadows = puzzle.face.shadows
        for letter, shadow in zip("ABCD", shadows, strict=True):
            features = {
                "like the others": sum(thing in other.things for other in shadows for thing in shadow.things),
                "mirrored things": sum(thing.mirrored for thing in shadow.things),
                "things": [thing.picture.slug for thing in shadow.things],
                "turn": shadow.turn,
                "from upright": abs(180 - shadow.turn),
            }
            yield letter == puzzle.solution.letter, features | favourites(letter, "ABCD")

    assert tells([list(candidates(puzzle)) for puzzle in deck(Kind.SHADOWS, level)]) == []


def test_no_total_of_a_sum_is_a_favourite(level):
    totals = [puzzle.solution.total for puzzle in deck(Kind.SUMS, level)]
    numbers = range(min(totals), max(totals) + 1)
    features = {number: favourites(number, numbers) for number in numbers}
    assert len(numbers) >= 8
    assert tells([[(number == total, features[number]) for number in numbers] for total in totals]) == []


def test_no_picture_of_a_sequence_stands_out(level):
    def candidates(puzzle):
        row = puzzle.face.pictures
        for picture in dict.fromkeys(row):
            features = {
                "count": row.count(picture),
                "first seen": row.index(picture),
                "last seen": row[::-1].index(picture),
                "second": picture == row[1],
                "last but one": picture == row[-2],
                "name": picture.slug,
            }
            yield picture == puzzle.solution.picture, features

    puzzles = deck(Kind.SEQUENCE, level)
    assert tells([list(candidates(puzzle)) for puzzle in puzzles]) == []
    if level is not Level.JUNIOR:
        digits = {digit: favourites(digit, range(10)) for digit in range(10)}
        endings = [puzzle.solution.number % 10 for puzzle in puzzles]
        assert tells([[(digit == ending, digits[digit]) for digit in digits] for ending in endings]) == []


def test_no_duplicate_stands_out(level):
    def candidates(puzzle):
        pictures = puzzle.face.pictures
        for order, placed in enumerate(pictures):
            others = [other.spot for other in pictures if other is not placed]
            features = {
                "same size as another": min(abs(placed.spot.size - other.size) for other in others),
                "same tilt as another": min(abs(placed.spot.tilt - other.tilt) for other in others),
            }
            yield placed.picture == puzzle.solution.picture, features | where(order, placed.spot)

    def names(puzzle):
        for picture in {placed.picture for placed in puzzle.face.pictures}:
            yield picture == puzzle.solution.picture, {"name": picture.slug, "emoji": picture.emoji}

    puzzles = deck(Kind.DUPLICATES, level)
    assert tells([list(candidates(puzzle)) for puzzle in puzzles]) == []
    assert tells([list(names(puzzle)) for puzzle in puzzles]) == []


def test_no_die_and_no_side_stands_out(level):
    puzzles = deck(Kind.FREQUENCY, level)
    dice = [
        [(die.pips == puzzle.solution.pips, where(at, die.spot)) for at, die in enumerate(puzzle.face.dice)]
        for puzzle in puzzles
    ]
    sides = range(1, 7)
    numbers = [
        [(pips == puzzle.solution.pips, favourites(pips, sides)) for pips in sides] for puzzle in puzzles
    ]
    assert tells(dice) + tells(numbers) == []


@either_palette
def test_no_place_and_no_colour_stands_out(level, colour_blind):
    palette = COLOUR_BLIND_INKS if colour_blind else list(Ink)
    places, colours = [], []
    for puzzle in deck(Kind.COLOUR, level, colour_blind):
        if level is Level.JUNIOR:
            printed = [(each.picture == puzzle.solution.picture, each.ink) for each in puzzle.face.things]
        else:
            printed = [(each.word is each.ink, each.ink) for each in puzzle.face.words]
        places.append([(right, favourites(at, range(len(printed)))) for at, (right, _) in enumerate(printed)])
        counts = Counter(ink for _, ink in printed)
        # Each thing has its own chance, but each colour of words, since no word is right twice.
        rivals = (
            printed if level is Level.JUNIOR else [((True, ink) in printed, ink) for ink in sorted(counts)]
        )
        colours.append(
            [
                (
                    right,
                    favourites(ink, palette) | {"count": counts[ink], "brightness": brightness(INKS[ink])},
                )
                for right, ink in rivals
            ]
        )
    assert tells(places) + tells(colours) == []


@either_palette
def test_neither_hand_stands_out(level, colour_blind):
    def candidates(puzzle):
        face = puzzle.face
        for hand, badge in zip(Hand, (face.left, face.right), strict=True):
            left = hand is Hand.LEFT
            features = {
                "left": left,
                "round": badge.shape is Shape.CIRCLE,
                "brightness": brightness(INKS[badge.ink]),
                "the side of the marks": left == face.mirrored,
                "left if the marks are round": left == (face.badge.shape is Shape.CIRCLE),
                "left if the marks are blue": left == (face.badge.ink is Ink.BLUE),
            }
            yield hand is puzzle.solution.hand, features

    assert tells([list(candidates(puzzle)) for puzzle in deck(Kind.COORDINATION, level, colour_blind)]) == []


def test_naming_favourite_pictures_does_not_win_at_memory(level):
    cards = [frozenset(puzzle.solution.pictures) for puzzle in deck(Kind.MEMORY, level)]
    seen = Counter(picture for pictures in cards for picture in pictures)
    assert len(seen) >= 180
    assert max(seen.values()) < len(cards) / 10
    assert max(Counter(cards).values()) <= 2


def test_no_count_of_cubes_is_a_favourite_or_goes_with_a_colour_or_a_side(level):
    puzzles = deck(Kind.CUBES, level)
    counts = sorted({puzzle.solution.count for puzzle in puzzles})

    def candidates(puzzle):
        face = puzzle.face
        for count in counts:
            features = {f"more if {ink}": count if face.ink is ink else -count for ink in Ink}
            features["more if mirrored"] = count if face.mirrored else -count
            yield count == puzzle.solution.count, features | favourites(count, counts)

    assert len(counts) >= 6
    assert tells([list(candidates(puzzle)) for puzzle in puzzles]) == []
