"""What is picked from after the buzz: the solver's answer is there, and nothing gives it away."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from pi_app.puzzles.card import Picture, Puzzle, generate
from pi_app.puzzles.choices import can_judge, choices_for
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import LetterOption, NumberOption, PictureOption, among
from pi_app.puzzles.pictures import picture_list
from pi_app.storage.codec import decode, encode
from tests.languages import speak
from tests.puzzles.decks import EVERY_DECK, deck
from tests.puzzles.guessers import tells
from tests.puzzles.solvers import solve

JUDGED = [each for each in EVERY_DECK if each[0] is not Kind.COORDINATION]
every_deck = pytest.mark.parametrize(("kind", "level", "colour_blind"), JUDGED)
# These are slow to make and have the same options on every card. test_guessing.py tries each letter.
LETTERED = (Kind.MAZE, Kind.REASONING, Kind.SHADOWS)
GROUP_SIZES = Counter(group for listed in picture_list().values() for group in listed.groups)


@cache
def cards(kind, level, colour_blind=False):
    if kind in LETTERED:
        return [generate(kind, Random(seed), level) for seed in range(8)]
    return deck(kind, level, colour_blind)


@cache
def offers(kind, level, colour_blind):
    return [choices_for(puzzle) for puzzle in cards(kind, level, colour_blind)]


def value(thing):
    """What an option stands for."""
    return next(iter(vars(thing).values()))


def answer(solution):
    """The values that make up a solution."""
    if hasattr(solution, "number"):
        return {solution.picture, solution.number} - {None}
    return set(value(solution)) if isinstance(value(solution), tuple) else {value(solution)}


def right_values(choices):
    return {value(choices.options[at]) for at in choices.right}


def test_the_table_judges_all_but_a_pose():
    assert [kind for kind in Kind if not can_judge(kind)] == [Kind.COORDINATION]
    assert choices_for(cards(Kind.COORDINATION, Level.JUNIOR)[0]) is None


@every_deck
def test_the_solvers_answer_is_right_and_no_other_option(kind, level, colour_blind):
    for puzzle, choices in zip(
        cards(kind, level, colour_blind)[:40], offers(kind, level, colour_blind), strict=False
    ):
        [solution] = solve(puzzle.face)
        assert right_values(choices) == answer(solution)
        assert len(set(map(value, choices.options))) == len(choices.options)


@every_deck
def test_there_are_enough_to_foil_a_guess_and_few_enough_to_tap_through(kind, level, colour_blind):
    for choices in offers(kind, level, colour_blind):
        assert choices.count + 3 <= len(choices.options) <= (12 if kind is Kind.MEMORY else 8)


@every_deck
def test_they_are_the_same_after_a_save_and_have_words_of_their_own_in_each_language(
    kind, level, colour_blind
):
    puzzle, choices = cards(kind, level, colour_blind)[0], offers(kind, level, colour_blind)[0]
    for language in ("de", "en"):
        speak(language)
        assert choices_for(decode(encode(puzzle, Puzzle), Puzzle)) == choices
        assert len({option.words() for option in choices.options} - {""}) == len(choices.options)


def option_tells(offered):
    """Guessers by place and value, and one that has learnt from half the cards which values win."""
    half = len(offered) // 2
    seen = Counter(value(option) for choices in offered[:half] for option in choices.options)
    won = Counter(each for choices in offered[:half] for each in right_values(choices))

    def candidates(choices, sort):
        own = {at: value(option) for at, option in enumerate(choices.options) if type(option) is sort}
        for at, each in own.items():
            features = {"place": at, "from the middle": abs(2 * at - min(own) - max(own))}
            features["has won"] = (won[each] + 1) / (seen[each] + 4)
            if isinstance(each, Picture):
                features["look-alikes"] = sum(
                    GROUP_SIZES[group] for group in picture_list()[each.slug].groups
                )
            elif isinstance(each, int):
                features |= {"odd": each % 2, "from the mean": abs(each - mean(own.values()))}
            yield at in choices.right, features

    sorts = dict.fromkeys(map(type, offered[0].options))
    return [
        tell for sort in sorts for tell in tells([list(candidates(each, sort)) for each in offered[half:]])
    ]


@pytest.mark.parametrize(
    ("kind", "level", "colour_blind"), [each for each in JUDGED if each[0] not in LETTERED]
)
def test_the_options_alone_are_no_better_than_a_guess(kind, level, colour_blind):
    assert option_tells(offers(kind, level, colour_blind)) == []


def test_near_misses_around_the_answer_would_be_caught():
    def around(number):
        return among((NumberOption(number + off, False) for off in range(-2, 3)), NumberOption(number, False))

    assert ("min", "from the mean") in option_tells(list(map(around, Random(1).choices(range(9, 16), k=200))))


@pytest.mark.parametrize("level", Level)
def test_a_glimpse_of_what_was_on_the_card_rules_nothing_out(level):
    for kind, seen in (
        (Kind.DUPLICATES, lambda face: {placed.picture for placed in face.pictures}),
        (Kind.ODD_ONE_OUT, lambda face: {necklace.animal for necklace in face.necklaces}),
    ):
        for puzzle, choices in zip(cards(kind, level), offers(kind, level, False), strict=True):
            assert set(map(value, choices.options)) <= seen(puzzle.face)


@pytest.mark.parametrize(("kind", "level"), [(Kind.MEMORY, Level.EXPERT), (Kind.SEQUENCE, Level.JUNIOR)])
def test_no_made_up_picture_looks_like_another(kind, level):
    for choices in offers(kind, level, False):
        groups = [picture_list()[option.picture.slug].groups for option in choices.options]
        assert all(one.isdisjoint(other) for one, other in combinations(groups, 2))


def test_a_junior_reads_no_letter_and_no_numeral():
    juniors = [offers(*each)[0].options[0] for each in JUDGED if each[1] is Level.JUNIOR]
    assert [each.pictured for each in juniors if isinstance(each, LetterOption)] == [True] * 3
    assert [each.dotted for each in juniors if isinstance(each, NumberOption)] == [True] * 2


def test_every_thing_of_a_junior_colour_card_is_offered_in_its_own_colour():
    for puzzle, choices in zip(
        cards(Kind.COLOUR, Level.JUNIOR), offers(Kind.COLOUR, Level.JUNIOR, False), strict=True
    ):
        as_on_the_card = [
            PictureOption(thing.picture, thing.ink) in choices.options for thing in puzzle.face.things
        ]
        assert as_on_the_card == [thing.picture == puzzle.solution.picture for thing in puzzle.face.things]
        assert all(option.ink for option in choices.options)


def test_a_thing_that_has_left_the_list_does_not_stand_out():
    puzzle = cards(Kind.COLOUR, Level.JUNIOR)[0]
    things = tuple(
        thing
        if thing.picture == puzzle.solution.picture
        else replace(thing, picture=Picture(f"gone-{at}", "👖"))
        for at, thing in enumerate(puzzle.face.things)
    )
    choices = choices_for(replace(puzzle, face=replace(puzzle.face, things=things)))
    assert [option.ink for option in choices.options] == [None] * 4


def test_a_sequence_takes_one_picture_and_one_number():
    choices = offers(Kind.SEQUENCE, Level.EXPERT, False)[0]
    assert choices.open_after(()) == tuple(range(8))
    assert choices.open_after((1,)) == (3, 4, 5, 6, 7)
    assert choices.open_after((7,)) == (0, 1, 2)
    assert choices.open_after((7, 0)) == ()


def test_memory_is_right_only_with_every_picture_in_any_order():
    choices = offers(Kind.MEMORY, Level.JUNIOR, False)[0]
    first, *others = sorted(choices.right)
    stranger = min(set(choices.open_after(())) - choices.right)
    assert choices.is_right([*others, first])
    assert not choices.is_right(others)
    assert not choices.is_right([*others, stranger])


def test_the_cards_of_release_1_have_choices():
    lines = (Path(__file__).parent / "saved_cards.jsonl").read_text().splitlines()
    puzzles = [decode(json.dumps(json.loads(line)["puzzle"]), Puzzle) for line in lines]
    judged = [puzzle for puzzle in puzzles if can_judge(puzzle.kind)]
    assert len({type(puzzle.face) for puzzle in judged}) == 7
    for puzzle in judged:
        choices = choices_for(puzzle)
        assert right_values(choices) == answer(puzzle.solution)
        assert len(choices.options) >= 4
