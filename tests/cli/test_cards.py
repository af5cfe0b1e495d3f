import csv
import os
import subprocess
import sys
from random import Random

import pygame
import pytest

from pi_app.cli.main import main
from pi_app.games.braintopia.cards.card import draw_face
from pi_app.puzzles.card import generate
from pi_app.puzzles.kinds import Kind, Level


def answers(folder):
    with (folder / "answers.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("kind", Kind)
def test_it_writes_unmarked_faces_and_their_answers(kind, tmp_path, capsys):
    folder = tmp_path / "new" / "cards"
    options = ["--count", "1", "--seed", "5", "--level", "expert", "--colour-blind", "--out", str(folder)]
    assert main(["cards", kind, *options]) == 0
    puzzle = generate(kind, Random(5), Level.EXPERT, colour_blind=True)
    assert answers(folder) == [["file", "answer"], [f"{kind}-001.png", puzzle.solution.words()]]
    written = pygame.image.load(folder / f"{kind}-001.png")
    assert pygame.image.tobytes(written, "RGBA") == pygame.image.tobytes(
        draw_face(puzzle.face, (1000, 800)), "RGBA"
    )
    assert capsys.readouterr().out == f"{folder / 'answers.csv'}\n"


def test_it_needs_no_display_and_a_seed_gives_the_same_cards_in_every_run(tmp_path):
    bare = {
        name: value for name, value in os.environ.items() if not name.startswith(("SDL", "DISPLAY", "PYGAME"))
    }
    for run in ("1", "2"):
        command = ["cards", "duplicates", "--count", "2", "--seed", "9", "--out", str(tmp_path / run)]
        done = subprocess.run(
            [sys.executable, "-m", "pi_app", *command],
            env=bare | {"PYTHONHASHSEED": run},
            capture_output=True,
            text=True,
            check=True,
        )
        assert done.stdout.splitlines() == [str(tmp_path / run / "answers.csv")]
    first, second = ({file.name: file.read_bytes() for file in (tmp_path / run).iterdir()} for run in "12")
    assert first == second
    assert first["duplicates-001.png"] != first["duplicates-002.png"]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["sudoku"], "invalid choice: 'sudoku'"),
        (["maze", "--count", "0"], "at least 1 card"),
        (["maze", "--level", "easy"], "invalid choice: 'easy'"),
        (["maze"], "choose another folder"),
    ],
)
def test_a_mistake_gets_one_line_and_harms_nothing(words, complaint, tmp_path, capsys):
    not_a_folder = tmp_path / "notes.txt"
    not_a_folder.write_text("keep")
    assert main(["cards", *words, "--out", str(not_a_folder)]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert complaint in printed.err
    assert not_a_folder.read_text() == "keep"


@pytest.mark.parametrize(
    ("kind", "language", "labels"),
    [
        ("shadows", "en", ["the apple", "the bear", "the clown", "the dolphin"]),
        ("shadows", "de", ["der Apfel", "der Bär", "der Clown", "der Delfin"]),
        ("maze", "de", "ABCD"),
        ("reasoning", "en", "ABCD"),
    ],
)
def test_a_juniors_answer_is_a_letter_only_if_the_card_has_letters(kind, language, labels, tmp_path):
    options = ["--count", "1", "--seed", "2", "--level", "junior", "--language", language]
    assert main(["cards", kind, *options, "--out", str(tmp_path)]) == 0
    letter = generate(Kind(kind), Random(2), Level.JUNIOR).solution.letter
    assert answers(tmp_path)[1][1] == labels["ABCD".index(letter)]
