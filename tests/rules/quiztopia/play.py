"""A game of Quiztopia that tests can play in a few words."""

from dataclasses import replace

from pi_app.decks.load import load_deck
from pi_app.rules.question import Category, Question, QuestionLevel
from pi_app.rules.quiztopia import moves
from pi_app.rules.quiztopia.buildings import Buildings
from pi_app.rules.quiztopia.cards import Difficulty, Help
from pi_app.rules.quiztopia.game import apply, legal_moves, start
from pi_app.rules.quiztopia.phases import ChoosingStarter, NeedsQuestion
from pi_app.rules.quiztopia.setup import make_setup
from pi_app.rules.quiztopia.state import HelpCards
from pi_app.rules.quiztopia.undo import is_decision, rewind

DECK = load_deck()
CHALLENGES = {challenge.slug: challenge for challenge in DECK.challenges}
DOWNTOWN = CHALLENGES["downtown"].required
ELSEWHERE = tuple(building for building in Category if building not in DOWNTOWN)


def group(players):
    return [QuestionLevel.FAMILY] * players


def setup(*challenges, players=3, difficulty="normal", seed=1, **options):
    cards = [CHALLENGES[slug] for slug in challenges]
    return make_setup(group(players), Difficulty(difficulty), seed, challenges=cards, **options)


def game(*challenges, help=(), deck=(), **options):
    """A game ready for player 0's first building. It has only the help cards that a test asks for."""
    played = Game(setup(*challenges, **options))
    if isinstance(played.phase, ChoosingStarter):
        played.do(moves.ChooseStarter(0))
    return played.arrange(help=HelpCards(tuple(map(Help, help)), tuple(map(Help, deck))))


class Game:
    """Deals questions by itself, keeps the undo steps, and passes other attributes on to the state."""

    def __init__(self, setup):
        self.state = start(setup)
        self.events = ()
        self.steps = []

    def __getattr__(self, name):
        return getattr(self.state, name)

    @property
    def moves(self):
        return legal_moves(self.state)

    def offers(self, kind):
        return [move for move in self.moves if isinstance(move, kind)]

    def arrange(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def lay_out(self, colourful=(), won=(), lost=()):
        """Every building that is not named is dark."""
        dark = tuple(building for building in Category if building not in (*colourful, *won, *lost))
        return self.arrange(buildings=Buildings(dark, tuple(colourful), tuple(won), tuple(lost)))

    def do(self, *moves):
        for move in moves:
            if is_decision(move):
                self.steps.append(self.state)
            self.state, self.events = apply(self.state, move)
            self._deal()
        return self

    def undo(self):
        self.state = rewind(self.steps.pop(), self.state)
        self._deal()
        return self

    def ask(self, building=None):
        return self.do(moves.ChooseBuilding(building or self.buildings.middle[0]))

    def judge(self, right):
        return self.do(moves.ShowAnswer(), moves.Judge(right))

    def right(self, building=None):
        return self.ask(building).judge(True)

    def wrong(self, building=None):
        return self.ask(building).judge(False)

    def lose_one(self):
        return self.wrong(self.buildings.dark[0])

    def look(self, card, player):
        return self.do(
            moves.PlayHelp(card), moves.NameLooker(player), moves.ConfirmEyesShut(), moves.FinishLook()
        )

    def _deal(self):
        if isinstance(phase := self.phase, NeedsQuestion):
            question = Question(f"q{self.deals + 1}", "test", phase.category, phase.level, "Who?", "Ada")
            self.state, _ = apply(self.state, moves.DealQuestion(None if self.setup.own_cards else question))
