"""The menu of the kinds of test that are in the stack."""

from collections.abc import Mapping
from functools import partial
from statistics import mode

from pi_app.family.remembered import Remembered
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.stepping import after
from pi_app.games.braintopia.usual import UsualBraintopia
from pi_app.games.braintopia.views import Umpire
from pi_app.games.braintopia.words import how_to, kind_name, level_name
from pi_app.language import _
from pi_app.puzzles.card import spec_of
from pi_app.puzzles.kinds import OWN_KINDS, RULEBOOK_KINDS, Kind, Level
from pi_app.rules.braintopia.setup import Trial, left_out_alone
from pi_app.views.general import Menu
from pi_app.views.words.controls import on_or_off


class TrialsFlow(Flow):
    """The menu of the kinds of test and their levels."""

    def __init__(self, usual: Remembered[UsualBraintopia], with_levels: bool, judge: Umpire) -> None:
        super().__init__()
        self._usual = usual
        self._with_levels = with_levels
        self._judge = judge

    def page(self, now: float) -> Page:
        levels = self._levels()
        choices = [
            Action(
                kind,
                _("{test} (our own)").format(test=kind_name(kind)) if kind in OWN_KINDS else kind_name(kind),
                partial(self._step, kind),
                spec_of(kind).emoji,
                self._value(levels.get(kind)),
                self._detail(kind, levels.get(kind, Level.STANDARD)),
            )
            for kind in Kind
        ]
        return Page("kinds-of-test", _("Kinds of test"), Menu(), [self._our_own(), *choices, self.back()])

    def _detail(self, kind: Kind, level: Level) -> str:
        if (
            self._judge.alone
            and self._judge.is_the_table
            and kind in left_out_alone(self._usual.value.trials)
        ):
            return _("The table can't see a pose, so this is left out when it judges you alone.")
        return how_to(kind, level, self._judge.is_the_table)

    def _our_own(self) -> Action:
        count, total = len(self._levels().keys() & OWN_KINDS), len(OWN_KINDS)
        some = _("{count} of {total}").format(count=count, total=total)
        return Action(
            "our-own",
            _("Mix in our own"),
            self._leave_ours_out if count == total else self._mix_ours_in,
            "🎁",
            some if 0 < count < total else on_or_off(count > 0),
            _("More kinds of test, which are not in the box. Pairs are rarer, so a game takes longer."),
        )

    def _mix_ours_in(self) -> None:
        levels = self._levels()
        self._keep(dict.fromkeys(OWN_KINDS, mode(levels.values())) | levels)

    def _leave_ours_out(self) -> None:
        levels = self._levels()
        others = {kind: level for kind, level in levels.items() if kind in RULEBOOK_KINDS}
        self._keep(others or dict.fromkeys(RULEBOOK_KINDS, mode(levels.values())))

    def _value(self, level: Level | None) -> str:
        if level is None:
            return _("Left out")
        return level_name(level) if self._with_levels else on_or_off(True)

    def _levels(self) -> dict[Kind, Level]:
        return {trial.kind: trial.level for trial in self._usual.value.trials}

    def _step(self, kind: Kind) -> None:
        levels: dict[Kind, Level | None] = {**self._levels()}
        # The last kind can't be left out.
        steps: list[Level | None] = [*Level] if self._with_levels else [levels.get(kind) or Level.STANDARD]
        steps += [] if set(levels) == {kind} else [None]
        levels[kind] = after(levels.get(kind), steps)
        self._keep(levels)

    def _keep(self, levels: Mapping[Kind, Level | None]) -> None:
        self._usual.change(trials=tuple(Trial(each, level) for each in Kind if (level := levels.get(each))))
