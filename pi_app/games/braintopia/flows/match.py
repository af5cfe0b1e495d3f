"""A game of Braintopia as its stages see it: moves go in, and sounds, motion and panels follow."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from math import inf

from pi_app.family.settings import Settings
from pi_app.flows.flow import Flow
from pi_app.flows.page import Timer
from pi_app.flows.requests import Play
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.rivals import rival_panels
from pi_app.games.braintopia.session import BraintopiaSession
from pi_app.games.braintopia.touch_cards import TouchCards
from pi_app.games.braintopia.views import (
    Arena,
    Centre,
    Cover,
    LaneSide,
    LaneView,
    Panel,
    SideBySide,
    Stars,
)
from pi_app.games.braintopia.words import task
from pi_app.input.controls import Control
from pi_app.language import _
from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.events import GameWon, Missed
from pi_app.rules.braintopia.moves import Move, Next, Verdict
from pi_app.rules.braintopia.setup import MOST_HELD, Variant
from pi_app.rules.braintopia.state import State
from pi_app.rules.braintopia.touch_only import stars, turns_each, turns_left
from pi_app.views.parts import Badge, Effect, Motion
from pi_app.views.sounds import Sound
from pi_app.views.speech import Line
from pi_app.views.words.people import badge_for, portrait_of

SHOWN_STREAK = 3


@dataclass(frozen=True, slots=True)
class FreshVerdict:
    """A verdict that has not had its moment yet, and the state `before` it."""

    judged: phases.Judging
    right: bool
    before: State


def as_judging(picked: phases.Picked) -> phases.Judging:
    """A verdict has the same moment, whoever gave it."""
    return phases.Judging(picked.puzzle, picked.player, picked.seconds)


class BraintopiaMatch:
    """A session as its stages see it: moves go in, and sounds, motion and panels follow."""

    def __init__(self, game: BraintopiaSession, context: BraintopiaContext, flow: Flow) -> None:
        self.game = game
        self.context = context
        self.ask = flow.ask
        self._flow = flow
        self._records = context.records()
        self.motions: tuple[Motion, ...] = ()
        self.verdict: FreshVerdict | None = None
        # Whether somebody buzzed too early in the last race, when the host could not say so.
        self.false_start = False

    @property
    def hosted(self) -> bool:
        return self._flow.hosted

    @property
    def touch_only(self) -> bool:
        return self.state.setup.variant is Variant.TOUCH

    @property
    def reads_touch_cards(self) -> bool:
        return self.context.has_reader() and any(map(self.cards.has_sticker, self.state.setup.touch_cards))

    @property
    def cards(self) -> TouchCards:
        return self.context.cards

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def settings(self) -> Settings:
        return self.context.household.settings.value

    def badge(self, player: int) -> Badge:
        return badge_for(self.game.seats[player], self.context.household.roster)

    def buzzer(self, player: int) -> Control:
        buzzer = self.game.seats[player].buzzer
        assert buzzer is not None, "only the quiz seats players without a buzzer"
        return buzzer

    def sound_buzz(self, player: int) -> None:
        self.ask(Play(portrait_of(self.badge(player)) or self.buzzer(player)))

    def said_at(self, lines: Iterable[Line]) -> float:
        """As `Flow.first_said_at`, of the last of them."""
        return max(map(self._flow.first_said_at, lines), default=-inf)

    def once_said(self, lines: Iterable[Line], run: Callable[[], object]) -> Timer:
        """For when the host has finished these lines of the page, whatever it goes on to say."""
        at = self.said_at(lines)
        return Timer(at, run, after_speech=at == -inf)

    def play(self, move: Move, now: float) -> None:
        before = self.state
        events = self.game.play(move)
        self.motions = ()
        if isinstance(before.phase, phases.Judging) and isinstance(move, Verdict):
            self.verdict = FreshVerdict(before.phase, move.right, before)
        elif isinstance(before.phase, phases.Picked) and isinstance(move, Next):
            self.verdict = FreshVerdict(as_judging(before.phase), before.phase.right, before)
        elif events and not (isinstance(events[-1], GameWon) or self.touch_only):
            self.motions = (Motion(Effect.PLAY, now),)
            self.ask(Play(Sound.WRONG if isinstance(events[-1], Missed) else Sound.PIECE))

    def best_time(self, player: int, puzzle: Puzzle, state: State) -> float | None:
        return self.best_at(player, puzzle.kind, puzzle.level, state)

    def best_at(self, player: int, kind: Kind, level: Level, state: State) -> float | None:
        """In the game so far, or an earlier one. There is none to beat where no time would count."""
        if not state.is_timed(kind):
            return None
        earlier = self._records.best(self.game.seats[player].person.id, kind, level)
        today = (
            tally.fastest
            for tally in state.players[player].tallies
            if (tally.kind, state.level_of(tally)) == (kind, level)
        )
        return min((time for time in (earlier, *today) if time is not None), default=None)

    def is_a_record(self, judged: phases.Judging, before: State) -> bool:
        best = self.best_time(judged.player, judged.puzzle, before)
        return best is not None and judged.seconds is not None and judged.seconds < best

    def wins_with_this(self, player: int) -> int:
        return self._records.wins.get(self.game.seats[player].person.id, 0) + 1

    def leaves_no_record(self, winner: int) -> bool:
        return self.game.seats[winner].person.guest

    def reread_records(self) -> None:
        """Those of a resumed game hold its own times, which an undo may take back."""
        self._records = self.context.records()

    def flip(self, now: float) -> None:
        self.motions += (Motion(Effect.FLIP, now),)

    def table(
        self, side_of: Callable[[Puzzle], LaneSide], puzzle: Puzzle, shown_after: float = inf
    ) -> Centre:
        """The card in play: alone, or in an even race its faces side by side.

        A face that has longer to wait than `shown_after` is still blank.
        """
        lanes = sorted(self.state.lanes, key=lambda lane: min(map(self.buzzer, lane.players)))
        if len(lanes) < 2:
            return side_of(puzzle)
        tasks = [task(lane.puzzle.kind, lane.puzzle.level) for lane in lanes]
        return SideBySide(
            tuple(
                LaneView(
                    side_of(lane.puzzle) if lane.wait <= shown_after else Cover(None, _("Get ready…")),
                    tuple(self.badge(player).key for player in sorted(lane.players, key=self.buzzer)),
                    own_task if len(set(tasks)) > 1 else "",
                )
                for lane, own_task in zip(lanes, tasks, strict=True)
            )
        )

    def arena(
        self,
        centre: Centre,
        marked: int | None = None,
        statuses: Mapping[int, str] | None = None,
        locked: Collection[int] = (),
        touch: bool = False,
    ) -> Arena:
        state = self.state
        out = set(state.present) - set(state.racers)
        said = dict.fromkeys(out, _("sitting out"))
        said |= statuses or {}
        panels = tuple(
            Panel(
                self.badge(index),
                state.players[index].pieces,
                state.players[index].held[:MOST_HELD],
                said.get(index, ""),
                out=index in out or index in locked,
                marked=index == marked,
                streak=streak if (streak := state.players[index].streak) >= SHOWN_STREAK else 0,
                match_point=state.is_at_match_point(index),
                stars=Stars(stars(state, index), turns_left(state, index), turns_each(state))
                if self.touch_only
                else None,
            )
            for index in sorted(state.present, key=self.buzzer)
        )
        return Arena((*panels, *rival_panels(state, panels[0].badge)), centre, touch)
