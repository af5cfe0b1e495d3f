"""Braintopia, explained in pictures."""

from functools import lru_cache
from random import Random

from pi_app.family.settings import Settings
from pi_app.flows.examples import Example
from pi_app.games.braintopia.views import Act, CardExample, CardFace, CardLesson, Lesson, Umpire
from pi_app.games.braintopia.words import how_to, kind_name, solved_card, task
from pi_app.language import _
from pi_app.puzzles.card import Puzzle, generate
from pi_app.puzzles.choices import choices_for
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.setup import SECONDS_TO_FEEL, SECONDS_TO_NAME, HowOften, Setup, Variant
from pi_app.rules.braintopia.state import State
from pi_app.views.general import Clip, Step, Steps
from pi_app.views.parts import Badge

SAMPLE_KIND = Kind.DUPLICATES
_THE_FAMILY = Umpire()


def racing_example(judge: Umpire) -> Example:
    """A round with a spoken answer."""
    if judge.alone:
        verdict = _("Green shows the solution. Right wins you the card. Wrong, and the next one comes.")
    else:
        verdict = _("Green shows the solution. Right wins you the card. Wrong, and you sit out the next one.")
    steps = (
        _waiting_step(),
        Step("🛎️", _("Know it? Buzz! The card is covered, and you say your answer aloud.")),
        Step("⚖️", verdict),
    )
    buzz = _clip(Act.BUZZ, _("Buzz, then say it!"), 3.2, _("Know it? Buzz, then say your answer."), judge)
    clips = (_waiting_clip(judge), buzz, _verdict_clip(judge))
    return Example("racing-alone" if judge.alone else "racing", _("How a round goes"), Steps(steps), clips)


def picking_example(judge: Umpire) -> Example:
    """A round that the table judges."""
    if judge.alone:
        verdict = _("The table shows the solution. Right wins you the card.")
    else:
        verdict = _("The table shows the solution. Right wins you the card. Wrong, and you sit one out.")
    steps = (
        _waiting_step(),
        Step("👆", _("Buzz, then pick your answer in time: tap for the next one, and hold to choose.")),
        Step("⚖️", verdict),
    )
    choices = choices_for(_sample(SAMPLE_KIND, Level.JUNIOR, False))
    assert choices
    right_last = sorted(range(len(choices.options)), key=choices.right.__contains__)
    pick = Clip(
        Lesson(Act.PICK, options=tuple(choices.options[at] for at in right_last[-3:])),
        _("Tap for the next one. Hold to choose!"),
        5,
        spoken=_("Tap your buzzer for the next one, and hold it to choose."),
    )
    buzz = _clip(Act.BUZZ, _("Buzz, then pick!"), 3.2, _("Know it? Buzz, then pick your answer."), judge)
    clips = (_waiting_clip(judge), buzz, pick, _verdict_clip(judge))
    return Example("picking-alone" if judge.alone else "picking", _("The table judges"), Steps(steps), clips)


def winning_example() -> Example:
    steps = (
        Step("🃏", _("You keep the cards that you win, four at the most.")),
        Step("🧠", _("Two cards of the same kind become a piece of your brain.")),
        Step("🏆", _("The first player with all four pieces wins.")),
    )
    return Example("winning", _("How to win"), Steps(steps), (_piece_clip(),))


def practice_example(judge: Umpire) -> Example:
    """How a game for one ends."""
    steps = (
        Step("🃏", _("You keep the cards that you win, four at the most.")),
        Step("🧠", _("Two cards of the same kind become a piece of your brain.")),
        Step("👑", _("Four pieces complete it. With three answers in four right, you win the crown."))
        if judge.is_the_table
        else Step("🏁", _("Four pieces complete it. For records and the crown, let the table judge.")),
    )
    clip = _clip(Act.PIECE, _("Two alike make a piece. Collect four!"), 5, judge=judge)
    return Example("practice", _("How to practise"), Steps(steps), (clip,))


def even_race_example() -> Example:
    steps = (
        Step("🃏", _("Several cards may lie side by side. Yours is the one under your picture.")),
        Step("👀", _("Solve only your own. It may turn over a moment after the others.")),
        Step("🛎️", _("The first buzz covers them all, and that player's card is judged.")),
    )
    cards = tuple(solved_card(_sample(SAMPLE_KIND, level, False)) for level in (Level.JUNIOR, Level.STANDARD))
    clip = Clip(Lesson(Act.OWN_CARD, cards), _("Your card is under your picture."))
    return Example("even-race", _("The even race"), Steps(steps), (clip,))


def judge_of(state: State) -> Umpire:
    """As it is now, which joining and leaving may have changed."""
    return Umpire(state.practice, any(state.table_judges(trial.kind) for trial in state.setup.trials))


def first_examples(judge: Umpire) -> list[Example]:
    return [
        picking_example(judge) if judge.is_the_table else racing_example(judge),
        practice_example(judge) if judge.alone else winning_example(),
    ]


def general_examples(state: State) -> list[Example]:
    if state.duel:
        return [picking_example(judge_of(state)), winning_example(), rival_example()]
    even = state.setup.even and not state.practice
    return [*first_examples(judge_of(state)), *([even_race_example()] if even else [])]


def rival_example() -> Example:
    steps = (
        Step("💭", _("Your rival thinks about the same card. Buzz before it does!")),
        Step("🙊", _("Don't just guess: after a wrong answer, your rival gets the next card.")),
        Step("🪜", _("Complete your brain first, and you climb one rung.")),
    )
    # As in a group, so that there is somebody to beat.
    judge = Umpire(alone=False, is_the_table=True)
    clips = (
        _clip(Act.BUZZ, _("Buzz before your rival!"), 3.2, steps[0].text, judge),
        _clip(Act.VERDICT, _("Wrong? Your rival gets the next card."), 4.4, steps[1].text, judge),
    )
    return Example("rival", _("Race a rival"), Steps(steps), clips)


def touch_example(setup: Setup, settings: Settings, challenger: Badge | None = None) -> Example:
    who = _("Whoever won the last card shuts their eyes. The others choose a touch card.")
    if setup.comes(HowOften.ONE_EACH):
        who = _("Everybody gets a turn to shut their eyes. The others choose a touch card.")
    feel = _("Feel it with one hand on your buzzer. You must buzz within {seconds} seconds.")
    name = _("Give it back, look, and pick the texture in {seconds} seconds. Right wins a piece.")
    steps = (
        Step("🙈", who),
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
    if setup.variant is Variant.TOUCH:
        return touch_only_example(settings, challenger)
    return touch_example(setup, settings, challenger)


def card_topic(kind: Kind, level: Level) -> str:
    """Junior cards are played differently; standard and expert ones are only harder."""
    return f"{kind}-junior" if level is Level.JUNIOR else kind


def card_example(kind: Kind, level: Level, colour_blind: bool, picked: bool = False) -> Example:
    puzzle = _sample(kind, level, colour_blind)
    body = CardExample(solved_card(puzzle, picked), task(kind, level), how_to(kind, level, picked))
    looking, stop, doing = body.how_to.rpartition(". ")
    first = looking + stop.strip() or body.task
    # In an even race this one follows its harder twin, often in the same words.
    spoken = " ".join((_("This is how the easy cards go."), first)) if level is Level.JUNIOR else ""
    clips = (
        Clip(CardLesson(CardFace(puzzle.face)), first, 4.5, spoken=spoken),
        Clip(CardLesson(body.card, picked), doing, 4.5),
    )
    return Example(card_topic(kind, level), _("Example: {test}").format(test=kind_name(kind)), body, clips)


def rules(state: State, settings: Settings) -> list[Example]:
    if state.setup.variant is Variant.TOUCH:
        return [touch_only_example(settings)]
    cards = [
        card_example(trial.kind, trial.level, settings.colour_blind, state.table_judges(trial.kind))
        for trial in state.setup.trials
        if trial.kind not in state.left_out
    ]
    touches = state.setup.challenges and not state.practice
    return [*general_examples(state), *cards, *([touch_example(state.setup, settings)] if touches else [])]


def trailer() -> list[Clip]:
    return [_clip(Act.BUZZ, _("Race through picture puzzles"), 3.6), _feel_clip(), _piece_clip()]


def _waiting_step() -> Step:
    return Step(
        "👀", _("Green turns the card. Wait for it: buzzing too early locks your buzzer for a second.")
    )


def _waiting_clip(judge: Umpire) -> Clip:
    return _clip(
        Act.WAIT, _("Wait for the picture…"), 3.4, _("Green turns the card. Wait for the picture!"), judge
    )


def _verdict_clip(judge: Umpire) -> Clip:
    if judge.alone:
        return _clip(Act.VERDICT, _("Right wins the card. Wrong? Try the next!"), 4.4, judge=judge)
    spoken = _("Right wins the card. Wrong, and you sit one out.")
    return _clip(Act.VERDICT, _("Right wins the card. Wrong sits one out."), 4.4, spoken, judge)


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


def _clip(act: Act, line: str, seconds: float, spoken: str = "", judge: Umpire = _THE_FAMILY) -> Clip:
    return Clip(
        Lesson(act, (solved_card(_sample(SAMPLE_KIND, Level.JUNIOR, False)),), judge=judge),
        line,
        seconds,
        spoken=spoken,
    )


@lru_cache(maxsize=len(Kind) + 2)
def _sample(kind: Kind, level: Level, colour_blind: bool) -> Puzzle:
    return generate(kind, Random("example"), level, colour_blind)
