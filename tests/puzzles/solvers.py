"""Finds every answer to a face. Shares no code and no data with the generators."""

from collections import Counter
from itertools import groupby, pairwise
from math import cos, floor, radians, sin, tan

from pi_app.puzzles.colour import ColourThingsFace, ColourThingSolution, ColourWordsFace, ColourWordSolution
from pi_app.puzzles.coordination import CoordinationFace, CoordinationSolution, Hand
from pi_app.puzzles.cubes import SEEN_FROM_ABOVE, SEEN_FROM_THE_RIGHT, CubesFace, CubesSolution
from pi_app.puzzles.duplicates import DuplicatesFace, DuplicatesSolution
from pi_app.puzzles.frequency import FrequencyFace, FrequencySolution
from pi_app.puzzles.maze import MazeFace, MazeSolution
from pi_app.puzzles.memory import MemoryFace, MemorySolution
from pi_app.puzzles.odd_one_out import OddOneOutFace, OddOneOutSolution
from pi_app.puzzles.reasoning import ReasoningFace, ReasoningSolution
from pi_app.puzzles.sequence import SequenceFace, SequenceSolution
from pi_app.puzzles.shadows import ShadowsFace, ShadowsSolution
from pi_app.puzzles.sums import SumsLinesFace, SumsPlatesFace, SumsSolution

NATURAL_COLOURS = {
    "red": "🍓🐞🍎🍉👄🌶",
    "orange": "🥕🦊🎃🐅",
    "yellow": "🍌🧀☀🐝🦒🍍",
    "green": "🌵🥦🐢🌴🐊🌲",
    "blue": "🐳🐬🌊💧",
    "pink": "🐖🦩",
    "white": "⛄🦷🦢🦴🐼❄",
    "grey": "🐘🦏🐨🦛🐁🦭🦈",
}


def solve(face):
    match face:
        case MemoryFace():
            return [MemorySolution(tuple(placed.picture for placed in face.pictures))]
        case SumsPlatesFace() | SumsLinesFace():
            return solve_sums(face)
        case SequenceFace():
            numbers = next_numbers(face.numbers) if face.numbers else [None]
            return [
                SequenceSolution(each, number) for each in next_symbols(face.pictures) for number in numbers
            ]
        case MazeFace():
            ways = walk(face, middle(face))
            return [
                MazeSolution(letter, ways[exit_])
                for letter, exit_ in zip("ABCD", face.exits, strict=True)
                if exit_ in ways
            ]
        case ColourWordsFace():
            return [ColourWordSolution(word.ink) for word in face.words if word.word == word.ink]
        case ColourThingsFace():
            return [
                ColourThingSolution(thing.picture)
                for thing in face.things
                if thing.picture.emoji in NATURAL_COLOURS[thing.ink]
            ]
        case CoordinationFace():
            # Either the colour or the shape alone must lead to the one hand.
            return [
                CoordinationSolution(Hand(hand), face.touches)
                for hand, badge in (("left", face.left), ("right", face.right))
                if badge.ink == face.badge.ink or badge.shape == face.badge.shape
            ]
        case CubesFace():
            stacks = {(x, y): height for y, row in enumerate(face.heights) for x, height in enumerate(row)}
            seen = [height for square, height in stacks.items() if top_in_sight(stacks, square)]
            # A square that is out of sight may be bare, or hold a cube.
            return [CubesSolution(sum(seen) + more) for more in range(len(stacks) - len(seen) + 1)]
        case DuplicatesFace():
            pictures = [placed.picture for placed in face.pictures]
            return [DuplicatesSolution(one) for at, one in enumerate(pictures) if one in pictures[:at]]
        case FrequencyFace():
            counts = Counter(die.pips for die in face.dice)
            return [FrequencySolution(pips) for pips in counts if counts[pips] == max(counts.values())]
        case OddOneOutFace():
            rings = [ring(necklace.beads) for necklace in face.necklaces]
            return [
                OddOneOutSolution(necklace.animal)
                for at, necklace in enumerate(face.necklaces)
                if rings.count(rings[at]) == 1 and len(set(rings)) == 2
            ]
        case ShadowsFace():
            # That unlike things cast unlike shadows is checked on the pixels, in cards/test_shadows.py.
            return [
                ShadowsSolution(letter, face.picture_labels)
                for letter, shadow in zip("ABCD", face.shadows, strict=True)
                if Counter(shadow.things) == Counter(face.things)
            ]
        case ReasoningFace():
            gap = gap_in(face.figure)
            return [
                ReasoningSolution(letter, gap)
                for letter, piece in zip("ABCD", face.pieces, strict=True)
                if at_origin(gap) in placings(piece)
            ]


def ring(beads):
    """The same for a necklace however it is turned, or turned over."""
    return min((way * 2)[at : at + len(way)] for way in (beads, beads[::-1]) for at in range(len(way)))


def top_in_sight(stacks, square):
    """Whether a line of sight reaches the middle of what is uppermost on this square."""
    x, y, z = square[0] + 0.5, square[1] + 0.5, stacks[square]
    turn, tilt = radians(SEEN_FROM_THE_RIGHT), radians(SEEN_FROM_ABOVE)
    right, front, up, tallest = sin(turn) / 4, cos(turn) / 4, tan(tilt) / 4, max(stacks.values())
    while z < tallest:
        x, y, z = x + right, y + front, z + up
        if stacks.get((floor(x), floor(y)), 0) > z:
            return False
    return True


def solve_sums(face):
    if isinstance(face, SumsPlatesFace):
        return [SumsSolution(sum(plate.count for plate in face.plates))]
    return [SumsSolution(worth(face.asked, way), tuple(way.items())) for way in ways_to_fill(face)]


def worth(terms, way):
    return sum(term.sign * way[term.picture] for term in terms)


def ways_to_fill(face):
    """Every way to give the pictures numbers from 0 to 30 that makes all the lines true."""
    ways = [{}]
    for line in face.given:
        for picture in dict.fromkeys(term.picture for term in line.terms):
            ways = [
                way | {picture: number}
                for way in ways
                for number in ([way[picture]] if picture in way else range(31))
            ]
        ways = [way for way in ways if worth(line.terms, way) == line.total]
    return ways


def repeats(row, evidence):
    """What comes next by any period that `evidence` or more items bear out."""
    return {row[-period] for period in range(1, len(row) - evidence + 1) if row[period:] == row[:-period]}


def next_symbols(row):
    """What comes next if the row repeats, is on its way back from a mirror, or has runs that grow."""
    found = repeats(row, evidence=2)
    for start in range(1, len(row) - 4):
        if row[start:] == row[start:][::-1]:
            found.add(row[start - 1])
    runs = [(symbol, len(list(run))) for symbol, run in groupby(row)]
    period = len(set(row))
    for growing in range(1, 2**period):
        grown = [
            symbol
            for lap in range(len(row))
            for at, (symbol, length) in enumerate(runs[:period])
            for _ in range(length + lap * (growing >> at & 1))
        ]
        if len(runs) > period and grown[: len(row)] == list(row):
            found.add(grown[len(row)])
    return found


def steps_of(row):
    return tuple(after - before for before, after in pairwise(row))


def next_numbers(row):
    """What comes next by each simple rule that the whole row bears out."""
    steps = steps_of(row)
    found = repeats(row, evidence=2) | {row[-1] + step for step in repeats(steps, evidence=2)}
    # The steps' own steps stay the same, or repeat.
    bends = steps_of(steps)
    found |= {row[-1] + steps[-1] + bend for bend in repeats(bends, 1 if len(set(bends)) == 1 else 2)}
    # Two or three rows take turns.
    for rows in (2, 3):
        strands = [row[start::rows] for start in range(rows)]
        if all(len(strand) > 2 and len(set(steps_of(strand))) == 1 for strand in strands):
            found.add(2 * row[-rows] - row[-2 * rows])
    # Times something, plus something.
    for factor in (-2, -1, 2, 3, 4):
        if len(added := {after - factor * before for before, after in pairwise(row)}) == 1:
            found.add(factor * row[-1] + added.pop())
    # The sum of the last two or three, or the difference of the last two.
    for signs in ((1, 1), (1, 1, 1), (1, -1)):
        reach = len(signs)
        made = [
            sum(sign * number for sign, number in zip(signs, row[at:], strict=False))
            for at in range(len(row) - reach + 1)
        ]
        if len(made) > 2 and tuple(made[:-1]) == row[reach:]:
            found.add(made[-1])
    return found


def middle(maze):
    return len(maze.plan[0]) // 4, len(maze.plan) // 4


def walk(maze, start):
    """The shortest way from `start` to every cell that it leads to."""
    ways = {start: (start,)}
    queue = [start]
    for x, y in queue:
        for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            line, column, cell = 2 * y + 1 + down, 2 * x + 1 + right, (x + right, y + down)
            on_plan = 0 <= line < len(maze.plan) and 0 <= column < len(maze.plan[0])
            if on_plan and maze.plan[line][column] == " " and cell not in ways:
                ways[cell] = (*ways[x, y], cell)
                queue.append(cell)
    return ways


def flood(start, cells):
    reached = [start]
    left = set(cells) - {start}
    for x, y in reached:
        beside = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        reached += beside
        left -= beside
    return set(reached)


def gap_in(figure):
    """The empty cells that can't be reached from outside."""
    xs, ys = zip(*figure, strict=True)
    empty = {(x, y) for x in range(-1, max(xs) + 2) for y in range(-1, max(ys) + 2)} - set(figure)
    return tuple(sorted(empty - flood((-1, -1), empty)))


def at_origin(cells):
    left, top = map(min, zip(*cells, strict=True))
    return frozenset((x - left, y - top) for x, y in cells)


def placings(piece, flipped=True):
    """The piece in every rotation, and in every reflection too if it may be `flipped`."""
    matrices = [(1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0)]
    if flipped:
        matrices += [(-a, -b, c, d) for a, b, c, d in matrices]
    return {at_origin([(a * x + b * y, c * x + d * y) for x, y in piece]) for a, b, c, d in matrices}
