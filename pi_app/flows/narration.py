"""What the host says on a page. Where the page does not say, that is what is written on it."""

from collections.abc import Sequence

from pi_app.flows.page import Action, Page
from pi_app.input.controls import Control
from pi_app.language import N_, _
from pi_app.views.general import (
    ChoiceGrid,
    Clip,
    Corners,
    Menu,
    Message,
    Podium,
    Seats,
    Steps,
    TableCheck,
    Title,
)
from pi_app.views.parts import Hint
from pi_app.views.screen import Body
from pi_app.views.speech import Line, Role, Script, sentences

_PRESS = {
    Control.GREEN: N_("Green: {action}."),
    Control.RED: N_("Red: {action}."),
    Control.WHITE: N_("White: {action}."),
}


def script_of(page: Page, cursor: int, menu: Action | None = None) -> Script | None:
    """None where the host must be silent."""
    if page.hushed or (page.urgent and not page.read_out):
        return None
    entry = entry_lines(page.choices[cursor]) if 0 <= cursor < len(page.choices) else ()
    way_out = (Line(_("Hold white: {action}.").format(action=menu.label)),) if menu else ()
    lines, buttons = lines_of(page), _button_lines(page)
    reminders = (line for line in lines if line.role is Role.REMINDER)
    nudge = tuple(dict.fromkeys((*reminders, *entry[:1], *buttons))) if page.nudges and not page.timer else ()
    return Script(lines, entry, buttons, page.guided, way_out, nudge)


def opening_lines(page: Page) -> tuple[Line, ...]:
    """All that is said as the page appears."""
    script = script_of(page, page.first) or Script()
    return (*script.lines, *script.entry, *script.buttons) if script.guided else script.lines


def lines_of(page: Page) -> tuple[Line, ...]:
    if page.says is None:
        return sentences(page.title, *_written_on(page.body))
    return tuple(line for line in page.says if line.text)


def entry_lines(action: Action) -> tuple[Line, ...]:
    if action.says is not None:
        return tuple(action.says)
    named = (Line(text) for text in (action.label, action.value) if text)
    return (*named, *sentences(action.detail, role=Role.REMINDER))


def _written_on(body: Body) -> Sequence[str]:
    """A game's own body is never read, as only the game knows what in it is secret."""
    match body:
        case Message(text=text, progress=None) | ChoiceGrid(text=text) | Seats(text=text) | Podium(text=text):
            return [text]
        case Menu(note=text) | Clip(line=text) | TableCheck(advice=text):
            return [text]
        case Corners(text, value):
            return [text, value]
        case Steps(steps):
            return [step.text for step in steps]
        case Title(warnings):
            return warnings[:1]
    return []


def _button_lines(page: Page) -> tuple[Line, ...]:
    if page.buttons_say is not None:
        return tuple(page.buttons_say)
    said = [_hint_words(hint) for hint in page.hints]
    if len(page.choices) > 1 and page.steering and page.steering.buzzer:
        said.append(_("Tap your buzzer for the next one, and hold it to choose."))
    elif len(page.choices) > 1:
        said.append(_("White goes on to the next one, and green chooses."))
    elif page.choices:
        said.append(_("Press green."))
    for control, action in zip(_PRESS, (page.green, page.red, page.white), strict=True):
        if action and not (control is Control.WHITE and action is page.green):
            said.append(_(_PRESS[control]).format(action=action.label))
    if page.held_red:
        said.append(_("Hold red: {action}.").format(action=page.held_red.label))
    return tuple(Line(text, Role.REMINDER) for text in said if text)


def _hint_words(hint: Hint) -> str:
    if not hint.controls:
        return hint.label
    if hint.controls[0] in _PRESS:
        return "" if hint.held else _(_PRESS[hint.controls[0]]).format(action=hint.label)
    words = _("Hold your buzzer: {action}.") if hint.held else _("Your buzzer: {action}.")
    return words.format(action=hint.label)
