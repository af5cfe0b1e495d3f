"""The host's words where the table judges. None of them is told which option is right before the reveal."""

from pi_app.language import _
from pi_app.puzzles.choices import Option
from pi_app.views.speech import Line, Role


def how_to_pick(count: int) -> list[Line]:
    steering = Line(_("Tap your buzzer for the next one, and hold it to choose."), Role.REMINDER)
    if count == 1:
        return [Line(_("Pick your answer."), Role.REMINDER), steering]
    asking = Line(_("Pick {count} of them.").format(count=count))
    return [asking, steering, Line(_("To take one back, choose it again."), Role.REMINDER)]


def option(shown: Option, picked: bool) -> list[Line]:
    return [Line(shown.words()), *([Line(_("Picked."))] if picked else [])]


def paused() -> Line:
    return Line(_("Green brings the answers back, and starts the clock."))


def out_of_time() -> Line:
    return Line(_("Time is up."))


def how_to_go_on() -> Line:
    return Line(_("Green goes on."), Role.REMINDER)
