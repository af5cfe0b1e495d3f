"""Picks the stages that a rival adds to a game, or makes different."""

from collections.abc import Callable, Iterator

from pi_app.flows.game_flow import Stage
from pi_app.flows.moment import Moment
from pi_app.flows.page import Page
from pi_app.games.braintopia.flows.ladder import FlowOf
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.moments import Following, MomentStage
from pi_app.games.braintopia.flows.rival_ending import RivalEndingStage
from pi_app.games.braintopia.flows.rival_race import (
    RivalAnswerStage,
    RivalBuzzStage,
    RivalRacingStage,
    outcome_stage,
)
from pi_app.games.braintopia.lines import rivals as lines
from pi_app.games.braintopia.lines import rounds
from pi_app.games.braintopia.rival_views import FaceOff
from pi_app.games.braintopia.rivals import CHARACTERS, rival_badge, rival_name
from pi_app.games.braintopia.views import Prompt
from pi_app.language import _
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.duel import CLIMBER
from pi_app.rules.braintopia.ladder import Rival
from pi_app.views.sounds import Sound
from pi_app.views.speech import Line, sentences

GREETING_SECONDS = 2.6
FAREWELL_SECONDS = 2.6


class Rivalry:
    """The rival's part in a game's flow. In a game that has none, it has no stage to offer."""

    def __init__(self, match: BraintopiaMatch, flow_of: FlowOf, rematch: Callable[[], None]) -> None:
        self._match = match
        self._flow_of = flow_of
        self._rematch = rematch
        # Who was there at the last stage, to notice its going.
        self._rival = match.state.duel.rival if match.state.duel else None

    def next_stage(
        self, before: Stage | None, now: float, resumed: bool, following: Following
    ) -> Stage | None:
        """As `stage_of_phase`, with the moments between the phases, and the moves that need no press."""
        match, duel, phase = self._match, self._match.state.duel, self._match.state.phase
        gone, self._rival = self._rival, duel.rival if duel else None
        if duel is None:
            return self._farewell(gone, now, following) if gone else None
        if before is None and not resumed:
            return self._greeting(duel.rival, now, following)
        if isinstance(before, RivalRacingStage) and before.rival_buzzed_at is not None:
            return RivalBuzzStage(match, duel, before.rival_buzzed_at, now, following)
        if isinstance(phase, phases.RivalUnopposed) or (isinstance(before, RivalAnswerStage) and before.seen):
            stage = outcome_stage(match, duel, now, following)
            match.play(moves.Next(), now)
            return stage
        if isinstance(phase, phases.Racing):
            # A pause would have said so: the table was switched off in the middle of the race.
            match.play(moves.BreakOff(None), now)
        elif isinstance(phase, phases.RivalAnswered):
            match.flip(now)
        return self.stage_of_phase(before, now)

    def stage_of_phase(self, before: Stage | None, now: float) -> Stage | None:
        match, duel = self._match, self._match.state.duel
        if duel is None:
            return None
        match phase := match.state.phase:
            case phases.FaceDown(puzzle) | phases.Racing(puzzle):
                return RivalRacingStage(
                    match, puzzle, isinstance(before, MomentStage) and before.moment.skipped
                )
            case phases.RivalAnswered():
                return RivalAnswerStage(match, duel, phase)
            case phases.RivalUnopposed():
                return outcome_stage(match, duel, now, tuple)
            case phases.Won() | phases.RivalWon():
                return RivalEndingStage(match, duel, now, self._flow_of, self._rematch)
        return None

    def lines_ahead(self) -> Iterator[Line]:
        if duel := self._match.state.duel:
            rival, character = duel.rival, CHARACTERS[duel.rival]
            yield from (
                rounds.call(rival_name(rival)),
                lines.answered(rival, True),
                lines.answered(rival, False),
            )
            yield from (lines.unopposed(rival), Line(_(character.gloats)))
            yield from sentences(_(character.beaten), _(character.consoles))

    def _greeting(self, rival: Rival, now: float, following: Following) -> Stage:
        match, climber = self._match, self._match.badge(CLIMBER)
        badge = rival_badge(rival, climber)
        title = _("{name} against {rival}").format(name=climber.name, rival=badge.name)
        body = FaceOff(climber, badge, _("The first to complete their brain wins."))
        page = Page("rival-greeting", title, body, says=[Line(f"{title}!")])
        return MomentStage(
            match, Moment(now, GREETING_SECONDS, match.ask, {0: Sound.NEW_ROUND}), page, following
        )

    def _farewell(self, rival: Rival, now: float, following: Following) -> Stage:
        match = self._match
        title = _("{name} makes room").format(name=rival_name(rival))
        text = _("The ladder can wait. This game is yours now.")
        body = match.arena(Prompt(CHARACTERS[rival].emoji, text))
        page = Page("rival-leaves", title, body, says=sentences(title, text))
        return MomentStage(
            match, Moment(now, FAREWELL_SECONDS, match.ask, {0: Sound.ARRIVAL}), page, following
        )
