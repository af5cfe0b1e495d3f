"""Games of random moves and undos, for every mix of challenges that may be played."""

from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pi_app.rules.question import Category, QuestionLevel
from pi_app.rules.quiztopia import moves, phases
from pi_app.rules.quiztopia.cards import Difficulty
from pi_app.rules.quiztopia.challenges import first_clash
from pi_app.rules.quiztopia.legal import is_legal
from pi_app.rules.quiztopia.outlook import can_still_win
from pi_app.rules.quiztopia.refusal import SetupError
from pi_app.rules.quiztopia.setup import Entrant
from pi_app.rules.quiztopia.state import State
from pi_app.rules.quiztopia.tips import cost
from pi_app.simulation.quiz_strategy import choose
from pi_app.storage.codec import decode, encode
from tests.rules.quiztopia.play import DECK, Game, setup

MIXES = [
    tuple(card.slug for card in mix)
    for size in range(len(DECK.challenges) + 1)
    for mix in combinations(DECK.challenges, size)
    if not first_clash(mix)
]
RARE = moves.Concede | moves.KeepWin | moves.RetireQuestion | moves.Slip | moves.Blurt


def random_setup(mix, random):
    while True:
        try:
            return setup(
                *mix,
                players=random.randint(1, 6),
                difficulty=random.choice(list(Difficulty)),
                seed=random.getrandbits(32),
                expert=random.random() < 0.5,
                own_cards=random.random() < 0.2,
            )
        except SetupError:
            continue


def random_move(table, random, accuracy):
    choices = table.moves
    assert choices, "an unfinished game always has a move"
    if isinstance(table.phase, phases.Asking) and table.setup.seconds and random.random() < 0.05:
        return moves.TimeOut()
    weights = {moves.Judge(True): accuracy, moves.Judge(False): 1 - accuracy}
    return random.choices(
        choices, [weights.get(move, 0.03 if isinstance(move, RARE) else 1) for move in choices]
    )[0]


def check_nothing_is_lost_or_made(state, paid):
    setup, buildings, cards = state.setup, state.buildings, state.help
    assert Counter(buildings.middle + buildings.won + buildings.lost) == Counter(Category)
    assert Counter(cards.open + cards.deck + cards.used) == Counter(setup.help_deck)
    assert 0 <= state.tips_active <= setup.tip_cards
    assert state.cards_left >= 0
    assert state.cards_left + len(state.answers) + (state.turn is not None) + paid == setup.question_cards


def random_table_move(table, random):
    if random.random() < 0.4 and is_legal(table.state, moves.SkipTurn()):
        return moves.SkipTurn()
    everyone = range(table.setup.players + random.choice([0, 0, 1]))
    present = random.sample(everyone, random.randint(1, min(6, len(everyone))))
    entrants = tuple(
        Entrant(random.choice(list(QuestionLevel)), random.random() < 0.7, random.choice([None, *everyone]))
        for _ in everyone
    )
    return moves.Regroup(entrants, tuple(player for player in everyone if player not in present))


def check_only_those_present_play(state):
    assert state.active in state.present or isinstance(state.phase, phases.Judging | phases.GameOver)
    for player in (state.reader, getattr(state.phase, "looker", None)):
        assert player is None or (player in state.present and player not in state.setup.non_readers)


def play_at_random(mix, random, comings_and_goings=0.0):
    """Yields every state of one game, after checking it."""
    table = Game(random_setup(mix, random))
    accuracy = random.choice([0.5, 0.8, 0.95])
    # By id: the cards that had been paid, and whether the game was hopeless, at each undo step.
    books = {}
    paid, hopeless = 0, False
    shown = set()
    while not table.ending:
        before = table.state
        books[id(before)] = paid, hopeless
        if table.steps and random.random() < 0.08:
            before = table.steps[-1]
            paid, hopeless = books[id(before)]
            voids = table.undo().turn and before.turn and table.turn.deal != before.turn.deal
        else:
            moves_a_chair = comings_and_goings and random.random() < comings_and_goings
            move = random_table_move(table, random) if moves_a_chair else random_move(table, random, accuracy)
            paid += cost(before, move).cards
            table.do(move)
            swapped = moves_a_chair and before.turn and table.turn.deal != before.turn.deal
            voids = swapped or isinstance(move, moves.RetireQuestion)
        if voids:
            paid -= before.turn.cards_paid
        check_nothing_is_lost_or_made(table.state, paid)
        check_only_those_present_play(table.state)
        if isinstance(table.phase, phases.Judging):
            shown.add(table.turn.deal)
        elif table.turn:
            assert table.turn.deal not in shown, "a question whose answer was shown is asked again"
        hopeless = hopeless or not can_still_win(table.state)
        assert not (hopeless and table.won), "a game was won after it was called unwinnable"
        yield table.state
    assert table.moves == ()


def test_every_legal_mix_of_challenges_holds_its_invariants():
    assert len(MIXES) == 4 * 3 * 3 * 2**4
    endings = {list(play_at_random(mix, Random(seed)))[-1].ending for seed, mix in enumerate(MIXES)}
    assert endings == set(phases.Ending)


@settings(max_examples=40)
@given(st.sampled_from(MIXES), st.integers(0, 2**32))
def test_every_state_of_a_random_game_equals_its_loaded_save(mix, seed):
    for state in play_at_random(mix, Random(seed)):
        assert decode(encode(state, State), State) == state


def test_games_hold_their_invariants_with_players_coming_and_going():
    for seed, mix in enumerate(MIXES[::5]):
        *_, last = play_at_random(mix, Random(seed), comings_and_goings=0.1)
        assert decode(encode(last, State), State) == last


def test_comings_and_goings_cost_a_perfect_team_nothing():
    def play(setup, random, restlessness):
        table = Game(setup)
        while not (table.won or table.ending):
            if random.random() < restlessness:
                table.do(random_table_move(table, random))
            table.do(choose(table.state, random, accuracy=1.0))
        return table.won, table.buildings, table.cards_left

    for seed, mix in enumerate(MIXES[::7]):
        setup = random_setup(mix, Random(seed))
        assert play(setup, Random(seed), 0.3) == play(setup, Random(seed), 0)
