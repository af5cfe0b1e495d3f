"""How the demo's bot plays Braintopia."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from pi_app.games.braintopia.flows.picking import option_key
from pi_app.games.braintopia.game import Braintopia
from pi_app.games.braintopia.session import BraintopiaSave
from pi_app.games.demo import DemoScript
from pi_app.input.controls import Control
from pi_app.puzzles.kinds import RULEBOOK_KINDS
from pi_app.rules.braintopia.phases import Picking
from pi_app.rules.texture import Texture

# Stickers with long UIDs, and a few cards with short ones.
UIDS = {
    texture: f"04A1B2C3D4E5{index:02X}" if index % 3 else f"C0FFEE{index:02X}"
    for index, texture in enumerate(Texture)
}
_GREEN_LEADS_ON = (
    "braintopia-setup",
    "study",
    "card-back",
    "answering",
    "picking-paused",
    "picked",
    "rival-answer",
    "ladder",
    "rival-won",
    "rival-beaten",
    "ladder-top",
    "unanswered",
    "giving-up",
    "touch-paused",
    "touch-result",
    "touch-star",
    "box-ready",
)
_RIVAL_MOMENTS = ("rival-greeting", "rival-buzz", "rival-prize", "rival-miss", "rival-leaves")
MOMENTS = ("prize", "miss", "touch-call", *_RIVAL_MOMENTS)


class BraintopiaDemo(DemoScript):
    """The bot's Braintopia: close races, and touch cards with the stickers of `UIDS`."""

    last_screen = "braintopia-end"
    seconds_to_read = MappingProxyType(
        {"get-ready": 0.4, "race": 1.2, "buzzed": 0.2, "study": 4.0, "touch-feel": 3.0, last_screen: 3.0}
    )
    _texture = Texture.WOOD

    def moves(self) -> Mapping[str, Callable[[], None]]:
        return dict.fromkeys(_GREEN_LEADS_ON, self.green) | {
            **dict.fromkeys(MOMENTS, self.watch),
            "get-ready": self.watch,
            "race": self._race,
            "box-race": self._race_for_a_real_card,
            "box-claim": self._judge_a_real_card,
            "box-kind": self._name_a_kind,
            "judging": self.judge,
            "buzzed": self.watch,
            "picking": self._pick,
            "touch-choose": self._hand_over,
            "touch-feel": self.buzz,
            "touch-name": self._name_the_texture,
            "touch-judge": self.judge,
        }

    def _race(self) -> None:
        table = self.table
        table.wait(self.random.uniform(0, 2))
        live = sorted(table.lit)
        if not live or self.chance(0.05):
            table.hold(Control.RED)
            return
        rivals = self.random.sample(live, min(2, len(live)))
        for buzzer in rivals:
            table.drive(buzzer, True)
            table.wait(self.random.uniform(0.01, 0.2))
        for buzzer in rivals:
            table.drive(buzzer, False)

    def _pick(self) -> None:
        """It can't solve a card, so here it peeks at the saved game."""
        step = self.table.store.games.load(Braintopia.slot, BraintopiaSave)
        assert step
        phase = step.snapshot.state.phase
        assert isinstance(phase, Picking)
        choices, picks, knows = phase.choices, list(phase.picks), self.chance(self.accuracy)
        while self.table.screen.name == "picking":
            offered = choices.open_after(picks)
            known = [option for option in offered if knows and option in choices.right]
            picks.append(known[0] if known else self.random.choice(offered))
            self.table.choose(option_key(picks[-1]))

    def _race_for_a_real_card(self) -> None:
        offered = any(Control.WHITE in hint.controls for hint in self.table.screen.hints)
        if offered and self.chance(0.1):
            self.table.answer(Control.WHITE)
        else:
            self._race()

    def _judge_a_real_card(self) -> None:
        if self.chance(0.05):
            self.table.answer(Control.WHITE)
        else:
            self.judge()

    def _name_a_kind(self) -> None:
        self.table.choose(self.random.choice(RULEBOOK_KINDS))

    def _hand_over(self) -> None:
        self._texture = self.random.choice(list(Texture))
        self.table.scan(UIDS[self._texture])
        self.table.wait(1)
        self.table.answer(Control.GREEN)

    def _name_the_texture(self) -> None:
        # A family's set may lack that card, or have it in a pile.
        keys = self.table.keys
        knows = self.chance(0.7) and self._texture in keys
        self.table.choose(self._texture if knows else self.random.choice(keys))
