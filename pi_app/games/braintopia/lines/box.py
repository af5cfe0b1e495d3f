"""The host's words for a game with the box's cards. Its chores are written on screen in the same words."""

from pi_app.games.braintopia.lines.rounds import call, how_to_steer
from pi_app.language import _
from pi_app.rules.braintopia.box_phases import Chore
from pi_app.views.speech import Line, Role, one_of, sentences

# They follow nearly every card, and are soon known by heart.
_ROUTINE = (Chore.KEEP_CARD, Chore.DISCARD_CARD)


def chore_words(chore: Chore, challenges: bool) -> str:
    return {
        Chore.MAKE_STACK: _("Shuffle the tests and challenges into one stack.")
        if challenges
        else _("Shuffle the tests into a stack, without the challenges."),
        Chore.KEEP_CARD: _("Keep the card in front of you, face down."),
        Chore.TRADE_PAIR: _("Swap your pair for a piece of brain."),
        Chore.DISCARD_CARD: _("Put the card aside."),
        Chore.DISCARD_FIFTH: _("Put aside the card that you gave up."),
        Chore.WAIT_FOR_THE_TURN: _("Wait until the card is turned."),
        Chore.SHUFFLE_CHALLENGE_BACK: _("No challenge now. Shuffle it back into the stack."),
        Chore.DISCARD_CHALLENGE: _("Put the challenge card aside."),
        Chore.TRADE_CHALLENGE: _("Swap the challenge card for a piece of brain."),
    }[chore]


def chore_lines(chore: Chore, challenges: bool, name: str) -> list[Line]:
    said = sentences(chore_words(chore, challenges), role=Role.REMINDER if chore in _ROUTINE else Role.TALK)
    return [*([call(name)] if name and chore is Chore.WAIT_FOR_THE_TURN else []), *said]


def taking_stock() -> tuple[str, str]:
    """After a pause or an undo, when the table can't know what has happened to the real cards."""
    return _("Do your cards match the screen?"), _("A card that has been seen goes under the stack.")


def how_to_turn(by_green: bool, as_usual: bool) -> Line:
    """A green that is needed for once is always asked for, as nobody is looking at the screen."""
    words = (
        _("Press green as you turn the card.") if by_green else _("Turn the next card when the bell rings.")
    )
    return Line(words, Role.REMINDER if as_usual else Role.TALK)


def how_to_call_a_challenge() -> Line:
    return Line(_("If a touch challenge is on top, press white."), Role.REMINDER)


def cover_it() -> Line:
    return Line(_("Cover the card, and answer."), Role.REMINDER)


def how_to_judge() -> list[Line]:
    return [
        Line(_("Then look together: green for right, red for wrong."), Role.REMINDER),
        Line(_("If the card wasn't turned yet, press white."), Role.REMINDER),
    ]


def which_kind() -> list[Line]:
    asking = one_of(
        _("Which kind of card is it?"),
        _("What's on its back?"),
        _("Which test was that?"),
        _("And which kind?"),
        _("Show me which one it is."),
        _("What have you won?"),
    )
    return [asking, how_to_steer()]
