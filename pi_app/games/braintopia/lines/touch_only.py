"""The host's words for the game of touch alone. A miss is never called wrong."""

from pi_app.games.braintopia.lines.touch import put_it_back
from pi_app.language import _
from pi_app.views.speech import Line, Role, one_of


def your_turn(name: str, last: bool) -> list[Line]:
    turn = one_of(
        _("Your turn, {name}!"),
        _("Fingertips ready, {name}!"),
        _("Here's one for you, {name}!"),
        name=name,
    )
    return [turn, Line(_("It's your last card."))] if last else [turn]


def result(right: bool, revealed: list[Line]) -> list[Line]:
    if right:
        return [_star_won(), *revealed, put_it_back()]
    return [
        _good_try(),
        *revealed,
        Line(_("Feel it again with your eyes open. Then press green."), Role.REMINDER),
    ]


def _star_won() -> Line:
    return one_of(
        _("Yes! A star for you!"),
        _("Magic fingers! Have a star."),
        _("A star, with your eyes shut!"),
        _("Your fingers knew it. Here comes a star!"),
    )


def _good_try() -> Line:
    return one_of(
        _("Good try! That was a tricky one."),
        _("Oh, that card played a trick on you!"),
        _("Never mind. Feeling is hard!"),
    )
