"""The set-up's line for who judges."""

from functools import partial

from pi_app.family.remembered import Remembered
from pi_app.flows.page import Action
from pi_app.games.braintopia.usual import UsualBraintopia
from pi_app.language import _
from pi_app.puzzles.choices import can_judge
from pi_app.rules.braintopia.setup import Trial, left_out_alone


def judge_action(usual: Remembered[UsualBraintopia], players: int) -> Action:
    on = usual.value.table_judges(players)
    if players == 1:
        change = partial(usual.change, table_judges_one=not on)
        name, detail = _("Yourself"), _("Say your answer and compare it. There are no records, and no crown.")
    else:
        change = partial(usual.change, table_judges_groups=not on)
        name, detail = _("All of you"), _("Say your answer aloud, and judge it together.")
    if on:
        name, detail = _("The table"), _how_the_table_judges(usual.value.trials, players)
    return Action("judge", _("Who judges"), change, "🔍", name, detail)


def _how_the_table_judges(trials: tuple[Trial, ...], players: int) -> str:
    if all(can_judge(trial.kind) for trial in trials):
        return _("After the buzz, pick your answer with your buzzer.")
    if players > 1:
        return _("Pick your answer with your buzzer. You still judge Coordination together.")
    if left_out_alone(trials):
        return _("Pick your answer with your buzzer. Coordination is left out.")
    return _("The table can't see a pose, so you judge Coordination yourself.")
