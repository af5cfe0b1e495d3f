"""The instant after the first buzz: the cover takes its hit, and whoever came second is timed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Page, Timer
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.racing import Finish, covered_page
from pi_app.games.braintopia.lines import rounds
from pi_app.input.events import Down
from pi_app.input.gestures import Gesture, Shown
from pi_app.language import _
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia import phases
from pi_app.views.parts import Effect, Motion
from pi_app.views.speech import Line
from pi_app.views.words.controls import seconds_words

CLOSE_RACE_SECONDS = 0.5
# A margin that the host remarks on.
WHISKER_SECONDS = 0.05
DEAD_HEAT_SECONDS = 0.0001
SECONDS_COVERED = 1.2
SECONDS_COVERED_ALONE = 0.6


class CoveredCard:
    """The card under the first player's hand.

    A real card has no `kind` yet. With no `finish`, the game has been resumed.
    """

    def __init__(self, match: BraintopiaMatch, kind: Kind | None, player: int, finish: Finish | None) -> None:
        self._match = match
        self._kind = kind
        self._player = player
        self._finish = finish
        self._margin = ""
        self._hit: tuple[Motion, ...] = ()
        self.remark: list[Line] = []

    def forget_the_margin(self) -> None:
        self._margin, self.remark = "", []

    def page(self, now: float, uncover: Callable[[], None]) -> Page:
        plain = self._finish is not None and not self._hit
        page = replace(
            covered_page(self._match, self._kind, self._player, uncover, self._margin, hit=not plain),
            listen=self._listen,
            motions=self._hit,
            buttons_say=(),
        )
        if self._finish and now < (race_over := self._finish.at + CLOSE_RACE_SECONDS):
            # The runner-up's key is timed as exactly as the winner's.
            return replace(page, urgent=True, refresh_at=race_over)
        return page

    def _listen(self, gesture: Gesture) -> None:
        if isinstance(gesture, Shown) and self._finish and not self._hit:
            self._hit = (Motion(Effect.PLAY, gesture.at),)
        self._time_the_runner_up(gesture)

    def _time_the_runner_up(self, gesture: Gesture) -> None:
        finish, player = self._finish, self._player
        if not (finish and isinstance(gesture, Down)) or gesture.control is self._match.buzzer(player):
            return
        margin = gesture.at - finish.at
        if margin <= CLOSE_RACE_SECONDS and finish.race.is_live(gesture.control, gesture.at):
            name = self._match.badge(player).name
            places = 2 if margin >= 0.01 else 3 if margin >= 0.001 else 4
            words = (
                _("{name}, by {time}")
                if margin >= DEAD_HEAT_SECONDS
                else _("A dead heat! {name} won the toss")
            )
            self._margin = words.format(name=name, time=seconds_words(margin, places))
            if margin < DEAD_HEAT_SECONDS:
                self.remark = [rounds.dead_heat()]
            # Chatter would drive the pictures out of the winner's head.
            elif margin < WHISKER_SECONDS and self._kind is not Kind.MEMORY:
                self.remark = [rounds.close_race()]
            self._finish = None


class BuzzedStage(Stage):
    """The stage between the buzz and the options, so that a second slap of the buzzer moves no cursor."""

    def __init__(
        self, match: BraintopiaMatch, phase: phases.Picking, finish: Finish, options: Callable[[], Page]
    ) -> None:
        self._match = match
        self._phase = phase
        self._options = options
        self._card = CoveredCard(match, phase.puzzle.kind, phase.player, finish)
        self._ends_at = finish.at + (SECONDS_COVERED_ALONE if match.state.practice else SECONDS_COVERED)
        self._over = False
        self.interrupted = False

    def lasts(self) -> bool:
        return not (self._over or self.interrupted)

    def pause(self, now: float) -> None:
        self.interrupted = True

    def upcoming(self) -> Sequence[Page]:
        return [self._options()]

    def page(self, now: float) -> Page:
        name = rounds.call(self._match.badge(self._phase.player).name)
        return replace(
            self._card.page(now, lambda: None),
            says=[] if self._match.state.practice else [name, *self._card.remark],
            timer=Timer(self._ends_at, self._end, after_speech=True),
        )

    def _end(self) -> None:
        self._over = True
