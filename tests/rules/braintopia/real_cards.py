"""A game with the box's cards that tests can play in a few words."""

from pi_app.rules.braintopia import box_moves, moves, phases
from pi_app.rules.braintopia.setup import Setup, Variant
from tests.rules.braintopia.play import Game


class BoxGame(Game):
    def __init__(self, players=3, **options):
        super().__init__(Setup(players, 1, variant=Variant.BOX, **options))
        if self.phase == phases.Studying():
            self.do(moves.Begin())

    def win(self, player, kind):
        return self.do(box_moves.Claim(player), moves.Verdict(True), box_moves.NameKind(kind))

    def lose(self, player):
        return self.do(box_moves.Claim(player), moves.Verdict(False))

    def false_start(self, player):
        return self.do(box_moves.Claim(player), box_moves.FalseStart())

    def pass_card(self):
        return self.do(box_moves.PassCard())

    def challenge(self):
        return self.do(box_moves.DrawChallenge())
