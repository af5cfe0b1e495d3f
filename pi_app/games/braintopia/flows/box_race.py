"""With the box's cards: from one verdict to the next buzz. The table can't see when a card is turned."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from pi_app.flows.examples import Example
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.requests import Play
from pi_app.games.braintopia.flows import box_examples
from pi_app.games.braintopia.flows.box_claim import claim_page
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.racing import Finish, covered_page
from pi_app.games.braintopia.lines import box, rounds
from pi_app.games.braintopia.views import RealCards
from pi_app.input.controls import Control
from pi_app.input.events import Down, Up
from pi_app.input.gestures import Gesture, Shown
from pi_app.input.race import PENALTY_SECONDS, Race
from pi_app.language import _
from pi_app.rules.braintopia import box_moves
from pi_app.rules.braintopia.box import box_delays, has_head_starts
from pi_app.rules.braintopia.box_phases import AwaitingCard, Chore
from pi_app.rules.braintopia.game import legal_moves
from pi_app.rules.braintopia.state import State
from pi_app.views.parts import Effect, Hint, Motion
from pi_app.views.sounds import Music, Sound
from pi_app.views.speech import Line
from pi_app.views.words.controls import seconds_words

# Longer than the penalty, so that whoever hammers is caught before the buzzers come alive.
DARK_SECONDS = PENALTY_SECONDS + 0.4


class BoxRaceStage(Stage):
    """The stage in which the buzzers are dark while the real cards are seen to, and then race.

    They come alive by themselves, unless the turn has to be timed or the game was `interrupted`.
    """

    def __init__(self, match: BraintopiaMatch, phase: AwaitingCard, now: float, interrupted: bool) -> None:
        self._match = match
        self._phase = phase
        self._interrupted = interrupted and phase.chore is not Chore.MAKE_STACK
        self._live = self._paused = False
        self._darken(now)
        self.finish: Finish | None = None

    def lasts(self) -> bool:
        return self._match.state.phase is self._phase

    def example(self) -> Example | None:
        if self._live:
            return None
        wanted = self._match.settings.wants_example
        return next(
            (each for each in box_examples.first_examples(self._match.state) if wanted(each.topic)), None
        )

    def pause(self, now: float) -> None:
        self._interrupted |= self._live or self._phase.chore is not Chore.MAKE_STACK
        self._live, self._paused = False, True

    def update(self, now: float) -> None:
        # The menu may have changed who races. An example hears no buzzer being let go.
        if self._paused or self.example():
            self._paused = False
            self._darken(now)

    def upcoming(self) -> Sequence[Page]:
        if self._live:
            return ()
        covers = (
            covered_page(self._match, None, player, lambda: None, hit=hit)
            for hit in (False, True)
            for player in self._delays
        )
        claims = (claim_page(cover, lambda right: None, lambda: None) for cover in covers)
        return [self._racing(self._waits()), *(replace(page, urgent=True) for page in claims)]

    def page(self, now: float) -> Page:
        match, race = self._match, self._race
        early = [player for player in self._delays if race.is_penalised(match.buzzer(player), now)]
        waits = self._waits()
        statuses = {player: waits[player] for player in waits if not race.is_live(match.buzzer(player), now)}
        statuses |= dict.fromkeys(early, _("Too early!"))
        page = self._racing(statuses, early, now) if self._live else self._dark(statuses, early, now)
        return replace(
            page,
            listen=partial(self._listen, now),
            refresh_at=race.next_change(now),
            lamps=frozenset(buzzer for buzzer in self._buzzers if race.is_live(buzzer, now)),
            turn=self._since,
        )

    @property
    def _buzzers(self) -> tuple[Control, ...]:
        return tuple(map(self._match.buzzer, self._delays))

    @property
    def _by_green(self) -> bool:
        return self._interrupted or waits_for_green(self._match.state, self._phase)

    def _darken(self, now: float) -> None:
        self._since = now
        self._delays = box_delays(self._match.state)
        self._race = Race({self._match.buzzer(player): wait for player, wait in self._delays.items()}, now)

    def _dark(self, statuses: Mapping[int, str], early: Collection[int], now: float) -> Page:
        match, phase, by_green = self._match, self._phase, self._by_green
        go = _("Press green as you turn the card") if by_green else _("Wait for the bell…")
        return Page(
            "box-ready",
            go,
            match.arena(self._cards(), statuses=statuses, locked=early),
            green=Action("turn", _("Turn the card"), self._go, guarded=True),
            white=self._challenge(now, guarded=True),
            timer=None if by_green else Timer(self._since + DARK_SECONDS, self._go, after_speech=True),
            motions=(Motion(Effect.PLAY, self._since),),
            music=self._music(),
            says=before_the_turn(match, match.state, phase, self._interrupted),
            buttons_say=(),
        )

    def _racing(self, statuses: Mapping[int, str], early: Collection[int] = (), now: float = 0) -> Page:
        match = self._match
        # Buzzers that come alive by themselves may do so before the chore is done.
        title, text = _("Turn the card, and race!"), self._cards().text
        if self._by_green:
            title, text = _("The card is turned: race!"), _("Buzz when you know")
        return Page(
            "box-race",
            title,
            match.arena(RealCards(None, text, live=True), statuses=statuses, locked=early),
            white=self._challenge(now, guarded=False),
            held_red=Action("nobody-knows", _("Nobody knows"), partial(self._pass, now)),
            hints=(Hint(self._buzzers, _("Buzz!")),),
            urgent=True,
            hushed=True,
            music=self._music(),
        )

    def _cards(self) -> RealCards:
        match, chore, player = self._match, self._phase.chore, self._phase.player
        if self._interrupted:
            return RealCards(None, " ".join(box.taking_stock()))
        badge = match.badge(player) if player in match.state.present and player is not None else None
        return RealCards(chore, box.chore_words(chore, bool(match.state.setup.challenges)), badge)

    def _challenge(self, now: float, guarded: bool) -> Action | None:
        move = box_moves.DrawChallenge()
        action = Action(
            "challenge", _("Touch challenge"), partial(self._match.play, move, now), guarded=guarded
        )
        return action if move in legal_moves(self._match.state) else None

    def _music(self) -> Music | None:
        state = self._match.state
        return Music.TENSION if any(map(state.is_at_match_point, state.racers)) else None

    def _waits(self) -> dict[int, str]:
        return {
            player: _("waits {time}").format(time=seconds_words(wait, 1))
            for player, wait in self._delays.items()
            if wait
        }

    def _go(self) -> None:
        self._live = True
        self._match.false_start = False
        self._match.ask(Play(Sound.COIN))

    def _pass(self, now: float) -> None:
        self._match.play(box_moves.PassCard(), now)
        self._match.ask(Play(Sound.LIGHTS_OUT))

    def _listen(self, now: float, gesture: Gesture) -> None:
        match, race = self._match, self._race
        players = {match.buzzer(player): player for player in match.state.present}
        match gesture:
            case Shown(at) if self._live and race.opened_at == inf:
                race.open(at)
            case Up(at, control):
                race.release(control, at)
            case Down(at, control) if race.press(control, at):
                self.finish = Finish(race, at)
                match.play(box_moves.Claim(players[control]), now)
                match.sound_buzz(players[control])
            case Down(at, control) if control in players:
                match.false_start |= self._live and race.is_penalised(control, at)
                match.ask(Play(Sound.EARLY))


def waits_for_green(state: State, phase: AwaitingCard) -> bool:
    """A wait counts from the turn, which only green can tell."""
    return phase.chore in (Chore.MAKE_STACK, Chore.WAIT_FOR_THE_TURN) or has_head_starts(state)


def before_the_turn(
    match: BraintopiaMatch, state: State, phase: AwaitingCard, interrupted: bool = False
) -> list[Line]:
    challenges, out = bool(state.setup.challenges), state.sitting_out
    name = "" if phase.player is None else match.badge(phase.player).name
    if interrupted:
        lines = list(map(Line, box.taking_stock()))
    else:
        lines = box.chore_lines(phase.chore, challenges, name)
    if out is not None and out in state.present:
        lines.append(rounds.sits_out(match.badge(out).name))
    if match.false_start:
        lines.append(rounds.false_start())
    elif any(box_delays(state).values()):
        lines.append(rounds.head_starts())
    if challenges and state.last_winner is not None:
        lines.append(box.how_to_call_a_challenge())
    if phase.chore is Chore.MAKE_STACK:
        lines.append(rounds.how_to_pass())
    by_green = interrupted or waits_for_green(state, phase)
    return [*lines, box.how_to_turn(by_green, as_usual=by_green == has_head_starts(state))]
