"""From the back of a card to the first buzz."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from math import inf

from pi_app.flows.examples import Example
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.requests import Play
from pi_app.games.braintopia.flows import examples, script
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.views import CardBack, CardFace, Cover
from pi_app.games.braintopia.words import kind_name, task
from pi_app.input.controls import Control
from pi_app.input.events import Down, Up
from pi_app.input.gestures import Gesture, Shown
from pi_app.input.race import Race
from pi_app.language import _
from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.coordination import CoordinationFace
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.head_start import delays
from pi_app.views.parts import Hint
from pi_app.views.sounds import Music, Sound
from pi_app.views.words.controls import seconds_words

SUSPENSE_SECONDS = (1.0, 2.5)


@dataclass(frozen=True, slots=True)
class Finish:
    """The race that was just won, and when, for timing whoever comes second."""

    race: Race
    at: float


class RacingStage(Stage):
    """The stage from a card's back to the first buzz.

    Those who have skipped a moment to get here have been `quiet` already, and may turn the card at once.
    """

    def __init__(self, match: BraintopiaMatch, puzzle: Puzzle, quiet: bool) -> None:
        self._match = match
        self._puzzle = puzzle
        self._race: Race | None = None
        # None once the face is up.
        self._face_due: float | None = None
        # After a pause the face is known already, so the time taken means nothing.
        self._interrupted = isinstance(match.state.phase, phases.Racing)
        self._delays = delays(match.state)
        self._best = (
            match.best_time(match.state.present[0], puzzle, match.state) if match.state.practice else None
        )
        self._quiet = quiet and not self.example()
        self.finish: Finish | None = None

    def lasts(self) -> bool:
        phase = self._match.state.phase
        return isinstance(phase, phases.FaceDown | phases.Racing) and phase.puzzle is self._puzzle

    def example(self) -> Example | None:
        if self._race:
            return None
        settings = self._match.settings
        for general in examples.general_examples(self._match.state):
            if settings.wants_example(general.topic):
                return general
        for puzzle in self._puzzles:
            if settings.wants_example(examples.card_topic(puzzle.kind, puzzle.level)):
                picked = self._match.state.table_judges(puzzle.kind)
                return examples.card_example(puzzle.kind, puzzle.level, settings.colour_blind, picked)
        return None

    def pause(self, now: float) -> None:
        self._interrupted |= self._race is not None and self._face_due is None
        self._race, self._quiet = None, False

    def upcoming(self) -> Sequence[Page]:
        """Asked for during the suspense, when the pages look just as they will."""
        if self._face_due is None:
            return ()
        match, lanes = self._match, self._match.state.lanes
        faces = [self._racing(self._waits(), wait) for wait in sorted({0.0, *(lane.wait for lane in lanes)})]
        covered = [covered_page(match, self._puzzle.kind, player, lambda: None) for player in self._delays]
        hit = [
            covered_page(match, self._puzzle.kind, player, lambda: None, hit=True) for player in self._delays
        ]
        return [*faces, *(replace(page, urgent=True) for page in (*covered, *hit))]

    def page(self, now: float) -> Page:
        match, race = self._match, self._race
        if race is None:
            return self._back(now)
        early = {
            player: _("Too early!") for player in self._delays if race.is_penalised(match.buzzer(player), now)
        }
        waits = {
            player: said
            for player, said in self._waits().items()
            if not race.is_live(match.buzzer(player), now)
        }
        statuses = {**waits, **early}
        page = replace(
            self._racing(statuses, self._longest_wait_over(race, now), now, early),
            listen=lambda gesture: self._listen(race, gesture, now),
            refresh_at=race.next_change(now),
            lamps=frozenset(buzzer for buzzer in self._buzzers if race.is_live(buzzer, now)),
        )
        if self._face_due is None:
            return page
        return replace(
            page,
            name="get-ready",
            body=match.arena(
                match.table(lambda _puzzle: Cover(None, _("Get ready…")), self._puzzle),
                statuses=statuses,
                locked=early,
            ),
            held_red=None,
            hints=(Hint(self._buzzers, _("Don't buzz yet")),),
            timer=Timer(self._face_due, self._show_face),
            motions=match.motions,
        )

    @property
    def _buzzers(self) -> tuple[Control, ...]:
        return tuple(map(self._match.buzzer, self._delays))

    @property
    def _puzzles(self) -> list[Puzzle]:
        return [lane.puzzle for lane in self._match.state.lanes] or [self._puzzle]

    def _longest_wait_over(self, race: Race, now: float) -> float:
        # The very sum that brings a buzzer alive, so that its face appears with it.
        return max((wait for wait in self._delays.values() if now >= race.opened_at + wait), default=0.0)

    def _racing(
        self, statuses: dict[int, str], waited: float, now: float = 0, early: Collection[int] = ()
    ) -> Page:
        faces = self._match.table(lambda puzzle: CardFace(puzzle.face), self._puzzle, waited)
        no_idea = _("No idea") if self._match.state.duel else _("Nobody knows")
        return Page(
            "race",
            self._task(),
            self._match.arena(faces, statuses=statuses, locked=early),
            held_red=Action("nobody-knows", no_idea, lambda: self._pass(now)),
            hints=(Hint(self._buzzers, _("Buzz when you know")),),
            urgent=True,
            hushed=True,
            music=self._music(),
        )

    def _back(self, now: float) -> Page:
        statuses, first = self._waits(), self._match.state.present[0]
        if self._best is not None:
            statuses[first] = _("Best: {time}").format(time=seconds_words(self._best))
        elif self._match.state.practice and self._match.state.is_timed(self._puzzle.kind):
            statuses[first] = _("No time yet")
        go_on = Action("turn", _("Turn the card"), lambda: self._turn(now), guarded=not self._quiet)
        return Page(
            "card-back",
            self._task(),
            self._match.arena(self._match.table(_back_of, self._puzzle), statuses=statuses),
            green=go_on,
            music=self._music(),
            says=script.card_back(self._match, self._puzzle),
            buttons_say=(),
            turn=self._puzzle,
        )

    def _music(self) -> Music | None:
        return Music.TENSION if script.could_decide(self._match.state, self._puzzle.kind) else None

    def _task(self) -> str:
        tasks = {task(puzzle.kind, puzzle.level) for puzzle in self._puzzles}
        return tasks.pop() if len(tasks) == 1 else kind_name(self._puzzle.kind)

    def _waits(self) -> dict[int, str]:
        """Head starts are told. What evens out an even race never is."""
        return {
            player: _("waits {time}").format(time=seconds_words(delay, 1))
            for player, delay in self._delays.items()
            if delay and not self._match.state.lanes
        }

    def _turn(self, now: float) -> None:
        match = self._match
        if isinstance(match.state.phase, phases.FaceDown):
            match.play(moves.TurnCard(), now)
        match.flip(now)
        match.false_start = False
        self._race = Race({match.buzzer(player): delay for player, delay in self._delays.items()}, now)
        self._face_due = now + match.context.random.uniform(*SUSPENSE_SECONDS)

    def _show_face(self) -> None:
        self._face_due = None

    def _pass(self, now: float) -> None:
        self._match.play(moves.NobodyKnows(), now)
        self._match.flip(now)

    def _listen(self, race: Race, gesture: Gesture, now: float) -> None:
        match = self._match
        players = {match.buzzer(player): player for player in self._delays}
        sitting_out = [match.buzzer(player) for player in match.state.present if player not in self._delays]
        match gesture:
            case Shown(at) if self._face_due is None and race.opened_at == inf:
                race.open(at)
            case Up(at, control):
                race.release(control, at)
            case Down(at, control) if race.press(control, at):
                lane = match.state.lane_of(players[control])
                face_at = race.opened_at + (lane.wait if lane else 0)
                seconds = None if self._interrupted else round(at - face_at, 3)
                self.finish = Finish(race, at)
                match.play(moves.Buzz(players[control], seconds), now)
                match.sound_buzz(players[control])
            case Down(at, control) if race.is_penalised(control, at) or control in sitting_out:
                match.false_start |= control not in sitting_out
                match.ask(Play(Sound.EARLY))


def _back_of(puzzle: Puzzle) -> CardBack:
    face = puzzle.face
    # Of a Coordination face, the back may know only the colours of the hands.
    hands = replace(face, badge=face.left, touches=()) if isinstance(face, CoordinationFace) else None
    return CardBack(puzzle.kind, hands)


def covered_page(
    match: BraintopiaMatch,
    kind: Kind | None,
    player: int,
    uncover: Callable[[], None],
    footnote: str = "",
    hit: bool = False,
) -> Page:
    badge = match.badge(player)
    cue = _("Hold your pose") if kind is Kind.COORDINATION else _("Say your answer aloud")
    if kind is None:
        cue = _("Cover the card, and answer")
    title = _("{name} was first!") if len(match.state.racers) > 1 else _("Over to you, {name}!")
    picks = kind is not None and match.state.table_judges(kind)
    if isinstance(match.state.phase, phases.Answering | phases.Picking):
        # A coming or going since the buzz changes the judge only for the next card.
        picks = isinstance(match.state.phase, phases.Picking)
    return Page(
        "buzzed" if picks else "answering",
        title.format(name=badge.name),
        match.arena(
            Cover(badge, _("Pick your answer") if picks else cue, footnote, hit),
            marked=player if hit else None,
        ),
        green=None if picks else Action("uncover", _("Show the solution"), uncover, guarded=True),
        lamps=frozenset([match.buzzer(player)]),
        # Everyone must hear the answer.
        music=Music.SILENCE,
    )
