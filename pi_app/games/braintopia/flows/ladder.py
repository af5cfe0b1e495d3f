"""The ladder of rivals, from which a race against one is begun."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from pi_app.family.people import Seat
from pi_app.flows import lamp_shows
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.pause import Ask
from pi_app.flows.requests import Home, Open, Play, Request
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.games.braintopia.lines import rivals as lines
from pi_app.games.braintopia.rival_views import ARRIVES_AFTER, LadderView, RungView
from pi_app.games.braintopia.rivals import CHARACTERS, climb_words, rival_badge, rival_name
from pi_app.games.braintopia.session import BraintopiaSession
from pi_app.language import _
from pi_app.puzzles.card import spec_of
from pi_app.puzzles.choices import can_judge
from pi_app.puzzles.kinds import RULEBOOK_KINDS
from pi_app.rules.braintopia.ladder import LADDER, TEMPERS, Climb, Rival
from pi_app.rules.braintopia.setup import Trial, Variant
from pi_app.views.parts import Badge, Effect, Motion
from pi_app.views.sounds import Music, Sound
from pi_app.views.speech import Line
from pi_app.views.words.people import badge_for

# Makes a game's flow, which in turn leads here.
FlowOf = Callable[[BraintopiaSession, BraintopiaContext], Flow]


def climb_of(context: BraintopiaContext, seat: Seat) -> Climb:
    return context.entrants(context.household.roster.people_in((seat,)))[0].climb


def race_against(rival: Rival, context: BraintopiaContext, seat: Seat, flow_of: FlowOf) -> list[Request]:
    """With the usual tests and levels, and the table as judge."""
    setup = context.setup_for((seat,))
    trials = setup.trials
    if not any(can_judge(trial.kind) for trial in trials):
        trials = tuple(Trial(kind, trials[0].level) for kind in RULEBOOK_KINDS)
    setup = replace(setup, trials=trials, variant=Variant.SCREEN, table_judges=True, rival=rival)
    return [Home(), Open(flow_of(context.begin((seat,), setup), context))]


def ladder_action(context: BraintopiaContext, seat: Seat, climb: Climb, flow_of: FlowOf, ask: Ask) -> Action:
    return Action(
        "rivals",
        _("Race a rival"),
        lambda: ask(Open(LadderFlow(context, seat, flow_of))),
        "🪜",
        climb_words(climb),
        _("Climb a ladder of rivals, who all keep to your pace."),
    )


class LadderFlow(Flow):
    """One person's ladder. If they have just `climbed` a rung, it opens with that."""

    music = Music.JOURNEY

    def __init__(
        self, context: BraintopiaContext, seat: Seat, flow_of: FlowOf, climbed: bool = False
    ) -> None:
        super().__init__()
        self._context = context
        self._seat = seat
        self._flow_of = flow_of
        self._climb = climb_of(context, seat)
        self._climbed = self._arriving = climbed
        self._started = inf

    def update(self, now: float) -> None:
        self._started = min(self._started, now)

    def page(self, now: float) -> Page:
        climb, badge = self._climb, badge_for(self._seat, self._context.household.roster)
        choices = [self._line(rival, badge) for rival in climb.open_rivals]
        title = _("Pick a rival")
        if self._climbed:
            title = _("All the way up!") if climb.beaten is LADDER[-1] else _("One rung up!")
        page = Page(
            "ladder",
            title,
            LadderView(badge, tuple(_rung(rival, badge) for rival in LADDER), climb.rungs),
            [*choices, self.back()],
            first=len(choices) - 1,
            steering=badge,
            says=[Line(title)],
        )
        if not self._climbed:
            return page
        lively = self._context.household.settings.value.animation
        show = lamp_shows.blink([badge.buzzer], 3) if lively else ()
        lamps, refresh_at = lamp_shows.lamps_at(show, self._started, now)
        return replace(
            page,
            lamps=lamps,
            refresh_at=refresh_at,
            motions=(Motion(Effect.PLAY, self._started),),
            timer=Timer(self._started + ARRIVES_AFTER, self._arrive) if self._arriving else None,
        )

    def _arrive(self) -> None:
        self._arriving = False
        self.ask(Play(Sound.STAR))

    def _line(self, rival: Rival, climber: Badge) -> Action:
        beaten = [Line(_("You have won this race before."))] if rival.rung <= self._climb.rungs else []
        return Action(
            rival,
            rival_name(rival),
            partial(self._begin, rival),
            badge=rival_badge(rival, climber),
            detail=_(CHARACTERS[rival].about),
            guarded=True,
            says=[*lines.introduction(rival), *beaten],
        )

    def _begin(self, rival: Rival) -> None:
        self.ask(*race_against(rival, self._context, self._seat, self._flow_of))


def _rung(rival: Rival, climber: Badge) -> RungView:
    temper = TEMPERS[rival]
    good_at, bad_at = spec_of(temper.good_at).emoji, spec_of(temper.bad_at).emoji
    return RungView(rival_badge(rival, climber), _(CHARACTERS[rival].about), good_at, bad_at)
