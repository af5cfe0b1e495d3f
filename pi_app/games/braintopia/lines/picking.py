"""The host's words where the table judges. None of them is told which option is right before the reveal."""

from pi_app.games.braintopia.lines.rounds import how_to_steer
from pi_app.language import _
from pi_app.puzzles.choices import Choices, Option
from pi_app.views.speech import Line, Role


def asks_for_two_sorts(choices: Choices) -> bool:
    return len(set(map(type, choices.options))) > 1


def how_to_pick(choices: Choices) -> list[Line]:
    steering = how_to_steer()
    if asks_for_two_sorts(choices):
        return [Line(_("Pick a picture and a number.")), steering]
    if choices.count == 1:
        return [Line(_("Pick your answer."), Role.REMINDER), steering]
    asking = Line(_("Pick {count} of them.").format(count=choices.count))
    return [asking, steering, Line(_("To take one back, choose it again."), Role.REMINDER)]


def option(shown: Option, picked: bool) -> list[Line]:
    return [Line(shown.words()), *([Line(_("Picked."))] if picked else [])]


def paused() -> Line:
    return Line(_("Green brings the answers back, and starts the clock."))


def out_of_time() -> Line:
    return Line(_("Time is up."))


def how_to_go_on() -> Line:
    return Line(_("Green goes on."), Role.REMINDER)
