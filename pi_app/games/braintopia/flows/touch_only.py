"""The game of touch alone: a turn's result, and the podium. Its other stages are a touch challenge's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from pi_app.flows import lamp_shows
from pi_app.flows.celebration import ending_page
from pi_app.flows.game_flow import Stage
from pi_app.flows.moment import Moment
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Play
from pi_app.games.awards import Award
from pi_app.games.braintopia.flows import script
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.lines.rounds import call
from pi_app.games.braintopia.views import Prompt
from pi_app.language import _, ngettext
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.state import State
from pi_app.rules.braintopia.touch_only import stars, winners
from pi_app.views.general import Podium, PodiumPlace
from pi_app.views.sounds import Music, Sound
from pi_app.views.speech import Line


class StarStage(Stage):
    """The stage that gives a star, or shows which card it was."""

    def __init__(self, match: BraintopiaMatch, result: phases.TouchOver, now: float, resumed: bool) -> None:
        self._match = match
        self._result = result
        sounds = {} if resumed else {0.0: Sound.STAR if result.right else Sound.CHOOSE}
        lamps = lamp_shows.blink([match.buzzer(result.player)], 5) if result.right else ()
        self._moment = Moment(now, inf, match.ask, sounds, lamps)

    def lasts(self) -> bool:
        return self._match.state.phase is self._result

    def page(self, now: float) -> Page:
        match, result = self._match, self._result
        badge = match.badge(result.player)
        prompt = Prompt("🤚", _("That was a tricky one."), _("Feel it again with your eyes open."))
        if result.texture:
            card = match.cards.card(result.texture)
            prompt = Prompt(card.emoji, _("It was: {texture}").format(texture=card.name), prompt.footnote)
        if result.right:
            prompt = replace(prompt, footnote=_("Put the touch card back with the others."), winner=badge)
        page = Page(
            "touch-star",
            (_("A star for {name}!") if result.right else _("Good try, {name}!")).format(name=badge.name),
            match.arena(prompt, marked=result.player, touch=True),
            says=script.touch_result(match, match.state, result),
            buttons_say=(),
        )
        go_on = Action("next", _("Go on"), partial(match.play, moves.Next(), now), guarded=True)
        return self._moment.until(page, now, match.settings.animation, go_on)


class StarPodiumStage(Stage):
    """The last stage of touch alone: everybody with their stars, and a crown for each who has most."""

    def __init__(self, match: BraintopiaMatch, now: float, rematch: Callable[[], None]) -> None:
        self._match = match
        self._started = now
        self._rematch = rematch
        self._heralded = False

    def lasts(self) -> bool:
        return isinstance(self._match.state.phase, phases.Won)

    def update(self, now: float) -> None:
        if not self._heralded:
            self._heralded = True
            self._match.ask(Play(Sound.FANFARE))

    def page(self, now: float) -> Page:
        match, state = self._match, self._match.state
        counts = {player: stars(state, player) for player in state.present}
        places = tuple(
            PodiumPlace(
                match.badge(player),
                sum(other > count for other in counts.values()),
                _award(count).emoji,
                _award(count).words,
            )
            for player, count in counts.items()
        )
        page = ending_page(
            "braintopia-end",
            _title(match, state),
            Podium(_("And all with your eyes shut!"), places),
            [place.badge for place in places],
            Action("rematch", _("Rematch"), self._rematch, "🔁", guarded=True),
            match.ask,
            self._started if match.settings.animation else None,
            now,
        )
        return replace(page, music=Music.VICTORY, says=podium_lines(match, state))


def podium_lines(match: BraintopiaMatch, state: State) -> list[Line]:
    awards = (_award(stars(state, player)).spoken_of(match.badge(player).name) for player in state.present)
    best = winners(state)
    sharing = (
        [call(match.badge(player).name) for player in best] if 1 < len(best) < len(state.present) else []
    )
    return [Line(_title(match, state)), *sharing, *map(Line, awards)]


def _title(match: BraintopiaMatch, state: State) -> str:
    names = [match.badge(player).name for player in winners(state)]
    if state.practice:
        return _("Well felt, {name}!").format(name=names[0])
    if len(names) == 1:
        return _("{name} wins!").format(name=names[0])
    return _("You all win!") if len(names) == len(state.present) else _("A shared win!")


def _award(count: int) -> Award:
    if not count:
        return Award("🤚", _("Brave fingers"), _("{name} has brave fingers."))
    words = ngettext("{count} star", "{count} stars", count).format(count=count)
    spoken = _("{name} has a star.") if count == 1 else _("{name} has {detail} stars.")
    return Award("⭐", words, spoken, count)
