"""Makes every flow's `page` prove that it changes nothing."""

from importlib import import_module

from pi_app.app.games import GAMES
from pi_app.flows.countdown import Countdown
from pi_app.flows.flow import Flow
from pi_app.flows.game_flow import Stage
from pi_app.flows.moment import Moment
from pi_app.flows.places import Places
from pi_app.games.buzzer_quiz.flows.gates import Gates
from pi_app.games.buzzer_quiz.flows.recital import Recital
from pi_app.games.quiztopia.flows.look import Look
from pi_app.games.session import GameSession
from pi_app.input.race import Race
from pi_app.menus.trailer import Trailer

_STATEFUL = (Flow, Stage, GameSession, Places, Countdown, Look, Moment, Trailer, Recital, Gates, Race)


def forbid_effects(monkeypatch):
    def checked(page):
        def look(flow, now):
            before = _state_of(flow)
            shown = page(flow, now)
            assert _state_of(flow) == before, f"{type(flow).__name__}.page changed something"
            return shown

        return look

    import_module("pi_app.app.router")
    for game in GAMES:
        game.load_code()
    kinds = [Flow]
    for kind in kinds:
        kinds += kind.__subclasses__()
        if "page" in vars(kind):
            monkeypatch.setattr(kind, "page", checked(kind.page))


def _state_of(thing, inside=()):
    has_state = isinstance(thing, _STATEFUL) or type(thing).__name__.endswith("Match")
    if has_state and id(thing) not in inside:
        return {name: _state_of(value, (*inside, id(thing))) for name, value in vars(thing).items()}
    return thing.copy() if isinstance(thing, list | dict | set) else thing
