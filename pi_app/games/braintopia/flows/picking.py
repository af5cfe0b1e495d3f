"""Where the table judges: from the buzz, through the pick, to the solution beside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pi_app.family.people import Age, Person
from pi_app.flows.countdown import Countdown
from pi_app.flows.game_flow import Stage
from pi_app.flows.moment import in_motion
from pi_app.flows.page import NO_CHOICE, Action, Page, Timer
from pi_app.flows.requests import Play
from pi_app.games.braintopia.flows.buzzed import BuzzedStage
from pi_app.games.braintopia.flows.match import BraintopiaMatch, as_judging
from pi_app.games.braintopia.flows.moments import prize_for, prize_page
from pi_app.games.braintopia.flows.racing import RacingStage
from pi_app.games.braintopia.lines import picking, rounds
from pi_app.games.braintopia.views import Comparison, Cover, JudgedPick, OptionGrid, OptionTile
from pi_app.games.braintopia.words import solved_card
from pi_app.language import _
from pi_app.puzzles.choices import Choices
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.picking import picking_moves
from pi_app.views.sounds import Music, Sound
from pi_app.views.words.controls import seconds_words

SECONDS_TO_LOOK = 4
SECONDS_AN_OPTION = 1
SECONDS_A_PICK = 2
SMALL_CHILD_FACTOR = 2
TICKING_SECONDS = 3
# A right pick needs no study, so its prize follows by itself.
SECONDS_TO_ADMIRE = 1.8
MOST_IN_A_ROW = 7


def seconds_to_pick(choices: Choices, person: Person) -> int:
    """Enough to tap through all the options and hold for each pick, but little to think with."""
    seconds = SECONDS_TO_LOOK + SECONDS_AN_OPTION * len(choices.options) + SECONDS_A_PICK * choices.count
    return seconds * (SMALL_CHILD_FACTOR if person.age is Age.SMALL or not person.reads else 1)


class PickingStage(Stage):
    """The stage in which the card stays covered, and the player picks against the clock."""

    def __init__(self, match: BraintopiaMatch, phase: phases.Picking, now: float, resumed: bool) -> None:
        self._match = match
        self._phase = phase
        self._choices = phase.choices
        self._says = picking.how_to_pick(self._choices)
        person = match.context.household.roster.current(match.game.seats[phase.player].person)
        self._countdown = Countdown(
            match.settings.clock(seconds_to_pick(self._choices, person)),
            partial(match.play, moves.TimeUp(), now),
            partial(match.ask, Play(Sound.TICK)),
            TICKING_SECONDS,
        )
        self._announcing = False
        self.gave_up = False
        if not resumed:
            self._begin(now)

    def lasts(self) -> bool:
        phase = self._match.state.phase
        return isinstance(phase, phases.Picking) and phase.puzzle is self._phase.puzzle

    def update(self, now: float) -> None:
        assert isinstance(self._match.state.phase, phases.Picking)
        self._phase = self._match.state.phase

    def pause(self, now: float) -> None:
        self._announcing = False
        self._countdown.pause(now)

    def upcoming(self) -> Sequence[Page]:
        phase = self._phase
        unpicked = phases.Picked(phase.puzzle, phase.player, phase.seconds, phase.choices, (), False)
        return [Page("picked", "", self._match.arena(_comparison(self._match, unpicked)))]

    def page(self, now: float) -> Page:
        match, phase, count = self._match, self._phase, self._choices.count
        badge = match.badge(phase.player)
        if not (self._countdown.running or self._announcing):
            return Page(
                "picking-paused",
                _("Over to you, {name}!").format(name=badge.name),
                match.arena(Cover(badge, _("Paused"), hit=True), marked=phase.player),
                green=Action("start", _("Start the clock"), partial(self._begin, now), guarded=True),
                says=[picking.paused()],
                buttons_say=(),
            )
        tiles = self._tiles()
        *picks, no_idea = picking_moves(phase)
        choices = [
            Action(
                option_key(at),
                tile.option.words(),
                partial(match.play, move, now),
                says=picking.option(tile.option, tile.picked),
            )
            for at, (tile, move) in enumerate(zip(tiles, picks, strict=True))
        ]
        choices.append(
            Action("no-idea", _("No idea"), partial(self._give_up, no_idea, now), "❓", guarded=True)
        )
        return Page(
            "picking",
            _title(self._choices).format(name=badge.name, count=count),
            OptionGrid(
                _row_length(self._choices),
                badge=badge,
                panels=match.arena(Cover(None, ""), marked=phase.player).panels,
                tiles=tiles,
                wanted=count,
                clock=self._countdown.clock,
            ),
            choices,
            # So that green alone, or a buzzer that is only held, never picks anything.
            first=NO_CHOICE,
            steering=badge,
            timer=match.once_said(self._says, partial(self._start, now))
            if self._announcing
            else self._countdown.timer,
            music=Music.THINKING,
            says=self._says,
            buttons_say=(),
            guided=False,
        )

    def _tiles(self) -> tuple[OptionTile, ...]:
        return tuple(
            OptionTile(each, at in self._phase.picks) for at, each in enumerate(self._choices.options)
        )

    def _give_up(self, move: moves.Move, now: float) -> None:
        self.gave_up = True
        self._match.play(move, now)

    def _begin(self, now: float) -> None:
        """The seconds count from when the host has asked."""
        self._announcing = self._match.hosted
        if not self._announcing:
            self._start(now)

    def _start(self, now: float) -> None:
        self._announcing = False
        self._countdown.start(now)


class PickedStage(Stage):
    """The stage in which the solution is shown, with the player's picks beside it."""

    def __init__(
        self, match: BraintopiaMatch, phase: phases.Picked, before: Stage | None, now: float
    ) -> None:
        self._match = match
        self._phase = phase
        self._since: float | None = now
        choices = phase.choices
        self._comparison = _comparison(match, phase)
        self._too_late = False
        if isinstance(before, PickingStage):
            match.flip(now)
            self._too_late = len(phase.picks) < choices.count and not before.gave_up
        self._chime_due = self._too_late

    def lasts(self) -> bool:
        return self._match.state.phase is self._phase

    def update(self, now: float) -> None:
        if self._chime_due:
            self._chime_due = False
            self._match.ask(Play(Sound.CHIME))

    def pause(self, now: float) -> None:
        self._since = None

    def upcoming(self) -> Sequence[Page]:
        match, phase = self._match, self._phase
        prize = prize_for(match, as_judging(phase), match.state)
        return [in_motion(prize_page(match, phase.player, prize))] if phase.right else ()

    def page(self, now: float) -> Page:
        match, phase = self._match, self._phase
        go_on = partial(match.play, moves.Next(), now)
        timed = {phase.player: seconds_words(phase.seconds)} if phase.right and phase.seconds else {}
        title = (
            _("Right!") if phase.right else _("Time is up") if self._too_late else _("Here is the solution")
        )
        says = [*([picking.out_of_time()] if self._too_late else []), rounds.solution_line(phase.puzzle)]
        page = Page(
            "picked",
            title,
            match.arena(self._comparison, marked=phase.player, statuses=timed),
            green=Action("next", _("Go on"), go_on, guarded=True),
            motions=match.motions,
            music=Music.SILENCE,
            says=[*says, picking.how_to_go_on()],
            buttons_say=(),
        )
        if phase.right and self._since is not None:
            return replace(
                page, says=says, timer=Timer(self._since + SECONDS_TO_ADMIRE, go_on, after_speech=True)
            )
        return page


def picking_stage(
    match: BraintopiaMatch,
    phase: phases.Picking | phases.Picked,
    before: Stage | None,
    now: float,
    resumed: bool,
) -> Stage:
    if isinstance(phase, phases.Picked):
        return PickedStage(match, phase, before, now)
    if isinstance(before, RacingStage) and before.finish:
        to_draw_ahead = PickingStage(match, phase, now, resumed=False)
        return BuzzedStage(match, phase, before.finish, partial(to_draw_ahead.page, now))
    return PickingStage(
        match, phase, now, resumed or (isinstance(before, BuzzedStage) and before.interrupted)
    )


def option_key(option: int) -> str:
    return f"option-{option}"


def _title(choices: Choices) -> str:
    if picking.asks_for_two_sorts(choices):
        return _("{name}, pick a picture and a number")
    return _("{name}, pick your answer") if choices.count == 1 else _("{name}, pick {count}")


def _row_length(choices: Choices) -> int:
    """For a keyboard's up and down. A second sort of option starts a new row."""
    first_sort = sum(type(option) is type(choices.options[0]) for option in choices.options)
    return first_sort if first_sort <= MOST_IN_A_ROW else -(-first_sort // 2)


def _comparison(match: BraintopiaMatch, phase: phases.Picked) -> Comparison:
    choices = phase.choices
    picks = tuple(JudgedPick(choices.options[at], at in choices.right) for at in sorted(phase.picks))
    return Comparison(match.badge(phase.player), solved_card(phase.puzzle, picked=True), picks)
