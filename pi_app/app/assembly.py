"""Puts the loop together, with the title screen up."""

from functools import cache
from random import Random
from typing import TYPE_CHECKING

from pi_app.app.games import GAMES
from pi_app.app.input_pump import InputPump
from pi_app.app.lookout import Lookout
from pi_app.app.loop import Loop
from pi_app.app.narrator import Narrator
from pi_app.app.notices import Notices
from pi_app.app.presenter import Presenter
from pi_app.app.recovery import Recovery
from pi_app.app.services import Services
from pi_app.app.soundtrack import Soundtrack
from pi_app.app.wordings import Wordings
from pi_app.devices.window import WindowInput
from pi_app.family.remembered import Remembered
from pi_app.family.roster import Roster
from pi_app.family.settings import LOUDEST, Settings
from pi_app.family.touch_sets import TouchSets
from pi_app.flows.host import Host
from pi_app.flows.household import Household
from pi_app.flows.requests import Open
from pi_app.flows.stack import FlowStack
from pi_app.menus.config_mistake import ConfigMistakeFlow
from pi_app.menus.natural_voice import VoiceOffer
from pi_app.menus.title import TitleFlow

if TYPE_CHECKING:
    from pi_app.app.router import Router


def assemble(services: Services, settings: Remembered[Settings], recover: bool = True) -> Loop:
    """Without `recover`, an unforeseen error is raised, as a test wants it."""
    store, rig, clock = services.store, services.rig, services.clock
    lot = Random(services.random.getrandbits(64))
    pump = InputPump(
        rig.buttons,
        WindowInput(rig.config, services.inbox.post, rig),
        services.inbox,
        services.display,
        clock,
        lot,
        services.trace,
        services.sound.note_loss,
    )
    notices = Notices(services, settings, pump.jammed)

    host = Host(settings, services.voice)

    @cache
    def roster() -> Roster:
        return Roster(store.documents, store.media)

    @cache
    def touch_sets() -> TouchSets:
        return TouchSets(store.documents, store.media)

    @cache
    def router() -> "Router":
        # Imported late, so that the title screen does not wait for the games' code.
        from pi_app.app.router import Router

        household = Household(
            roster(),
            settings,
            notices.warnings,
            lambda: store.save_state,
            host,
            lambda: services.sound.in_use is not None,
        )
        return Router(services, household, pump.arbiter, touch_sets())

    # Not from `services.random`, whose draws a seed must repeat whether or not the host speaks.
    narrator = Narrator(services.voice, host, settings, Wordings(Random(str(lot.getstate()))))
    offer = VoiceOffer(settings, services.voice_download)
    stack = FlowStack(
        TitleFlow(settings, GAMES, store, notices.warnings, offer, services.power_off, services.may_quit),
        lambda request: router().open(request),
        lambda cue: services.play_sound(cue, settings.value.volume / LOUDEST),
        narrator.play,
        lambda: host.speaks,
    )
    if services.config_mistake:
        stack.grant(Open(ConfigMistakeFlow(services.config_mistake)), clock())
    soundtrack = Soundtrack(services.play_music, settings, lambda: pump.last_press)
    presenter = Presenter(
        services.display, rig, notices, settings, pump.jammed, services.run_later, clock, soundtrack, narrator
    )
    recovery = (
        Recovery(stack, lambda slot: router().as_saved(slot), notices, store, clock) if recover else None
    )
    lookout = Lookout(
        services,
        stack,
        lambda: roster() if roster.cache_info().currsize else None,
        lambda: touch_sets() if touch_sets.cache_info().currsize else None,
    )
    return Loop(stack, pump, presenter, narrator, rig.assigner, lookout, clock, recovery)
