"""A game of Braintopia that tests can play in a few words."""

from dataclasses import replace
from functools import cache
from random import Random

from pi_app.puzzles.card import generate
from pi_app.puzzles.choices import choices_for
from pi_app.puzzles.kinds import RULEBOOK_KINDS, Level
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.dealing import levels_wanted
from pi_app.rules.braintopia.game import apply, legal_moves, start
from pi_app.rules.braintopia.handicap import Handicap
from pi_app.rules.braintopia.setup import Entrant, Setup
from pi_app.rules.braintopia.undo import is_decision, rewind
from pi_app.rules.texture import Texture

MEMORY, MAZE, COLOUR, COORDINATION, DUPLICATES, FREQUENCY, REASONING = RULEBOOK_KINDS
# Faces are reused, because making them would take most of the tests' time.
FACES_OF_A_KIND = 4
OWN_SET = ("sponge", "wool", "wood")
SCANS = [moves.ScanCard(texture) for texture in (*Texture, *OWN_SET[:2], None)]


@cache
def puzzle(kind, level=Level.STANDARD, number=0):
    return generate(kind, Random(number), level)


def game(*top, players=3, seed=1, **options):
    """A game at its first card. The cards in `top` are laid on the stack, ahead of the whole deck."""
    table = Game(Setup(players, seed, **options))
    if top:
        table.arrange(phase=phases.Studying(), stack=top + table.stack)
    return table.do(moves.Begin()) if table.phase == phases.Studying() else table


def even_game(*numbers, top=(MAZE,), reads=True, **options):
    """An even race of players with these handicaps."""
    entrants = tuple(Entrant(Handicap(number), reads) for number in numbers)
    return game(*top, players=len(numbers), even=True, entrants=entrants, **options)


def unchosen_moves(phase):
    """What the reader and the clock may do."""
    if isinstance(phase, phases.ChoosingTexture):
        return SCANS
    return [moves.TimeUp()] if isinstance(phase, phases.Feeling | phases.Naming | phases.Picking) else []


def random_move(table, random):
    phase = table.phase
    assert table.moves, "an unfinished game always has a move"
    if isinstance(phase, phases.Picking) and random.random() < 0.8:
        return moves.PickOption(min(choices_for(phase.puzzle).right - set(phase.picks)))
    if unchosen_moves(phase) and random.random() < 0.3:
        known = (*table.setup.touch_cards, None)
        return random.choice(
            [each for each in unchosen_moves(phase) if getattr(each, "texture", None) in known]
        )
    if isinstance(phase, phases.Naming) and phase.texture and random.random() < 0.5:
        return moves.Guess(phase.texture)
    weights = {moves.Verdict(False): 0.4, moves.NoAnswer(): 0.1, moves.NobodyKnows(): 0.2}
    move = random.choices(table.moves, [weights.get(move, 1) for move in table.moves])[0]
    if isinstance(move, moves.Buzz) and random.random() < 0.9:
        return moves.Buzz(move.player, random.uniform(0, 20))
    return move


class Game:
    """Deals faces by itself, keeps the undo steps, and passes other attributes on to the state."""

    most_lanes = 3

    def __init__(self, setup):
        self.state = start(setup)
        self.events = ()
        self.steps = []
        self.deals = 0
        self._deal()

    def __getattr__(self, name):
        return getattr(self.state, name)

    @property
    def moves(self):
        return legal_moves(self.state)

    @property
    def buzzers(self):
        return [move.player for move in self.moves if isinstance(move, moves.Buzz)]

    @property
    def pieces(self):
        return [player.pieces for player in self.players]

    def arrange(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def give(self, player, *held, pieces=0):
        self.state = self.state.with_player(player, replace(self.players[player], held=held, pieces=pieces))
        return self

    def do(self, *moves):
        for move in moves:
            before = self.state
            self.state, self.events = apply(before, move)
            if is_decision(move):
                self.steps.append(before)
            self._deal()
        return self

    def undo(self):
        self.state = rewind(self.steps.pop(), self.state)
        self._deal()
        return self

    def turn(self):
        return self.do(moves.TurnCard())

    def buzz(self, player, seconds=None):
        return self.turn().do(moves.Buzz(player, seconds))

    def right(self, player, seconds=None):
        return self.buzz(player, seconds).do(moves.Uncover(), moves.Verdict(True))

    def wrong(self, player, seconds=None):
        return self.buzz(player, seconds).do(moves.Uncover(), moves.Verdict(False))

    def pick(self, *options):
        return self.do(*map(moves.PickOption, options))

    def pick_right(self, player, seconds=None):
        return self.buzz(player, seconds).pick(*choices_for(self.phase.puzzle).right).do(moves.Next())

    def pick_nothing(self, player):
        return self.buzz(player).do(moves.NoIdea(), moves.Next())

    def nobody_knows(self):
        return self.turn().do(moves.NobodyKnows(), moves.Next())

    def feel(self, texture, guess):
        return self.do(moves.ScanCard(texture), moves.HandOver(), moves.Know(), moves.Guess(guess))

    def _deal(self):
        if isinstance(phase := self.phase, phases.Dealing):
            self.deals += 1
            levels = levels_wanted(self.state, phase.kind, self.most_lanes)
            first, *others = (puzzle(phase.kind, level, self.deals % FACES_OF_A_KIND) for level in levels)
            self.state, _ = apply(self.state, moves.Deal(first, tuple(others)))
