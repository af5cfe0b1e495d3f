"""The winner, and what each player was best at."""

from collections.abc import Callable

from pi_app.flows.celebration import ending_page
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.words import kind_name
from pi_app.language import _, ngettext
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.state import Player
from pi_app.views.general import FinalResults, PlayerResult
from pi_app.views.words.controls import seconds_words


class WinnerStage(Stage):
    """The last stage: the winner, and what each player was best at."""

    def __init__(self, match: BraintopiaMatch, winner: int, now: float, rematch: Callable[[], None]) -> None:
        self._match = match
        self._winner = winner
        self._started = now
        self._rematch = rematch
        self._wins = match.context.records().wins.get(match.game.seats[winner].person.id, 0)

    def lasts(self) -> bool:
        return isinstance(self._match.state.phase, phases.Won)

    def page(self, now: float) -> Page:
        match = self._match
        players, name = match.state.players, match.badge(self._winner).name
        standings = tuple(
            PlayerResult(
                match.badge(index), _highlights(players[index]), index == self._winner, players[index].pieces
            )
            for index in match.state.present
        )
        title = _("Well practised, {name}!") if match.state.practice else _("{name} wins!")
        if match.game.seats[self._winner].person.guest:
            text = _("Guests keep no records.")
        elif match.state.practice:
            text = _("Your best times are under Settings, People.")
        else:
            text = ngettext(
                "The first win at this table.", "That makes {count} wins at this table.", self._wins
            )
        lively = match.settings.animation
        return ending_page(
            "braintopia-end",
            title.format(name=name),
            FinalResults(text.format(count=self._wins), standings),
            [each.badge for each in standings],
            Action("rematch", _("Rematch"), self._rematch, "🔁", guarded=True),
            match.ask,
            self._started if lively else None,
            now,
        )


def _highlights(player: Player) -> tuple[str, ...]:
    won = [tally for tally in player.tallies if tally.right]
    if not won:
        return (_("Better luck next time"),)
    best = max(won, key=lambda tally: (tally.right, -tally.wrong))
    lines = [_("Best at: {test}").format(test=kind_name(best.kind))]
    if times := [tally.fastest for tally in won if tally.fastest is not None]:
        lines.append(_("Fastest: {time}").format(time=seconds_words(min(times))))
    return tuple(lines)
