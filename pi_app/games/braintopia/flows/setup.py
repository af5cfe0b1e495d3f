"""The menu before a game of Braintopia."""

from dataclasses import replace
from functools import partial

from pi_app.family.people import Seat
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Home, Open
from pi_app.flows.setting_actions import colour_blind_action
from pi_app.flows.stepping import after
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.flows.ahead import lines_before_the_first_card
from pi_app.games.braintopia.flows.fairness import catch_up_action, head_start_action, race_action
from pi_app.games.braintopia.flows.judge_setup import judge_action
from pi_app.games.braintopia.flows.kinds import TrialsFlow
from pi_app.games.braintopia.flows.ladder import climb_of, ladder_action
from pi_app.games.braintopia.flows.play import BraintopiaFlow
from pi_app.games.braintopia.flows.sets import set_action
from pi_app.games.braintopia.flows.touch_cards import touch_action
from pi_app.games.braintopia.flows.touch_setup import touch_setup_action
from pi_app.games.braintopia.lines import rounds, touch
from pi_app.games.braintopia.usual import variants_for
from pi_app.games.braintopia.views import Umpire
from pi_app.games.braintopia.words import level_name
from pi_app.language import _
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.setup import Trial, Variant
from pi_app.views.general import Menu
from pi_app.views.speech import Line
from pi_app.views.words.people import badge_of


class BraintopiaSetupFlow(Flow):
    """The menu before a game of Braintopia."""

    def __init__(self, context: BraintopiaContext, seats: tuple[Seat, ...]) -> None:
        super().__init__()
        self._context = context
        self._usual = context.usual
        self._seats = seats
        self._climb = climb_of(context, seats[0]) if self._alone else None

    @property
    def _alone(self) -> bool:
        return len(self._seats) == 1

    def page(self, now: float) -> Page:
        household, variant = self._context.household, self._usual.value.variant_for(len(self._seats))
        lines_of = {
            Variant.SCREEN: self._screen_lines,
            Variant.BOX: self._box_lines,
            Variant.TOUCH: self._touch_lines,
        }
        choices = [self._start_line(variant), self._variant_line(variant), *lines_of[variant](), self.back()]
        players = tuple(map(badge_of, household.roster.people_in(self._seats)))
        return Page("braintopia-setup", "Braintopia", Menu(players=players), choices)

    def _start_line(self, variant: Variant) -> Action:
        practice = self._alone and variant is Variant.SCREEN
        if variant is Variant.TOUCH and self._alone:
            aim = _("A grown-up hands you cards to feel with your eyes shut.")
        elif variant is Variant.TOUCH:
            aim = _("Take turns to feel a card with your eyes shut.")
        elif variant is Variant.BOX:
            aim = _("Get the box out. The first to complete their brain wins.")
        elif practice and self._judge.is_the_table:
            aim = _("Alone, you race against your own best times.")
        elif practice:
            aim = _("Complete your brain at your own pace.")
        else:
            aim = _("The first to complete their brain wins.")
        label = _("Start practice") if practice else _("Start the game")
        return Action(
            "start",
            label,
            self._start,
            "🚀",
            detail=aim,
            says=[rounds.start(variant, practice and self._judge.is_the_table)],
        )

    def _variant_line(self, variant: Variant) -> Action:
        emoji, name, detail = {
            Variant.SCREEN: ("📺", _("On screen"), _("The table draws a new puzzle for every card.")),
            Variant.BOX: (
                "📦",
                _("The box's cards"),
                _("You turn the real cards. The table says who was first, and keeps the score."),
            ),
            Variant.TOUCH: (
                "🧸",
                _("Touch only"),
                _("A short game for the smallest: no race, only feeling."),
            ),
        }[variant]
        following = after(variant, variants_for(len(self._seats)))
        return Action(
            "variant", _("Way to play"), partial(self._usual.change, variant=following), emoji, name, detail
        )

    def _screen_lines(self) -> list[Action]:
        usual, alone, household = self._usual.value, self._alone, self._context.household
        even = usual.is_even_for(household.roster.people_in(self._seats))
        rivals = self._climb and ladder_action(
            self._context, self._seats[0], self._climb, BraintopiaFlow, self.ask
        )
        return [
            *([rivals] if rivals else []),
            *([] if alone else [race_action(even, self._choose_the_race)]),
            *([] if even else [self._level()]),
            self._kinds_line(even),
            judge_action(self._usual, len(self._seats)),
            *([] if alone else [touch_setup_action(self._context, self.ask)]),
            *([] if alone or even else self._head_start_lines()),
            colour_blind_action(household.settings),
        ]

    def _box_lines(self) -> list[Action]:
        settings = self._context.household.settings
        cards = self._touch_lines() if settings.value.touch_challenges else []
        return [*self._head_start_lines(), touch_action(settings), *cards]

    def _touch_lines(self) -> list[Action]:
        # Beside the box's cards, a "set of cards" would be taken for its tests.
        return [replace(set_action(self._context, self.ask), label=_("Touch cards"))]

    def _head_start_lines(self) -> list[Action]:
        return [
            head_start_action(self._context, self._seats, self.ask),
            catch_up_action(self._usual.value.catch_up, lambda on: self._usual.change(catch_up=on)),
        ]

    def _kinds_line(self, even: bool) -> Action:
        return Action(
            "tests",
            _("Kinds of test"),
            lambda: self.ask(Open(TrialsFlow(self._usual, not even, self._judge))),
            "🃏",
            _("{count} of {total}").format(count=len(self._usual.value.trials), total=len(Kind)),
            _("Leave out any that you don't like, or mix in our own.")
            if even
            else _("Give each kind its level, leave it out, or mix in our own."),
        )

    @property
    def _judge(self) -> Umpire:
        return Umpire(self._alone, self._usual.value.table_judges(len(self._seats)))

    def lines_ahead(self) -> list[Line]:
        household = self._context.household
        if self._usual.value.variant is Variant.TOUCH:
            return touch.study(optional=False)
        studies = len(self._seats) > 1 and household.settings.value.touch_challenges
        if self._usual.value.variant_for(len(self._seats)) is Variant.BOX:
            return touch.study() if studies else []
        return [
            *(touch.study() if studies else ()),
            *lines_before_the_first_card(household.settings.value, self._usual.value.trials, self._judge),
        ]

    def _choose_the_race(self, even: bool) -> None:
        self._usual.value = self._usual.value.choosing(
            even, self._context.household.roster.people_in(self._seats)
        )

    def _level(self) -> Action:
        trials = self._usual.value.trials
        harder = after(trials[0].level, list(Level))
        return Action(
            "level",
            _("Level"),
            partial(self._usual.change, trials=tuple(Trial(trial.kind, harder) for trial in trials)),
            "📶",
            level_name(trials[0].level) if len({trial.level for trial in trials}) == 1 else _("Mixed"),
            _("Junior cards have no words. Standard is the usual game. Expert is for show-offs."),
        )

    def _start(self) -> None:
        context = self._context
        game = context.begin(self._seats, context.setup_for(self._seats))
        self.ask(Home(), Open(BraintopiaFlow(game, context)))
