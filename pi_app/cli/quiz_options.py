"""The options that set a game of Quiztopia up, for `odds` and `demo`."""

import argparse
import sys

from pi_app.config.paths import data_folder
from pi_app.decks.fields import as_slug
from pi_app.decks.load import load_deck
from pi_app.errors import UserError
from pi_app.games.quiztopia.words import mistake_text, refusal_text
from pi_app.rules.question import QuestionLevel
from pi_app.rules.quiztopia.cards import Difficulty
from pi_app.rules.quiztopia.refusal import SetupError
from pi_app.rules.quiztopia.setup import MOST_PLAYERS, Setup, make_setup


def add_quiz_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", type=int, choices=range(1, MOST_PLAYERS + 1), default=4, help="default: 4")
    add("--difficulty", type=str.lower, choices=[level.value for level in Difficulty], help="default: normal")
    add("--expert", action="store_true", help="play the expert game, with tip cards")
    add(
        "--challenge",
        type=as_slug,
        action="append",
        default=[],
        metavar="SLUG",
        help="a challenge, such as high-rises; repeatable",
    )
    add("--seed", type=int, help="makes the result repeatable")


def difficulty_of(arguments: argparse.Namespace) -> Difficulty:
    return Difficulty(arguments.difficulty or Difficulty.NORMAL)


def setup_of(arguments: argparse.Namespace, seed: int) -> Setup:
    """Raises UserError for a game that cannot be played."""
    deck = load_deck(data_folder())
    for mistake in deck.mistakes:
        print(f"topia: {mistake_text(mistake)}", file=sys.stderr)
    for slug in arguments.challenge:
        if slug not in deck.challenge_cards:
            raise UserError(f"there is no challenge '{slug}'; choose from {', '.join(deck.challenge_cards)}")
    try:
        return make_setup(
            [QuestionLevel.FAMILY] * arguments.players,
            difficulty_of(arguments),
            seed,
            expert=arguments.expert,
            challenges=[deck.challenge_cards[slug].challenge for slug in dict.fromkeys(arguments.challenge)],
        )
    except SetupError as error:
        raise UserError(refusal_text(error, deck)) from None
