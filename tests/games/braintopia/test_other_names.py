from dataclasses import replace
from random import Random

import pytest

from pi_app.games.braintopia.cards.canvas import Canvas
from pi_app.games.braintopia.cards.card import draw_face
from pi_app.games.braintopia.flows.examples import card_example
from pi_app.games.braintopia.lines.rounds import solution_line
from pi_app.games.braintopia.words import solved_card
from pi_app.puzzles.card import CARD_HEIGHT, PlacedPicture, Spot, generate
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.memory import MemoryFace, MemorySolution
from pi_app.puzzles.odd_one_out import OddOneOutSolution
from pi_app.puzzles.pictures import other_names, picture_list, picture_name
from pi_app.questions.things import thing_questions
from pi_app.screen.area import STAGE
from pi_app.screen.sheet import LEAST_TYPE
from tests.languages import speak

childrens_names = pytest.mark.parametrize(
    ("language", "slug", "name"),
    [
        ("en", "fir-tree", "Christmas tree"),
        ("en", "rucksack", "backpack"),
        ("en", "chips", "fries"),
        ("de", "carrot", "Möhre"),
    ],
)


@childrens_names
@pytest.mark.parametrize("kind", [Kind.DUPLICATES, Kind.COLOUR])
def test_a_childs_name_is_said_and_shown_with_the_solution(kind, language, slug, name):
    speak(language)
    puzzle = generate(kind, Random(1), Level.JUNIOR)
    puzzle = replace(puzzle, solution=replace(puzzle.solution, picture=picture_list()[slug].picture))
    assert name in solution_line(puzzle).text
    assert name in solved_card(puzzle).also


@childrens_names
def test_memory_writes_it_only_with_the_solution(monkeypatch, language, slug, name):
    speak(language)
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _canvas, words, *_style: written.append(words))
    picture = picture_list()[slug].picture
    face = MemoryFace((PlacedPicture(picture, Spot(500, 400, 200, 0)),))
    draw_face(face, (425, 340))
    assert written == []
    draw_face(face, (425, 340), MemorySolution((picture,)))
    assert name in written


@pytest.mark.parametrize("language", ["en", "de"])
def test_memorys_longest_names_keep_the_least_type_size(monkeypatch, language):
    speak(language)
    sizes = []
    monkeypatch.setattr(Canvas, "text", lambda _canvas, _words, _centre, size, _colour: sizes.append(size))

    def longest(picture):
        return max(map(len, (picture_name(picture), *other_names(picture))))

    wordiest = sorted((listed.picture for listed in picture_list().values()), key=longest)[-7:]
    for picture in wordiest:
        face = MemoryFace((PlacedPicture(picture, Spot(500, 400, 200, 0)),) * 7)
        draw_face(face, (round(STAGE.h * 1.25), STAGE.h), MemorySolution((picture,)))
    assert min(sizes) * STAGE.h / CARD_HEIGHT >= LEAST_TYPE
    for level in Level:
        sizes.clear()
        card = card_example(Kind.MEMORY, level, colour_blind=False).body.card
        draw_face(card.face, (438, 350), card.solution, small=True)
        assert min(sizes) * 350 / CARD_HEIGHT >= LEAST_TYPE


@childrens_names
def test_the_buzzer_quiz_accepts_it(language, slug, name):
    [question] = [each for each in thing_questions(language) if each.id == f"thing-{slug}"]
    assert name.casefold() in map(str.casefold, question.also_accepted)


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_name_on_an_odd_one_out_card_means_one_animal(language):
    speak(language)
    for seed in range(40):
        necklaces = generate(Kind.ODD_ONE_OUT, Random(seed)).face.necklaces
        answers = [OddOneOutSolution(necklace.animal) for necklace in necklaces]
        names = [name for answer in answers for name in (answer.words(), *answer.also_right())]
        assert len(set(names)) == len(names) > len(answers)
