"""The winner, and everybody's award."""

from collections.abc import Callable
from dataclasses import replace

from pi_app.flows.celebration import ending_page
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Play
from pi_app.games.braintopia.awards import awards
from pi_app.games.braintopia.flows import script
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.lines import rounds
from pi_app.games.braintopia.words import ending_words
from pi_app.language import _, current_language
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.picking import earns_the_crown
from pi_app.views.general import Podium, PodiumPlace
from pi_app.views.sounds import Music, Sound


class WinnerStage(Stage):
    """The last stage: the winner, and everybody's award."""

    def __init__(self, match: BraintopiaMatch, winner: int, now: float, rematch: Callable[[], None]) -> None:
        self._match = match
        self._winner = winner
        self._started = now
        self._rematch = rematch
        self._heralded = False
        self._wins = match.context.records().wins.get(match.game.seats[winner].person.id, 0)
        self._awards, self._awarded_in = awards(match.state), current_language()

    def lasts(self) -> bool:
        return isinstance(self._match.state.phase, phases.Won)

    def update(self, now: float) -> None:
        if self._awarded_in != current_language():
            self._awards, self._awarded_in = awards(self._match.state), current_language()
        if not self._heralded:
            self._heralded = True
            self._match.ask(Play(Sound.FANFARE))

    def page(self, now: float) -> Page:
        match = self._match
        state, name, given = match.state, match.badge(self._winner).name, self._awards
        scores = {
            index: (state.players[index].pieces, len(state.players[index].held)) for index in state.present
        }
        standings = tuple(
            PodiumPlace(
                match.badge(index),
                sum(other > score for other in scores.values()),
                given[index].emoji,
                given[index].words,
            )
            for index, score in scores.items()
        )
        title, text = ending_words(
            name, state, self._winner, match.leaves_no_record(self._winner), self._wins
        )
        lively = match.settings.animation
        page = ending_page(
            "braintopia-end",
            title,
            Podium(text, standings, earns_the_crown(state, self._winner)),
            [each.badge for each in standings],
            Action("rematch", _("Rematch"), self._rematch, "🔁", guarded=True, says=[rounds.rematch()]),
            match.ask,
            self._started if lively else None,
            now,
        )
        return replace(
            page, music=Music.VICTORY, says=script.podium(match, state, self._winner, self._wins, given)
        )
