from collections import Counter
from itertools import combinations
from math import dist
from random import Random
from statistics import mean

import pytest

from benchmarks.difficulty import looks
from pi_app.puzzles.card import CARD_HEIGHT, CARD_WIDTH, Ink, generate
from pi_app.puzzles.colour import COLOUR_BLIND_INKS
from pi_app.puzzles.coordination import FacePart
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.pictures import natural_things, picture_list
from tests.puzzles.decks import EVERY_DECK, SEEDS, deck, faces
from tests.puzzles.solvers import at_origin, flood, placings, solve, walk

every_level = pytest.mark.parametrize("level", Level)


@pytest.mark.parametrize(("kind", "level", "colour_blind"), EVERY_DECK)
def test_a_solver_finds_exactly_the_one_answer(kind, level, colour_blind):
    for puzzle in deck(kind, level, colour_blind):
        assert (puzzle.kind, puzzle.level) == (kind, level)
        assert solve(puzzle.face) == [puzzle.solution]


@pytest.mark.parametrize(("kind", "level", "colour_blind"), EVERY_DECK)
def test_a_seed_gives_its_own_card_every_time(kind, level, colour_blind):
    cards = deck(kind, level, colour_blind)
    assert generate(kind, Random(7), level, colour_blind) == cards[7]
    assert len(set(cards)) > SEEDS * 0.75


@pytest.mark.parametrize("kind", Kind)
def test_each_level_takes_a_third_more_looks_than_the_last(kind):
    junior, standard, expert = (mean(map(looks, faces(kind, level)[:300])) for level in Level)
    assert standard > junior * 4 / 3
    assert expert > standard * 4 / 3


def test_standard_cards_hold_as_much_as_the_printed_ones():
    assert {len(face.pictures) for face in faces(Kind.MEMORY, Level.STANDARD)} == {5}
    assert {len({word.word for word in face.words}) for face in faces(Kind.COLOUR, Level.STANDARD)} == {9}
    assert {len(face.pictures) for face in faces(Kind.DUPLICATES, Level.STANDARD)} == {9, 10, 11, 12}
    assert {len(face.dice) for face in faces(Kind.FREQUENCY, Level.STANDARD)} == {10, 11, 12, 13, 14}


def test_the_commonest_side_leads_by_one_or_two():
    tallies = (Counter(die.pips for die in face.dice) for face in faces(Kind.FREQUENCY, Level.STANDARD))
    assert {first[1] - second[1] for first, second in (tally.most_common(2) for tally in tallies)} == {1, 2}


@every_level
@pytest.mark.parametrize(("kind", "repeats"), [(Kind.MEMORY, 0), (Kind.DUPLICATES, 1)])
def test_no_card_holds_two_pictures_that_are_alike_or_one_that_is_pale(kind, repeats, level):
    for face in faces(kind, level):
        listed = [picture_list()[slug] for slug in {placed.picture.slug for placed in face.pictures}]
        groups = [group for picture in listed for group in picture.groups]
        assert len(listed) == len(face.pictures) - repeats
        assert len(groups) == len(set(groups))
        assert not any(picture.pale for picture in listed)


@every_level
@pytest.mark.parametrize("kind", [Kind.MEMORY, Kind.DUPLICATES, Kind.FREQUENCY])
def test_strewn_things_keep_apart_and_on_the_card(kind, level):
    for face in faces(kind, level)[:300]:
        spots = [thing.spot for thing in (face.dice if kind is Kind.FREQUENCY else face.pictures)]
        for spot in spots:
            assert min(spot.x, spot.y, CARD_WIDTH - spot.x, CARD_HEIGHT - spot.y) > spot.size * 0.7
        for one, other in combinations(spots, 2):
            assert dist((one.x, one.y), (other.x, other.y)) > (one.size + other.size) * 0.59


@every_level
def test_every_exit_leads_into_the_inner_half_of_the_maze(level):
    for face in faces(Kind.MAZE, level)[:300]:
        columns, rows = len(face.plan[0]) // 2, len(face.plan) // 2
        for exit_ in face.exits:
            assert any(
                columns / 4 <= x + 0.5 <= columns * 3 / 4 and rows / 4 - 0.5 <= y + 0.5 <= rows * 3 / 4 + 0.5
                for x, y in walk(face, exit_)
            )


@every_level
def test_a_maze_has_four_gaps_in_its_outer_wall_and_one_way_for_the_arrow(level):
    for face in faces(Kind.MAZE, level):
        plan, x, y = face.plan, len(face.plan[0]) // 2, len(face.plan) // 2
        sides = plan[0], plan[-1], [line[0] for line in plan], [line[-1] for line in plan]
        assert [side.count(" ") for side in sides] == [1, 1, 1, 1]
        assert [plan[y - 1][x], plan[y + 1][x], plan[y][x - 1], plan[y][x + 1]].count(" ") == 1


@every_level
def test_the_pieces_are_whole_and_each_is_one_moved_tile_from_the_others(level):
    for face in faces(Kind.REASONING, level)[:100]:
        cores = [
            {placing for tile in piece for placing in placings(set(piece) - {tile}, flipped=False)}
            for piece in face.pieces
        ]
        assert set.intersection(*cores)
        assert len({(len(piece), *sorted(map(max, zip(*piece, strict=True)))) for piece in face.pieces}) == 1
        for cells in (face.figure, *face.pieces):
            assert flood(cells[0], cells) == set(cells)
            assert list(cells) == sorted(cells)


@every_level
def test_the_right_piece_never_needs_flipping_and_always_turning_except_for_juniors(level):
    for puzzle in deck(Kind.REASONING, level):
        piece = puzzle.face.pieces["ABCD".index(puzzle.solution.letter)]
        gap = at_origin(puzzle.solution.gap)
        assert gap in placings(piece, flipped=False)
        assert (gap == at_origin(piece)) == (level is Level.JUNIOR)


@every_level
def test_reasoning_has_hundreds_of_gaps(level):
    assert len({at_origin(puzzle.solution.gap) for puzzle in deck(Kind.REASONING, level)}) > 200


def test_another_picture_always_lies_between_an_expert_pair():
    for puzzle in deck(Kind.DUPLICATES, Level.EXPERT):
        places = [((each.spot.x, each.spot.y), each.picture) for each in puzzle.face.pictures]
        one, other = (place for place, picture in places if picture == puzzle.solution.picture)
        assert any(max(dist(one, place), dist(place, other)) < dist(one, other) * 0.85 for place, _ in places)


@every_level
def test_a_pose_uses_each_finger_and_part_once_and_asks_for_no_splits(level):
    poses = {face.touches for face in faces(Kind.COORDINATION, level)}
    assert {touch.finger for pose in poses for touch in pose} == {1, 2, 3, 4, 5}
    assert {touch.part for pose in poses for touch in pose} == set(FacePart)
    for one, other in (pair for pose in poses for pair in combinations(pose, 2)):
        assert one.finger != other.finger
        assert one.part != other.part
        if {one.part, other.part} in ({FacePart.FOREHEAD, FacePart.CHIN}, {FacePart.EAR, FacePart.NOSE}):
            assert 1 in (one.finger, other.finger)


@pytest.mark.parametrize("level", [Level.STANDARD, Level.EXPERT])
def test_no_word_is_printed_in_nearly_its_own_colour(level):
    printed = {frozenset((word.word, word.ink)) for face in faces(Kind.COLOUR, level) for word in face.words}
    assert {Ink.RED, Ink.GREEN} in printed
    assert {Ink.RED, Ink.ORANGE} not in printed
    assert {Ink.WHITE, Ink.GREY} not in printed


def test_things_are_painted_only_in_their_own_colour_or_a_decoy():
    painted = {
        (thing.picture, thing.ink) for face in faces(Kind.COLOUR, Level.JUNIOR) for thing in face.things
    }
    assert {picture for picture, _ in painted} == {thing.picture for thing in natural_things()}
    assert painted <= {
        (each.picture, ink) for each in natural_things() for ink in (each.colour, *each.decoys)
    }


@pytest.mark.parametrize(("colour_blind", "most"), [(False, 0.3), (True, 0.45)])
def test_no_thing_is_on_card_after_card(colour_blind, most):
    cards = faces(Kind.COLOUR, Level.JUNIOR, colour_blind)
    seen = Counter(thing.picture.slug for face in cards for thing in face.things)
    assert max(seen["whale"] + seen["dolphin"], *seen.values()) < most * len(cards)


def test_every_thing_has_its_turn_and_never_beside_one_like_it():
    cards = [[thing.picture.slug for thing in face.things] for face in faces(Kind.COLOUR, Level.JUNIOR)]
    seen = Counter(slug for card in cards for slug in card)
    assert len(seen) >= 35
    assert min(seen.values()) >= len(cards) / 70
    for card in cards:
        groups = [group for slug in card for group in picture_list()[slug].groups]
        assert len(set(groups)) == len(groups)


@every_level
def test_colour_blind_cards_use_only_their_own_inks(level):
    for face in faces(Kind.COLOUR, level, colour_blind=True):
        printed = face.things if level is Level.JUNIOR else face.words
        assert {each.ink for each in printed} <= set(COLOUR_BLIND_INKS)
    for face in faces(Kind.COORDINATION, level, colour_blind=True):
        assert {face.left.ink, face.right.ink} <= set(COLOUR_BLIND_INKS)


@pytest.mark.parametrize("kind", [Kind.MAZE, Kind.REASONING])
def test_a_junior_can_answer_with_a_picture_in_place_of_a_letter(kind):
    assert [faces(kind, level)[0].picture_labels for level in Level] == [True, False, False]
