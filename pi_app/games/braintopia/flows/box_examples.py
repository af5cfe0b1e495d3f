"""A game with the box's cards, explained in pictures. The seven tests are left to the box's rulebook."""

from pi_app.family.settings import Settings
from pi_app.flows.examples import Example
from pi_app.games.braintopia.flows.examples import touch_example, winning_example
from pi_app.games.braintopia.views import BoxAct, BoxLesson
from pi_app.language import _
from pi_app.rules.braintopia.box import has_head_starts
from pi_app.rules.braintopia.state import State
from pi_app.views.general import Clip, Step, Steps


def first_examples(state: State) -> list[Example]:
    return [_round_example(has_head_starts(state)), winning_example()]


def box_rules(state: State, settings: Settings) -> list[Example]:
    odd_cases = (
        Step("✋", _("A buzz before the card was turned? Press white. That player then waits a second.")),
        Step("🤷", _("Nobody knows? Hold red, and put the card aside.")),
        Step("🃏", _("No stack left? Shuffle the cards that you have put aside.")),
    )
    challenge = (
        Step("🧸", _("A touch challenge on top of the stack? Press white.")),
        Step("🦉", _("The table says whose it is, or that it is shuffled back.")),
    )
    touch = [
        Example("box-challenge", _("The touch challenge"), Steps(challenge)),
        touch_example(state.setup, settings),
    ]
    return [
        *first_examples(state),
        Example("box-odd-cases", _("Good to know"), Steps(odd_cases)),
        *(touch if state.setup.challenges else []),
    ]


def _round_example(by_green: bool) -> Example:
    if by_green:
        turn = Step("🐢", _("Press green as you turn the top card. The box's rulebook explains the tests."))
        turning = Clip(BoxLesson(BoxAct.TIMED_TURN), _("Press green as you turn the card."), 3.4)
    else:
        turn = Step("🔔", _("Turn the top card when the bell rings. The box's rulebook explains the tests."))
        turning = Clip(BoxLesson(BoxAct.TURN), _("At the bell, turn a card."), 3.4)
    steps = (
        turn,
        Step("🛎️", _("Know it? Buzz, cover the card with your hand, and say your answer aloud.")),
        Step("⚖️", _("Green for right: pick the card's kind, and keep it. Red for wrong: sit one out.")),
    )
    clips = (
        turning,
        Clip(BoxLesson(BoxAct.COVER), _("Buzz, cover it, and answer!"), 3.6),
        Clip(BoxLesson(BoxAct.SORT), _("Right? Press green, and pick its kind."), 4.2),
    )
    return Example("box-timed-round" if by_green else "box-round", _("How a round goes"), Steps(steps), clips)
