"""Braintopia, explained in pictures."""

from functools import lru_cache
from random import Random

from pi_app.family.settings import Settings
from pi_app.flows.examples import Example
from pi_app.games.braintopia.views import Act, CardExample, CardFace, CardLesson, Lesson
from pi_app.games.braintopia.words import how_to, kind_name, solved_card, task
from pi_app.language import _
from pi_app.puzzles.card import Puzzle, generate
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.setup import SECONDS_TO_FEEL, SECONDS_TO_NAME, Setup, Variant
from pi_app.views.general import Clip, Step, Steps
from pi_app.views.parts import Badge

SAMPLE_KIND = Kind.DUPLICATES


def racing_example() -> Example:
    steps = (
        Step("👀", _("Green turns the card. Wait for it: buzzing too early locks your buzzer for a second.")),
        Step("🛎️", _("Know it? Buzz! The card is covered, and you say your answer aloud.")),
        Step(
            "⚖️", _("Green shows the solution. Right wins you the card. Wrong, and you sit out the next one.")
        ),
    )
    clips = (
        _clip(Act.WAIT, _("Wait for the picture…"), 3.4, _("Green turns the card. Wait for the picture!")),
        _clip(Act.BUZZ, _("Buzz, then say it!"), 3.2, _("Know it? Buzz, then say your answer.")),
        _clip(
            Act.VERDICT,
            _("Right wins the card. Wrong sits one out."),
            4.4,
            _("Right wins the card. Wrong, and you sit one out."),
        ),
    )
    return Example("racing", _("How a round goes"), Steps(steps), clips)


def winning_example() -> Example:
    steps = (
        Step("🃏", _("You keep the cards that you win, four at the most.")),
        Step("🧠", _("Two cards of the same kind become a piece of your brain.")),
        Step("🏆", _("The first player with all four pieces wins.")),
    )
    return Example("winning", _("How to win"), Steps(steps), (_piece_clip(),))


def even_race_example() -> Example:
    steps = (
        Step("🃏", _("Several cards may lie side by side. Yours is the one under your picture.")),
        Step("👀", _("Solve only your own. It may turn over a moment after the others.")),
        Step("🛎️", _("The first buzz covers them all, and that player's card is judged.")),
    )
    cards = tuple(solved_card(_sample(SAMPLE_KIND, level, False)) for level in (Level.JUNIOR, Level.STANDARD))
    clip = Clip(Lesson(Act.OWN_CARD, cards), _("Your card is under your picture."))
    return Example("even-race", _("The even race"), Steps(steps), (clip,))


def general_examples(setup: Setup) -> list[Example]:
    return [racing_example(), winning_example(), *([even_race_example()] if setup.even else [])]


def touch_example(settings: Settings, challenger: Badge | None = None) -> Example:
    feel = _("Feel it with one hand on your buzzer. You must buzz within {seconds} seconds.")
    name = _("Give it back, look, and pick the texture in {seconds} seconds. Right wins a piece.")
    steps = (
        Step("🙈", _("Whoever won the last card shuts their eyes. The others choose a touch card.")),
        Step("🤚", feel.format(seconds=round(settings.clock(SECONDS_TO_FEEL)))),
        Step("🧠", name.format(seconds=round(settings.clock(SECONDS_TO_NAME)))),
    )
    clips = (
        Clip(Lesson(Act.SHUT_EYES, lead=challenger), _("Eyes shut! The others pick a card."), 3.4),
        _feel_clip(challenger),
        Clip(
            Lesson(Act.NAME),
            _("Give it back. Which one was it?"),
            4,
            spoken=_("Give it back, then pick its picture."),
        ),
    )
    return Example("touch", _("The touch challenge"), Steps(steps), clips)


def touch_only_example(settings: Settings, first: Badge | None = None) -> Example:
    feel = _("Feel it for up to {seconds} seconds. Buzz as soon as you know.")
    steps = (
        Step("🙈", _("Take turns to shut your eyes. Somebody else hands you a touch card.")),
        Step("🤚", feel.format(seconds=round(settings.clock(SECONDS_TO_FEEL)))),
        Step("⭐", _("Give it back and pick its picture, for a star. The most stars win.")),
    )
    clips = (
        Clip(Lesson(Act.SHUT_EYES, lead=first), _("Eyes shut! Here comes a card."), 3.4),
        Clip(Lesson(Act.FEEL, lead=first), _("Feel it, and buzz when you know."), 4),
        Clip(Lesson(Act.STAR), _("Find its picture, and get a star!"), 4),
        Clip(Lesson(Act.MOST_STARS), _("Collect as many stars as you can!"), 4),
    )
    return Example("touch-only", _("Feeling for stars"), Steps(steps), clips)


def feeling_example(setup: Setup, settings: Settings, challenger: Badge | None = None) -> Example:
    return (touch_only_example if setup.variant is Variant.TOUCH else touch_example)(settings, challenger)


def card_topic(kind: Kind, level: Level) -> str:
    """Junior cards are played differently; standard and expert ones are only harder."""
    return f"{kind}-junior" if level is Level.JUNIOR else kind


def card_example(kind: Kind, level: Level, colour_blind: bool) -> Example:
    puzzle = _sample(kind, level, colour_blind)
    body = CardExample(solved_card(puzzle), task(kind, level), how_to(kind, level))
    looking, stop, doing = body.how_to.rpartition(". ")
    first = looking + stop.strip() or body.task
    # In an even race this one follows its harder twin, often in the same words.
    spoken = " ".join((_("This is how the easy cards go."), first)) if level is Level.JUNIOR else ""
    clips = (
        Clip(CardLesson(CardFace(puzzle.face)), first, 4.5, spoken=spoken),
        Clip(CardLesson(body.card), doing, 4.5),
    )
    return Example(card_topic(kind, level), _("Example: {test}").format(test=kind_name(kind)), body, clips)


def rules(setup: Setup, settings: Settings) -> list[Example]:
    if setup.variant is Variant.TOUCH:
        return [touch_only_example(settings)]
    cards = [card_example(trial.kind, trial.level, settings.colour_blind) for trial in setup.trials]
    return [*general_examples(setup), *cards, *([touch_example(settings)] if setup.challenges else [])]


def trailer() -> list[Clip]:
    return [_clip(Act.BUZZ, _("Race through picture puzzles"), 3.6), _feel_clip(), _piece_clip()]


def _feel_clip(challenger: Badge | None = None) -> Clip:
    return Clip(
        Lesson(Act.FEEL, lead=challenger),
        _("Feel it, and buzz in time."),
        4,
        spoken=_("Feel the card, and buzz before time is up."),
    )


def _piece_clip() -> Clip:
    return _clip(
        Act.PIECE,
        _("Two alike make a piece. Four pieces win!"),
        5,
        _("Two cards alike make a piece of brain. Four pieces win!"),
    )


def _clip(act: Act, line: str, seconds: float, spoken: str = "") -> Clip:
    return Clip(
        Lesson(act, (solved_card(_sample(SAMPLE_KIND, Level.JUNIOR, False)),)), line, seconds, spoken=spoken
    )


@lru_cache(maxsize=len(Kind) + 2)
def _sample(kind: Kind, level: Level, colour_blind: bool) -> Puzzle:
    return generate(kind, Random("example"), level, colour_blind)
