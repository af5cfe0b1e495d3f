"""The lines of settings that a game's menus offer too."""

from functools import partial

from pi_app.family.remembered import Remembered
from pi_app.family.settings import LOUDEST, Settings
from pi_app.flows.page import Action
from pi_app.language import _
from pi_app.views.words.players import on_or_off


def comfort_actions(settings: Remembered[Settings]) -> list[Action]:
    now = settings.value
    volume = _("{level} of {loudest}").format(level=now.volume, loudest=LOUDEST) if now.volume else _("Off")
    return [
        Action(
            "volume",
            _("Sound"),
            partial(settings.change, volume=(now.volume + 1) % (LOUDEST + 1)),
            "🔊" if now.volume else "🔇",
            volume,
            _("Each press makes it louder. After the loudest comes silence."),
        ),
        Action(
            "animation",
            _("Animation"),
            partial(settings.change, animation=not now.animation),
            "✨",
            on_or_off(now.animation),
            _("Flipping cards, flying pieces and flashing lamps. Switch them off for a calmer table."),
        ),
    ]


def colour_blind_action(settings: Remembered[Settings]) -> Action:
    on = settings.value.colour_blind
    detail = _("New cards use only colours that colour-blind players can tell apart.")
    return Action(
        "colour-blind",
        _("Colour-blind inks"),
        partial(settings.change, colour_blind=not on),
        "👓",
        on_or_off(on),
        detail,
    )
