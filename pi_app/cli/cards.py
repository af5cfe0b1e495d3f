"""`topia cards`: writes card faces as pictures, and their answers."""

import argparse
import csv
from pathlib import Path
from random import Random

from pi_app.errors import UserError
from pi_app.games.braintopia.cards.card import draw_face
from pi_app.language import LANGUAGES, system_language, use_language
from pi_app.puzzles.card import CARD_HEIGHT, CARD_WIDTH, generate
from pi_app.puzzles.kinds import Kind, Level
from pi_app.screen.png import save_png


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = [kind.value for kind in Kind]
    parser.add_argument("kind", metavar="KIND", type=str.lower, choices=kinds, help=", ".join(kinds))
    parser.add_argument("--count", type=int, default=10, metavar="N", help="how many cards (default: 10)")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same cards")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write to")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        default="standard",
        help="default: standard",
    )
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, help="default: your system's")
    parser.add_argument(
        "--colour-blind", action="store_true", help="use inks that colour-blind players tell apart"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.count < 1:
        raise UserError(f"--count is {arguments.count}; ask for at least 1 card")
    use_language(arguments.language or system_language())
    try:
        answers = _write_cards(arguments)
    except OSError as error:
        path = error.filename or arguments.out
        raise UserError(f"can't write {path} ({error.strerror}); choose another folder with --out") from error
    print(answers)
    return 0


def _write_cards(arguments: argparse.Namespace) -> Path:
    folder: Path = arguments.out
    folder.mkdir(parents=True, exist_ok=True)
    random = Random(arguments.seed)
    answers = folder / "answers.csv"
    with answers.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(["file", "answer"])
        for number in range(1, arguments.count + 1):
            puzzle = generate(Kind(arguments.kind), random, Level(arguments.level), arguments.colour_blind)
            name = f"{puzzle.kind}-{number:03}.png"
            save_png(draw_face(puzzle.face, (CARD_WIDTH, CARD_HEIGHT)), folder / name)
            rows.writerow([name, puzzle.solution.words()])
    return answers
