"""The lines that choose how a race is evened out, before a game or in the middle of one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pi_app.family.people import Person, Seat
from pi_app.flows.page import Action
from pi_app.flows.pause import Ask
from pi_app.flows.player_choice import PlayerChoiceFlow, PlayerSetting
from pi_app.flows.requests import Open
from pi_app.flows.stepping import after
from pi_app.games.braintopia.context import BraintopiaContext
from pi_app.language import _
from pi_app.views.words.controls import on_or_off, seconds_words

HEAD_STARTS = (0.0, 0.5, 1.0, 2.0, 3.0, 5.0)


def race_action(even: bool, choose: Callable[[bool], object]) -> Action:
    return Action(
        "race",
        _("Race"),
        partial(choose, not even),
        "🏁",
        _("Even") if even else _("Rulebook"),
        _("Everyone races on a card that suits them, and anyone can win.")
        if even
        else _("Everyone races on the same card, as the rulebook has it."),
    )


def head_start_action(
    context: BraintopiaContext,
    seats: tuple[Seat, ...],
    ask: Ask,
    changed: Callable[[], object] = lambda: None,
) -> Action:
    def describe(person: Person) -> str:
        return seconds_words(person.head_start, 1) if person.head_start else _("No head start")

    setting = PlayerSetting(
        "head-starts",
        _("Who gets a head start?"),
        _("Press your buzzer to change yours. The others wait that long, until their lamps light."),
        describe,
        lambda person: replace(person, head_start=after(person.head_start, HEAD_STARTS)),
    )
    return Action(
        "head-starts",
        _("Head starts"),
        lambda: ask(Open(PlayerChoiceFlow(context.household.roster, seats, setting, changed))),
        "🐢",
        on_or_off(any(person.head_start for person in context.household.roster.people_in(seats))),
        _("Give the youngest a chance: the other buzzers come alive a little later."),
    )


def catch_up_action(on: bool, choose: Callable[[bool], object]) -> Action:
    return Action(
        "catch-up",
        _("Help whoever is behind"),
        partial(choose, not on),
        "⚖️",
        on_or_off(on),
        _("One second of head start for each piece behind. It counts against any that you have set."),
    )
