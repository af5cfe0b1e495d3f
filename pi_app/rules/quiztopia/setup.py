"""Difficulty, solo, challenges and the campaign all end up as one Setup of plain settings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from pi_app.rules.question import Category, QuestionLevel
from pi_app.rules.quiztopia.buildings import BUILDINGS, Buildings
from pi_app.rules.quiztopia.cards import OVERVIEWS, SOLO_HELP, Difficulty, Help, TipStyle
from pi_app.rules.quiztopia.challenges import Challenge, first_clash
from pi_app.rules.quiztopia.refusal import SetupError, SetupRefusal

MOST_PLAYERS = 6
QUESTION_CARDS = 24


@dataclass(frozen=True, slots=True)
class Entrant:
    """What the rules need to know of one player."""

    level: QuestionLevel
    reads: bool = True
    helper: int | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    """The settings of one game of Quiztopia.

    `levels` has one entry for all who have played. `challenges` and `city` are for display only.
    """

    levels: tuple[QuestionLevel, ...]
    seed: int
    difficulty: Difficulty
    to_win: int
    dark_buildings: int
    question_cards: int
    help_deck: tuple[Help, ...]
    help_drawn: int = 1
    help_open: tuple[Help, ...] = ()
    tip_cards: int = 0
    tip_styles: tuple[TipStyle, ...] = tuple(TipStyle)
    plenary: bool = True
    required: tuple[Category, ...] = ()
    buy_back: int = 0
    seconds: int = 0
    no_repeat: bool = False
    random_building: bool = False
    consolation: bool = True
    own_cards: bool = False
    challenges: tuple[str, ...] = ()
    city: str = ""
    team_id: str = ""
    non_readers: tuple[int, ...] = ()
    # A small child, and the player who may talk to them in the expert game.
    helpers: tuple[tuple[int, int], ...] = ()

    @property
    def players(self) -> int:
        return len(self.levels)

    @property
    def expert(self) -> bool:
        return self.tip_cards > 0


def dark_at_the_start(players: int) -> int:
    return players + 2


def with_entrants(setup: Setup, entrants: Sequence[Entrant]) -> Setup:
    return replace(
        setup,
        levels=tuple(each.level for each in entrants),
        non_readers=tuple(player for player, each in enumerate(entrants) if not each.reads),
        helpers=tuple(
            (player, each.helper) for player, each in enumerate(entrants) if each.helper is not None
        ),
    )


def make_setup(
    levels: Sequence[QuestionLevel],
    difficulty: Difficulty,
    seed: int,
    *,
    expert: bool = False,
    challenges: Sequence[Challenge] = (),
    own_cards: bool = False,
) -> Setup:
    """A single game. Raises SetupError."""
    return with_challenges(standard_setup(levels, difficulty, seed, expert, own_cards), challenges)


def standard_setup(
    levels: Sequence[QuestionLevel], difficulty: Difficulty, seed: int, expert: bool, own_cards: bool
) -> Setup:
    players = len(levels)
    if not 1 <= players <= MOST_PLAYERS:
        raise SetupError(SetupRefusal.PLAYER_COUNT, numbers=(players, MOST_PLAYERS))
    return Setup(
        levels=tuple(levels),
        seed=seed,
        difficulty=difficulty,
        to_win=OVERVIEWS[difficulty].to_win,
        dark_buildings=dark_at_the_start(players),
        question_cards=QUESTION_CARDS,
        help_deck=SOLO_HELP if players == 1 else tuple(Help),
        tip_cards=OVERVIEWS[difficulty].tip_cards if expert and players > 1 else 0,
        own_cards=own_cards,
    )


def with_challenges(setup: Setup, challenges: Sequence[Challenge]) -> Setup:
    """Raises SetupError, also if an unlucky shuffle or draw would leave the game unwinnable."""
    if clash := first_clash(challenges):
        raise SetupError(SetupRefusal.CLASH, cards=clash)
    for challenge in challenges:
        if challenge.limits_talk and setup.players == 1:
            raise SetupError(SetupRefusal.NOT_IN_SOLO, cards=(challenge.slug,))
        setup = _add(setup, challenge)
    required_first = (*setup.required, *(building for building in Category if building not in setup.required))
    worst = Buildings(required_first[: setup.dark_buildings], required_first[setup.dark_buildings :])
    needed = worst.fewest_answers(setup.to_win, setup.required)
    if setup.random_building:
        # The draw may light every dark building first, and leave one that a challenge needs till last.
        needed = setup.dark_buildings + (BUILDINGS if setup.required else setup.to_win)
    if needed > setup.question_cards:
        raise SetupError(SetupRefusal.UNWINNABLE, numbers=(needed, setup.question_cards))
    return setup


def addable_challenges(
    deck: Iterable[Challenge], chosen: Sequence[Challenge], players: int, difficulty: Difficulty
) -> tuple[Challenge, ...]:
    """Those of `deck` that may be played together with `chosen`."""
    plain = standard_setup([QuestionLevel.FAMILY] * players, difficulty, 0, expert=False, own_cards=False)

    def fits(challenge: Challenge) -> bool:
        try:
            with_challenges(plain, [*chosen, challenge])
        except SetupError:
            return False
        return True

    return tuple(filter(fits, deck))


def draw_challenges(
    random: Random, count: int, deck: Iterable[Challenge], players: int, difficulty: Difficulty
) -> tuple[Challenge, ...]:
    """Draws `count` challenges that go together, passing over any that don't. Raises SetupError."""
    shuffled = list(deck)
    random.shuffle(shuffled)
    drawn: tuple[Challenge, ...] = ()
    while len(drawn) < count:
        fitting = addable_challenges(shuffled, drawn, players, difficulty)
        if not fitting:
            raise SetupError(SetupRefusal.TOO_MANY_CHALLENGES, numbers=(count, len(drawn)))
        drawn += fitting[:1]
    return drawn


def _add(setup: Setup, challenge: Challenge) -> Setup:
    """Where two challenges set the same rule, the harder setting holds."""
    tips_for_talk = OVERVIEWS[setup.difficulty].tip_cards if challenge.limits_talk else 0
    return replace(
        setup,
        challenges=(*setup.challenges, challenge.slug),
        required=tuple(dict.fromkeys(setup.required + challenge.required)),
        buy_back=max(setup.buy_back, challenge.buy_back),
        tip_cards=setup.tip_cards or tips_for_talk,
        tip_styles=(challenge.tips,) if challenge.tips else setup.tip_styles,
        plenary=setup.plenary and challenge.plenary,
        dark_buildings=max(0, min(BUILDINGS, setup.dark_buildings + challenge.extra_dark)),
        question_cards=max(0, setup.question_cards + challenge.extra_cards),
        seconds=min(filter(None, (setup.seconds, challenge.seconds)), default=0),
        no_repeat=setup.no_repeat or challenge.no_repeat,
        random_building=setup.random_building or challenge.random_building,
        consolation=setup.consolation and challenge.consolation,
    )
