from random import Random

from pi_app.family.roster import Roster
from pi_app.flows.household import Household
from pi_app.games.braintopia.session import BraintopiaSave, BraintopiaSession
from pi_app.puzzles.kinds import Level
from pi_app.rules.braintopia import moves
from pi_app.rules.braintopia.setup import Trial
from tests.rules.braintopia.play import COORDINATION, game
from tests.table import SEATS


def test_a_game_remembers_its_cards_through_restarts_and_undo(table):
    games = table.store.games
    household = Household(Roster(table.store.documents), table.settings, tuple, None, None, bool)

    def restarted(step):
        """With the same lot every time, so that only its memory can bring another card."""
        return BraintopiaSession(
            games, "braintopia", step, Random(1), household, tuple, lambda: (1280, 720), lambda players: False
        )

    state = game(trials=(Trial(COORDINATION, Level.JUNIOR),)).state
    games.save("braintopia", "one", 0, BraintopiaSave(SEATS[:3], state))
    poses = []
    for _ in range(8):
        session = restarted(games.load("braintopia", BraintopiaSave))
        for move in (moves.TurnCard(), moves.NobodyKnows(), moves.Next()):
            session.play(move)
        poses.append(session.state.phase.puzzle.solution)
        session.undo()
        poses.append(session.state.phase.puzzle.solution)
    assert len(set(poses)) == 16
