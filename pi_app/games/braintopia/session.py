"""Braintopia's rules joined to the puzzle generators and the store."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from pi_app.family.animals import seat_people_for_animals
from pi_app.family.people import Company, Person, Seat
from pi_app.flows.household import Household
from pi_app.games.braintopia.scorebook import braintopia_result
from pi_app.games.session import GameSession, company_of, merge_seats, seats_after_undo
from pi_app.puzzles.fresh import fingerprint, fresh_card
from pi_app.puzzles.kinds import Level
from pi_app.rules.braintopia import game, phases, undo
from pi_app.rules.braintopia.company import reassessed
from pi_app.rules.braintopia.dealing import dealt_afresh, levels_wanted
from pi_app.rules.braintopia.even_race import FEWEST_LANES
from pi_app.rules.braintopia.events import Event
from pi_app.rules.braintopia.moves import Deal, Move, Next, Regroup
from pi_app.rules.braintopia.setup import Entrant, Variant
from pi_app.rules.braintopia.state import State
from pi_app.storage.codec import TAG, Json, Upgrade, each_object
from pi_app.storage.saved_games import SavedGames, SavedStep

# Below this, three faces side by side are too small to read.
WIDE_SCREEN = (1200, 675)


def _call_badges_hand_signs(save: Json) -> Json:
    for sign in each_object(save, "Badge"):
        sign[TAG] = "HandSign"
    return save


@dataclass(frozen=True, slots=True)
class BraintopiaSave:
    """A snapshot of a game of Braintopia."""

    UPGRADES: ClassVar[tuple[Upgrade, ...]] = (_call_badges_hand_signs, seat_people_for_animals)

    seats: tuple[Seat, ...]
    state: State
    # The fingerprints of its cards so far. An undo doesn't take them back, as they have been seen.
    dealt: tuple[int, ...] = ()


class BraintopiaSession(GameSession[BraintopiaSave, State]):
    """A game of Braintopia in progress, which generates its own cards."""

    def __init__(
        self,
        games: SavedGames,
        slot: str,
        step: SavedStep[BraintopiaSave],
        random: Random,
        household: Household,
        entrants: Callable[[Sequence[Person]], tuple[Entrant, ...]],
        screen_size: Callable[[], tuple[int, int]],
        table_judges: Callable[[int], bool],
    ) -> None:
        super().__init__(games, slot, step)
        self._random = random
        self._household = household
        self._entrants = entrants
        self._screen_size = screen_size
        self._table_judges = table_judges

    @property
    def company(self) -> Company:
        return company_of(self.seats, self.state.present, needs_buzzers=True)

    def play(self, move: Move) -> tuple[Event, ...]:
        state, events = game.apply(self.state, move)
        # Against a rival nobody can misjudge, so an undo could only be a second try.
        self._keep(self.seats, state, undo.is_decision(move) and not state.duel)
        return events

    def regroup(self, seats: tuple[Seat, ...]) -> None:
        everyone, present = merge_seats(self.seats, seats)
        if present == self.state.present:
            self._keep(everyone, self.state)
        elif self.state.is_over:
            self._keep(self.seats, self.state)
        elif isinstance(self.state.phase, phases.TouchOver) and game.apply(self.state, Next())[0].is_over:
            # The game belongs to those who played it, even while its last touch challenge is on screen.
            state = game.apply(self.state, Next())[0]
            self._keep(self.seats, state)
        else:
            newcomers = [seat.person for seat in everyone[len(self.seats) :]]
            move = Regroup(present, self._entrants(newcomers), self._new_judge(len(present)))
            state, _events = game.apply(self.state, move)
            head_starts = (*self.state.head_starts, *(person.head_start for person in newcomers))
            self._keep(everyone, replace(state, changed_head_starts=head_starts), decision=True)

    def _new_judge(self, players: int) -> bool | None:
        """One player and a group each have their usual judge."""
        changes = self.state.setup.variant is Variant.SCREEN and self.state.practice != (players == 1)
        return self._table_judges(players) if changes else None

    def fit_the_screen(self) -> None:
        """Deals again if the card in play has more faces than there is now room for."""
        if len(self.state.lanes) > self.most_lanes and (state := dealt_afresh(self.state)) != self.state:
            self._keep(self.seats, state)

    @property
    def most_lanes(self) -> int:
        settings = self._household.settings.value
        wide = all(has >= needs for has, needs in zip(self._screen_size(), WIDE_SCREEN, strict=True))
        return len(Level) if wide and not settings.large_print else FEWEST_LANES

    def _rewind_to(self, earlier: BraintopiaSave) -> None:
        seats = seats_after_undo(earlier.seats, earlier.state.present, self.company)
        self._keep(seats, undo.rewind(earlier.state, self.state))

    def _keep(self, seats: tuple[Seat, ...], state: State, decision: bool = False) -> None:
        seats = tuple(map(self._household.roster.current_seat, seats))
        for player, (seat, before) in enumerate(zip(seats, self.seats, strict=False)):
            is_new_age = seat.person.age != before.person.age
            handicap = self._entrants([seat.person])[0].handicap if is_new_age else None
            state = reassessed(state, player, seat.person.reads, handicap)
        dealt = self.save.dealt
        if isinstance(state.phase, phases.Dealing):
            kind, colour_blind = state.phase.kind, self._household.settings.value.colour_blind
            cards = []
            for level in levels_wanted(state, kind, self.most_lanes):
                cards.append(fresh_card(kind, self._random, level, colour_blind, dealt))
                dealt += (fingerprint(cards[-1]),)
            state, _events = game.apply(state, Deal(cards[0], tuple(cards[1:])))
        finished = state.is_over
        self._write(BraintopiaSave(seats, state, dealt), decision, braintopia_result(seats, state), finished)
