"""With the box's cards: from the buzz to the verdict, and the kind of a card that is won."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pi_app.flows.game_flow import Stage
from pi_app.flows.page import NO_CHOICE, Action, Page
from pi_app.flows.requests import Play
from pi_app.flows.verdict import verdict_actions
from pi_app.games.braintopia.flows.buzzed import CoveredCard
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.flows.moments import Following, miss_stage, prize_stage
from pi_app.games.braintopia.flows.racing import Finish
from pi_app.games.braintopia.flows.script import remark_on_a_card
from pi_app.games.braintopia.lines import box, rounds
from pi_app.games.braintopia.views import Spread
from pi_app.games.braintopia.words import kind_name
from pi_app.language import _
from pi_app.puzzles.card import spec_of
from pi_app.puzzles.kinds import RULEBOOK_KINDS, Kind
from pi_app.rules.braintopia import box_moves
from pi_app.rules.braintopia.box_phases import Claiming, NamingKind
from pi_app.rules.braintopia.moves import Verdict
from pi_app.views.sounds import Sound


class JudgedStage(Stage):
    """A stage that may end a real card's round. It then leaves the way to that `moment`."""

    moment: Callable[[float, Following], Stage] | None = None


class ClaimStage(JudgedStage):
    """The stage in which the first player covers the real card and answers, and the family judges."""

    def __init__(self, match: BraintopiaMatch, phase: Claiming, finish: Finish | None) -> None:
        self._match = match
        self._phase = phase
        self._card = CoveredCard(match, None, phase.player, finish)

    def lasts(self) -> bool:
        return self._match.state.phase is self._phase

    def pause(self, now: float) -> None:
        self._card.forget_the_margin()

    def upcoming(self) -> Sequence[Page]:
        return [kinds_page(self._match, self._phase.player, lambda kind: None, lambda: None)]

    def page(self, now: float) -> Page:
        name = rounds.call(self._match.badge(self._phase.player).name)
        return replace(
            claim_page(
                self._card.page(now, lambda: None), partial(self._judge, now), partial(self._false_start, now)
            ),
            says=[name, *self._card.remark, box.cover_it(), *box.how_to_judge()],
        )

    def _judge(self, now: float, right: bool) -> None:
        match = self._match
        if right:
            match.play(Verdict(True), now)
        else:
            match.game.play(Verdict(False))
            self.moment = partial(miss_stage, match, self._phase.player)

    def _false_start(self, now: float) -> None:
        self._match.play(box_moves.FalseStart(), now)
        self._match.ask(Play(Sound.EARLY))


class KindStage(JudgedStage):
    """The stage in which the winner of a real card picks its kind."""

    def __init__(self, match: BraintopiaMatch, phase: NamingKind) -> None:
        self._match = match
        self._phase = phase

    def lasts(self) -> bool:
        return self._match.state.phase is self._phase

    def page(self, now: float) -> Page:
        back = partial(self._match.play, box_moves.JudgeAgain(), now)
        return kinds_page(self._match, self._phase.player, self._name, back)

    def _name(self, kind: Kind) -> None:
        match, player, before = self._match, self._phase.player, self._match.state
        match.game.play(box_moves.NameKind(kind))
        says = remark_on_a_card(match, player, before, match.state)
        self.moment = partial(prize_stage, match, player, kind, before, says, None)


def claim_page(covered: Page, judge: Callable[[bool], None], false_start: Callable[[], None]) -> Page:
    """The family uncovers a real card itself, so the verdict is asked for at once."""
    right, wrong = verdict_actions(judge)
    not_turned = Action("not-turned", _("Not turned yet"), false_start, guarded=True)
    return replace(covered, name="box-claim", green=right, red=wrong, white=not_turned)


def kinds_page(
    match: BraintopiaMatch, player: int, name: Callable[[Kind], None], back: Callable[[], None]
) -> Page:
    """Always in the rulebook's order, so that the taps are soon known without looking."""
    badge = match.badge(player)
    kinds = [
        Action(kind, kind_name(kind), partial(name, kind), spec_of(kind).emoji, guarded=True)
        for kind in RULEBOOK_KINDS
    ]
    return Page(
        "box-kind",
        _("{name}, which kind of card is it?").format(name=badge.name),
        match.arena(Spread(), marked=player),
        [*kinds, Action("back", _("Back"), back, "↩️", guarded=True)],
        steering=badge,
        says=box.which_kind(),
        buttons_say=(),
        guided=False,
        # Or the verdict's green, pressed twice, would tell a wrong kind.
        first=NO_CHOICE,
    )
