"""Plays for everyone at the table. It goes by the screen and the lamps."""

from collections.abc import Callable
from functools import partial
from random import Random

from pi_app.app.games import GAMES
from pi_app.family.settings import remembered_settings
from pi_app.games.braintopia.demo import UIDS
from pi_app.games.braintopia.tags import Tag, Tags, remembered_tags
from pi_app.games.quiztopia.usual import UsualQuiztopia, usual_quiztopia
from pi_app.input.controls import BUZZERS
from pi_app.simulation.table import Table
from pi_app.storage.store import Store
from pi_app.views.screen import Screen


def prepare(store: Store, usual: UsualQuiztopia) -> Store:
    """Makes it the store of a table that has been welcomed and taught its touch cards."""
    remembered_settings(store.documents).change(welcomed=True)
    remembered_tags(store.documents).value = Tags(tuple(Tag(uid, texture) for texture, uid in UIDS.items()))
    usual_quiztopia(store.documents).value = usual
    return store


class UnknownScreen(Exception):
    """A screen that the game's demo has no move for. Pressing on blindly would hide a wrong turn."""


class Bot:
    """The player of every seat, following each game's `DemoScript`. `watch` sees each screen."""

    def __init__(
        self, table: Table, seed: int, players: int, watch: Callable[[Table], None] | None = None
    ) -> None:
        self._table = table
        self._buzzers = BUZZERS[:players]
        self._watch = watch or (lambda table: None)
        random = Random(f"bot {seed}")
        self.scripts = {
            line.key: game.demo(line.key, table, random) for game in GAMES for line in game.title_lines
        }

    def play(self, game: str, until: str = "") -> Screen:
        """From the title, or from anywhere in that game, to its last screen or the one named `until`."""
        while self._table.screen.name != until and self.step(game):
            pass
        return self._table.screen

    def step(self, game: str) -> bool:
        """Reads the screen and acts on it. False on the game's last screen."""
        table, script = self._table, self.scripts[game]
        name = table.screen.name
        table.wait(script.seconds_to_read.get(name, 3.0 if name.startswith("example-") else 1.0))
        if table.screen.name == name:
            table.listen()
        if table.screen.name == name:
            script.wait_for_the_sight()
        if table.screen.name == name:
            self._watch(table)
            if name == script.last_screen:
                return False
        # Watching may take time, in which a moment ends.
        if table.screen.name == name:
            self._move_on(name, game)()
        return True

    def _move_on(self, screen: str, game: str) -> Callable[[], None]:
        script = self.scripts[game]
        if screen.startswith("example-") or screen in ("continue-or-new", "reseat"):
            return script.green
        moves: dict[str, Callable[[], None]] = {
            "title": partial(self._table.choose, game),
            "join": self._join,
            **script.moves(),
        }
        if screen not in moves:
            raise UnknownScreen(f"the demo of {game} has no move on the screen {screen!r}")
        return moves[screen]

    def _join(self) -> None:
        for buzzer in self._buzzers:
            self._table.press(buzzer)
            self._table.wait(0.3)
        self._watch(self._table)
        self._table.choose("go-on")
