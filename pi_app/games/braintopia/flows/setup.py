"""Setting Braintopia up: levels, tests, head starts and touch."""

from dataclasses import replace
from functools import partial

from pi_app.family.players import Profile, Seat
from pi_app.family.remembered import Remembered
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.player_choice import PlayerChoiceFlow, PlayerSetting
from pi_app.flows.requests import Home, Open
from pi_app.flows.setting_actions import colour_blind_action
from pi_app.flows.stepping import after
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.play import BraintopiaFlow
from pi_app.games.braintopia.flows.touch_cards import touch_action
from pi_app.games.braintopia.usual import UsualBraintopia
from pi_app.games.braintopia.words import how_to, kind_name, level_name
from pi_app.language import _
from pi_app.puzzles.card import spec_of
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.setup import Setup, Trial
from pi_app.views.general import Menu
from pi_app.views.words.players import on_or_off, seconds_words

HEAD_STARTS = (0.0, 0.5, 1.0, 2.0, 3.0, 5.0)


class BraintopiaSetupFlow(Flow):
    """The menu before a game of Braintopia."""

    def __init__(
        self, context: BraintopiaContext, usual: Remembered[UsualBraintopia], seats: tuple[Seat, ...]
    ) -> None:
        super().__init__()
        self._context = context
        self._usual = usual
        self._seats = seats

    def page(self, now: float) -> Page:
        trials, alone = self._usual.value.trials, len(self._seats) == 1
        settings = self._context.household.settings
        levels = {trial.level for trial in trials}
        aim = (
            _("Alone, you race against your own best times.")
            if alone
            else _("The first to complete their brain wins.")
        )
        choices = [
            Action(
                "start", _("Start practice") if alone else _("Start the game"), self._start, "▶️", detail=aim
            ),
            Action(
                "level",
                _("Level"),
                self._next_level,
                "📶",
                level_name(trials[0].level) if len(levels) == 1 else _("Mixed"),
                _("Junior cards have no words. Standard is the usual game. Expert is for show-offs."),
            ),
            Action(
                "tests",
                _("Kinds of test"),
                lambda: self.ask(Open(TrialsFlow(self._usual))),
                "🃏",
                _("{count} of {total}").format(count=len(trials), total=len(Kind)),
                _("Give each kind its own level, or leave it out."),
            ),
            *([] if alone else [*self._fairness(), touch_action(settings)]),
            colour_blind_action(settings),
            self.back(),
        ]
        return Page("braintopia-setup", "Braintopia", Menu(), choices)

    def _fairness(self) -> list[Action]:
        catch_up = self._usual.value.catch_up
        return [
            Action(
                "head-starts",
                _("Head starts"),
                self._choose_head_starts,
                "🐢",
                on_or_off(any(self._head_starts())),
                _("Give the youngest a chance: the other buzzers come alive a little later."),
            ),
            Action(
                "catch-up",
                _("Help whoever is behind"),
                partial(self._usual.change, catch_up=not catch_up),
                "⚖️",
                on_or_off(catch_up),
                _("One second of head start for each piece behind. It counts against any that you have set."),
            ),
        ]

    def _head_starts(self) -> tuple[float, ...]:
        return tuple(self._context.household.roster.profile(seat.animal).head_start for seat in self._seats)

    def _choose_head_starts(self) -> None:
        def describe(profile: Profile) -> str:
            return seconds_words(profile.head_start, 1) if profile.head_start else _("No head start")

        setting = PlayerSetting(
            "head-starts",
            _("Who gets a head start?"),
            _("Press your buzzer to change yours. The others wait that long, until their lamps light."),
            describe,
            lambda profile: replace(profile, head_start=after(profile.head_start, HEAD_STARTS)),
        )
        self.ask(Open(PlayerChoiceFlow(self._context.household.roster, self._seats, setting)))

    def _next_level(self) -> None:
        trials = self._usual.value.trials
        level = after(trials[0].level, list(Level))
        self._usual.change(trials=tuple(Trial(trial.kind, level) for trial in trials))

    def _start(self) -> None:
        context, usual = self._context, self._usual.value
        touch = context.household.settings.value.touch_challenges
        setup = Setup(
            len(self._seats),
            context.random.getrandbits(32),
            usual.trials,
            touch,
            self._head_starts(),
            usual.catch_up,
        )
        self.ask(Home(), Open(BraintopiaFlow(context.begin(self._seats, setup), context)))


class TrialsFlow(Flow):
    """The menu of the kinds of test and their levels."""

    def __init__(self, usual: Remembered[UsualBraintopia]) -> None:
        super().__init__()
        self._usual = usual

    def page(self, now: float) -> Page:
        levels = self._levels()
        choices = [
            Action(
                kind,
                kind_name(kind),
                partial(self._step, kind),
                spec_of(kind).emoji,
                level_name(levels[kind]) if kind in levels else _("Left out"),
                how_to(kind, levels.get(kind, Level.STANDARD)),
            )
            for kind in Kind
        ]
        return Page("kinds-of-test", _("Kinds of test"), Menu(), [*choices, self.back()])

    def _levels(self) -> dict[Kind, Level]:
        return {trial.kind: trial.level for trial in self._usual.value.trials}

    def _step(self, kind: Kind) -> None:
        levels: dict[Kind, Level | None] = {**self._levels()}
        # The last kind can't be left out.
        steps = [*Level] if set(levels) == {kind} else [*Level, None]
        levels[kind] = after(levels.get(kind), steps)
        self._usual.change(trials=tuple(Trial(each, level) for each in Kind if (level := levels.get(each))))
