"""The campaign. Progress is worked out from a team's results, so no win can be lost or counted twice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from pi_app.rules.illegal_move import IllegalMove
from pi_app.rules.question import QuestionLevel
from pi_app.rules.quiztopia.buildings import BUILDINGS
from pi_app.rules.quiztopia.cards import SOLO_HELP, Difficulty, Help
from pi_app.rules.quiztopia.challenges import Challenge, first_clash
from pi_app.rules.quiztopia.refusal import SetupError, SetupRefusal
from pi_app.rules.quiztopia.setup import Setup, standard_setup, with_challenges
from pi_app.rules.quiztopia.state import State

FIRST_TIP_CARDS = 2
MOST_COINS = 12


class Grade(StrEnum):
    """How hard a city is."""

    CRUNCHY = auto()
    OOH = auto()
    INTENSE = auto()
    CRAZY = auto()


class Extra(StrEnum):
    """A support that is no help card."""

    TIP_CARD = "tip-card"
    QUESTION_CARD = "question-card"


Support = Extra | Help
SUPPORTS: tuple[Support, ...] = (*[Extra.TIP_CARD] * 2, *Help, *[Extra.QUESTION_CARD] * 3)


@dataclass(frozen=True, slots=True)
class City:
    """One city of the campaign.

    A solo player gets the `stand_ins` in place of the challenges that limit talk.
    """

    slug: str
    grade: Grade
    challenges: tuple[Challenge, ...] = ()
    stand_ins: tuple[Challenge, ...] = ()
    final: bool = False

    def challenges_for(self, players: int) -> tuple[Challenge, ...]:
        if players > 1:
            return self.challenges
        kept: tuple[Challenge, ...] = ()
        for challenge in self.challenges + self.stand_ins:
            if not challenge.limits_talk and not first_clash((*kept, challenge)):
                kept += (challenge,)
        return kept


@dataclass(frozen=True, slots=True)
class Team:
    """A group that plays the campaign. `supports` holds the values of the chosen Supports, oldest first."""

    id: str
    name: str
    difficulty: Difficulty
    supports: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CityResult:
    """How one campaign game ended."""

    city: str
    won: bool


def result_of(state: State) -> CityResult | None:
    """What a campaign game counts as: nothing while it is open, and a win from the moment it is reached."""
    if not state.setup.city or not (state.won or state.ending):
        return None
    return CityResult(state.setup.city, state.won)


@dataclass(frozen=True, slots=True)
class Campaign:
    """A team's progress. It is never stored: build it from the team, its results and the map."""

    team: Team
    results: tuple[CityResult, ...]
    cities: tuple[City, ...]

    @property
    def won_cities(self) -> frozenset[str]:
        """Those that are on the map: a family may have taken one of its own off it since."""
        return self._wins & {city.slug for city in self.cities}

    @property
    def _wins(self) -> frozenset[str]:
        return frozenset(result.city for result in self.results if result.won)

    @property
    def complete(self) -> bool:
        return any(city.final and city.slug in self.won_cities for city in self.cities)

    @property
    def open_cities(self) -> tuple[City, ...]:
        """The cities not yet won; the capital only once it is the last."""
        left = tuple(city for city in self.cities if city.slug not in self.won_cities)
        return tuple(city for city in left if not city.final) or left

    @property
    def coins(self) -> int:
        return min(MOST_COINS, sum(not result.won for result in self.results))

    @property
    def supports(self) -> tuple[Support, ...]:
        """The supports in force. A choice whose win was undone is ignored."""
        by_slug = {support.value: support for support in SUPPORTS}
        return tuple(by_slug[slug] for slug in self.team.supports[: self._supports_earned])

    @property
    def supports_owed(self) -> int:
        return self._supports_earned - len(self.supports)

    @property
    def supports_on_offer(self) -> tuple[Support, ...]:
        """Each kind that is left, once."""
        return tuple(Counter(SUPPORTS) - Counter(self.supports))

    @property
    def _supports_earned(self) -> int:
        capitals = {city.slug for city in self.cities if city.final}
        return min(len(SUPPORTS), len(self._wins - capitals))

    def choose_support(self, support: Support) -> Team:
        if not self.supports_owed or support not in self.supports_on_offer:
            raise IllegalMove(f"{support} is not on offer")
        return replace(self.team, supports=(*self.team.supports, support.value))

    def help_cards(self, players: int) -> tuple[Help, ...]:
        """The earned help cards that a group of this size can use."""
        usable = SOLO_HELP if players == 1 else tuple(Help)
        return tuple(card for card in usable if card in self.supports)

    def open_help_choices(self, city: City, players: int) -> tuple[Help, ...]:
        """The cards from which the team picks the open one. In the capital all are open, so none."""
        return () if city.final else self.help_cards(players)

    def setup_for(
        self,
        city: City,
        levels: Sequence[QuestionLevel],
        seed: int,
        *,
        open_help: Help | None = None,
        own_cards: bool = False,
    ) -> Setup:
        """With no `open_help`, the open card is drawn. Raises SetupError."""
        if city not in self.open_cities:
            raise SetupError(SetupRefusal.CITY_CLOSED, cards=(city.slug,))
        plain = standard_setup(levels, self.team.difficulty, seed, expert=True, own_cards=own_cards)
        earned = self.help_cards(plain.players)
        if open_help and open_help not in earned:
            raise SetupError(SetupRefusal.HELP_NOT_EARNED, cards=(open_help,))
        help_open = earned if city.final else (open_help,) if open_help else ()
        extra_tips = self.supports.count(Extra.TIP_CARD) if plain.expert else 0
        # Besides the question cards themselves, this counts the supports that solo removes.
        extra_cards = len(self.supports) - len(earned) - extra_tips
        supported = replace(
            plain,
            to_win=BUILDINGS if city.final else plain.to_win,
            question_cards=plain.question_cards + extra_cards + self.coins,
            tip_cards=FIRST_TIP_CARDS + extra_tips if plain.expert else 0,
            help_open=help_open,
            help_deck=tuple(card for card in earned if card not in help_open),
            help_drawn=0 if help_open else 1,
            city=city.slug,
            team_id=self.team.id,
        )
        return with_challenges(supported, city.challenges_for(plain.players))
