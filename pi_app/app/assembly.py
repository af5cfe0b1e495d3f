"""Puts the loop together, with the title screen up."""

from functools import cache
from random import Random
from typing import TYPE_CHECKING

from pi_app.app.loop import Loop
from pi_app.app.notices import Notices
from pi_app.app.presenter import Presenter
from pi_app.app.recovery import Recovery
from pi_app.app.senses import Senses
from pi_app.app.workings import Workings
from pi_app.family.players import Roster
from pi_app.family.remembered import Remembered
from pi_app.family.settings import LOUDEST, Settings
from pi_app.flows.config_mistake import ConfigMistakeFlow
from pi_app.flows.household import Household
from pi_app.flows.requests import Open
from pi_app.flows.stack import FlowStack
from pi_app.flows.title import TitleFlow
from pi_app.flows.unfinished import Unfinished, unfinished_game

if TYPE_CHECKING:
    from pi_app.app.places import Places


def assemble(workings: Workings, settings: Remembered[Settings], recover: bool = True) -> Loop:
    """Without `recover`, an unforeseen error is raised, as a test wants it."""
    store, rig, clock = workings.store, workings.rig, workings.clock
    lot = Random(workings.random.getrandbits(64))
    senses = Senses(
        rig, workings.inbox, workings.display, clock, lot, workings.trace, workings.sound.note_loss
    )
    notices = Notices(workings, settings, senses.jammed)

    @cache
    def places() -> "Places":
        # Imported late, so that the title screen does not wait for the games' code.
        from pi_app.app.places import Places

        household = Household(Roster(store.documents, rig.config.names), settings, notices.warnings)
        return Places(workings, household, senses.arbiter)

    def last_game() -> Unfinished | None:
        return next((unfinished_game(slot, store.documents) for slot in store.games.unfinished()), None)

    stack = FlowStack(
        TitleFlow(settings, last_game, notices.warnings, workings.power_off, workings.may_quit),
        lambda place: places().open(place),
        lambda cue: workings.play_sound(cue, settings.value.volume / LOUDEST),
    )
    if workings.config_mistake:
        stack.grant(Open(ConfigMistakeFlow(workings.config_mistake)), clock())
    presenter = Presenter(workings.display, rig, notices, settings, senses.jammed, workings.run_later, clock)
    recovery = Recovery(stack, lambda: places().game_in_use(), notices, clock) if recover else None
    return Loop(stack, senses, presenter, rig, clock, recovery)
