import json
from pathlib import Path

import pytest

from pi_app.games.braintopia.cards.card import draw_face
from pi_app.puzzles.card import Puzzle
from pi_app.storage.codec import decode, encode
from tests.puzzles.decks import EVERY_DECK, deck


@pytest.mark.parametrize(("kind", "level", "colour_blind"), EVERY_DECK)
def test_a_card_comes_back_from_json_unchanged(kind, level, colour_blind):
    puzzle = deck(kind, level, colour_blind)[0]
    assert {decode(encode(puzzle, Puzzle), Puzzle)} == {puzzle}


def test_cards_saved_by_version_1_still_open():
    """Never regenerate this file. Its first card shows a picture that is not in the list."""
    saved = [
        json.loads(line) for line in (Path(__file__).parent / "saved_cards.jsonl").read_text().splitlines()
    ]
    puzzles = [decode(json.dumps(each["puzzle"]), Puzzle) for each in saved]
    assert len({type(puzzle.face) for puzzle in puzzles}) == 8
    assert [puzzle.solution.words() for puzzle in puzzles] == [each["answer"] for each in saved]
    for puzzle in puzzles:
        assert draw_face(puzzle.face, (425, 340), puzzle.solution).get_size() == (425, 340)
