"""A race in which a rival buzzes too, and what is shown when it has."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from pi_app.flows.game_flow import Stage
from pi_app.flows.moment import Moment
from pi_app.flows.page import Action, Page, Timer
from pi_app.games.braintopia.flows.buzzed import CLOSE_RACE_SECONDS
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.moments import LINGER_SECONDS, MISS_SECONDS, Following, MomentStage
from pi_app.games.braintopia.flows.racing import RacingStage
from pi_app.games.braintopia.lines import rivals as lines
from pi_app.games.braintopia.lines import rounds
from pi_app.games.braintopia.rivals import rival_badge, rival_name, rival_panels
from pi_app.games.braintopia.views import CHEER_SECONDS, FUSES_AFTER, Arena, Centre, Cheer, Cover, Miss, Prize
from pi_app.games.braintopia.words import solved_card
from pi_app.input.controls import BUZZERS
from pi_app.input.events import Down
from pi_app.input.gestures import Gesture, Shown
from pi_app.language import _
from pi_app.puzzles.card import Puzzle, spec_of
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.duel import CLIMBER, plan_for
from pi_app.rules.braintopia.game import apply
from pi_app.rules.braintopia.setup import MOST_HELD
from pi_app.rules.braintopia.state import Duel, State
from pi_app.views.parts import Effect, Motion
from pi_app.views.sounds import Cue, Sound
from pi_app.views.words.controls import seconds_words

BUZZ_SECONDS = 1.2


class RivalRacingStage(RacingStage):
    """A race against the rival's time, which was drawn before the card was turned."""

    def __init__(self, match: BraintopiaMatch, puzzle: Puzzle, quiet: bool) -> None:
        super().__init__(match, puzzle, quiet)
        self._plan = plan_for(match.state, puzzle.kind)
        self._face_at = inf
        self.rival_buzzed_at: float | None = None

    def pause(self, now: float) -> None:
        super().pause(now)
        if isinstance(self._match.state.phase, phases.Racing):
            self._match.play(moves.BreakOff(max(0.0, now - self._face_at)), now)

    def page(self, now: float) -> Page:
        page = super().page(now)
        if page.name != "race":
            return page
        due = self._face_at + (self._plan.seconds if self._plan else inf)

        def buzz() -> None:
            self.rival_buzzed_at = due
            self._match.play(moves.RivalBuzz(), now)

        def listen(gesture: Gesture) -> None:
            if isinstance(gesture, Shown):
                self._face_at = min(self._face_at, gesture.at)
            # After a stall, a press that came too late is handled before the timer.
            if isinstance(gesture, Down) and gesture.at > due:
                buzz()
            elif page.listen:
                page.listen(gesture)

        if due == inf:
            return replace(page, listen=listen)
        thinking = (Motion(Effect.PLAY, self._face_at),)
        return replace(page, listen=listen, timer=Timer(due, buzz), motions=thinking)


class RivalBuzzStage(MomentStage):
    """The card under the rival's hand. A press that only just came second is told by how much."""

    def __init__(
        self, match: BraintopiaMatch, duel: Duel, buzzed_at: float, now: float, following: Following
    ) -> None:
        self._badge = rival_badge(duel.rival, match.badge(CLIMBER))
        self._buzzed_at = buzzed_at
        # A buzzer's own sound, which no player has.
        sound = BUZZERS[duel.rival.rung % len(BUZZERS)]
        super().__init__(
            match, Moment(now, BUZZ_SECONDS, match.ask, {0: sound}), self._cover(match), following
        )

    def _cover(self, match: BraintopiaMatch, margin: str = "") -> Page:
        name = self._badge.name
        return Page(
            "rival-buzz",
            _("{name} was first!").format(name=name),
            _arena(match, match.state, Cover(self._badge, _("Let me see…"), margin, hit=True)),
            listen=self._listen,
            says=[rounds.call(name)],
        )

    def _listen(self, gesture: Gesture) -> None:
        if not (isinstance(gesture, Down) and gesture.control is self._match.buzzer(CLIMBER)):
            return
        if (margin := gesture.at - self._buzzed_at) <= CLOSE_RACE_SECONDS:
            time = seconds_words(max(margin, 0.01))
            self._page = self._cover(
                self._match, _("{name}, by {time}").format(name=self._badge.name, time=time)
            )
            self._buzzed_at = -inf


class RivalAnswerStage(Stage):
    """The solution of a card that the rival has answered, until it has been `seen`."""

    def __init__(self, match: BraintopiaMatch, duel: Duel, phase: phases.RivalAnswered) -> None:
        self._match = match
        self._duel = duel
        self._phase = phase
        self.seen = False

    def lasts(self) -> bool:
        return self._match.state.phase is self._phase and not self.seen

    def page(self, now: float) -> Page:
        match, phase, rival = self._match, self._phase, self._duel.rival
        title = _("{name} got it right") if phase.right else _("{name} got it wrong!")
        return Page(
            "rival-answer",
            title.format(name=rival_name(rival)),
            _arena(match, match.state, solved_card(phase.puzzle, picked=True)),
            green=Action("next", _("Go on"), self._go_on, guarded=True),
            motions=match.motions,
            says=[
                lines.answered(rival, phase.right),
                rounds.solution_line(phase.puzzle),
                rounds.how_to_go_on(),
            ],
            buttons_say=(),
        )

    def upcoming(self) -> Sequence[Page]:
        return [outcome_stage(self._match, self._duel, 0, tuple).page(0)]

    def _go_on(self) -> None:
        self.seen = True


def outcome_stage(match: BraintopiaMatch, duel: Duel, now: float, following: Following) -> MomentStage:
    """What the next move will bring the rival: a card, a piece, or a card to sit out."""
    phase, after = match.state.phase, apply(match.state, moves.Next())[0]
    assert isinstance(phase, phases.RivalAnswered | phases.RivalUnopposed) and after.duel
    badge = rival_badge(duel.rival, match.badge(CLIMBER))
    if after.duel.sits_out:
        title = _("{name} sits out the next card").format(name=badge.name)
        body = _arena(match, after, Miss(badge, _("You have it all to yourself.")))
        moment = Moment(now, MISS_SECONDS, match.ask, {0: Sound.WRONG})
        return MomentStage(match, moment, Page("rival-miss", title, body, says=()), following)
    kind = phase.kind if isinstance(phase, phases.RivalUnopposed) else phase.puzzle.kind
    twin = duel.held.index(kind) if kind in duel.held else None
    given_up = duel.held[0] if twin is None and len(duel.held) == MOST_HELD else None
    cheers = [Cheer(spec_of(given_up).emoji, _("Given up"))] if given_up else []
    prize = Prize(badge, kind, twin, tuple(cheers))
    title = _("{name} wins the card!") if twin is None else _("{name} wins a piece!")
    says, body = lines.on_a_card(duel, after.duel, given_up), _arena(match, after, prize)
    if isinstance(phase, phases.RivalUnopposed):
        title, says = _("{name} gets the next card"), [lines.unopposed(duel.rival), *says]
        own, rival = body.panels
        body = replace(body, panels=(replace(own, out=True, status=_("sitting out")), rival))
    sounds: dict[float, Cue] = {0: Sound.COIN} if twin is None else {0: Sound.COIN, FUSES_AFTER: Sound.PIECE}
    moment = Moment(now, prize.lands_after + len(cheers) * CHEER_SECONDS + LINGER_SECONDS, match.ask, sounds)
    return MomentStage(
        match, moment, Page("rival-prize", title.format(name=badge.name), body, says=says), following
    )


def _arena(match: BraintopiaMatch, state: State, centre: Centre) -> Arena:
    """With the rival marked, and as it stands in that state."""
    arena = match.arena(centre)
    return replace(arena, panels=(arena.panels[CLIMBER], *rival_panels(state, match.badge(CLIMBER), True)))
