"""Braintopia, explained in pictures."""

from functools import lru_cache
from random import Random

from pi_app.flows.examples import Example
from pi_app.games.braintopia.views import CardExample
from pi_app.games.braintopia.words import how_to, kind_name, solved_card, task
from pi_app.language import _
from pi_app.puzzles.card import Puzzle, generate
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.setup import Setup
from pi_app.views.general import Step, Steps


def racing_example() -> Example:
    steps = (
        Step("👀", _("Green turns the card. Wait for it: buzzing too early locks your buzzer for a second.")),
        Step("🛎️", _("Know it? Buzz! The card is covered, and you say your answer aloud.")),
        Step(
            "⚖️", _("Green shows the solution. Right wins you the card. Wrong, and you sit out the next one.")
        ),
    )
    return Example("racing", _("How a round goes"), Steps(steps))


def winning_example() -> Example:
    steps = (
        Step("🃏", _("You keep the cards that you win, four at the most.")),
        Step("🧠", _("Two cards of the same kind become a piece of your brain.")),
        Step("🏆", _("The first player with all four pieces wins.")),
    )
    return Example("winning", _("How to win"), Steps(steps))


def touch_example() -> Example:
    steps = (
        Step("🙈", _("Whoever won the last card shuts their eyes. The others choose a touch card.")),
        Step("🤚", _("Feel it with one hand on your buzzer. You must buzz within ten seconds.")),
        Step("🧠", _("Give it back, look, and pick the texture in 20 seconds. Right wins a piece.")),
    )
    return Example("touch", _("The touch challenge"), Steps(steps))


def card_topic(kind: Kind, level: Level) -> str:
    """Junior cards are played differently; standard and expert ones are only harder."""
    return f"{kind}-junior" if level is Level.JUNIOR else kind


def card_example(kind: Kind, level: Level, colour_blind: bool) -> Example:
    puzzle = _sample(kind, level, colour_blind)
    body = CardExample(solved_card(puzzle), task(kind, level), how_to(kind, level))
    return Example(card_topic(kind, level), _("Example: {test}").format(test=kind_name(kind)), body)


def rules(setup: Setup, colour_blind: bool) -> list[Example]:
    cards = [card_example(trial.kind, trial.level, colour_blind) for trial in setup.trials]
    return [racing_example(), winning_example(), *cards, *([touch_example()] if setup.challenges else [])]


@lru_cache(maxsize=len(Kind))
def _sample(kind: Kind, level: Level, colour_blind: bool) -> Puzzle:
    return generate(kind, Random("example"), level, colour_blind)
