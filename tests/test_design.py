"""The rules of docs/architecture.md that no import contract can hold."""

import ast
from collections import defaultdict
from dataclasses import dataclass
from pkgutil import resolve_name

import pytest

from pi_app.app.games import GAMES, games_layouts
from pi_app.config.readers import Link, ReaderKind
from pi_app.family.people import Company
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.games.game import Game, Launcher, MenuLine, Resumable
from pi_app.screen.area import STAGE
from pi_app.simulation.bot import Bot, UnknownScreen
from tests.programs import REPO
from tests.table import SEATS, FamilyTable

CLASSES = [
    (path, node)
    for path in (REPO / "pi_app").rglob("*.py")
    for node in ast.parse(path.read_text("utf-8")).body
    if isinstance(node, ast.ClassDef)
]


def test_a_class_name_is_used_twice_only_by_the_rules_of_different_games():
    homes = defaultdict(list)
    for path, node in CLASSES:
        homes[node.name].append(path.relative_to(REPO / "pi_app").parts)
    twice = {name: paths for name, paths in homes.items() if len(paths) > 1}
    assert not {
        name
        for name, paths in twice.items()
        if len({path[1] for path in paths if path[0] == "rules"}) < len(paths)
    }


def test_every_public_class_has_a_docstring():
    assert not [node.name for _, node in CLASSES if node.name[0] != "_" and not ast.get_docstring(node)]


@pytest.mark.parametrize("kind", [kind for kind in ReaderKind if kind.link is not Link.NONE])
def test_every_readers_entry_names_its_own_driver(kind):
    assert resolve_name(kind.driver).__name__.lower().startswith(kind)


def test_the_bot_fails_on_a_screen_that_it_does_not_know(table):
    with pytest.raises(UnknownScreen, match="'settings'"):
        Bot(table.go("settings"), seed=1, players=2).step("braintopia")


class Coin(Game, Launcher):
    """A whole third game: one screen, with a body and a layout of its own."""

    slot = "coin"
    title_lines = (MenuLine("coin", "Coin", "🪙", "Heads or tails"),)

    def save_type(self):
        return Heads

    def launcher(self, services):
        self.saves = services.store.games
        return self

    def layouts(self):
        return {Heads: lambda sheet, body: sheet.text(STAGE, f"{body.count} heads", 48)}

    def demo(self, key, table, random):
        raise NotImplementedError

    def start(self, key):
        return Tossing(self.saves, Heads(0))

    def load(self, slot):
        step = self.saves.load(slot, Heads)
        return Resumable(Company(SEATS[:1]), lambda _seats: Tossing(self.saves, step.snapshot))


@dataclass(frozen=True)
class Heads:
    count: int


class Tossing(Flow):
    def __init__(self, saves, heads):
        super().__init__()
        self.saves, self.heads = saves, heads

    def page(self, now):
        return Page("coin", "Coin", self.heads, [Action("toss", "Toss", self.toss), self.back()])

    def toss(self):
        self.heads = Heads(self.heads.count + 1)
        self.saves.save("coin", "game", 0, self.heads)


def test_a_game_that_is_only_added_to_the_list_is_offered_drawn_and_continued(monkeypatch, request):
    games = (*GAMES, Coin())
    for user in ("games", "assembly", "router"):
        monkeypatch.setattr(f"pi_app.app.{user}.GAMES", games)
    games_layouts.cache_clear()
    request.addfinalizer(games_layouts.cache_clear)
    with FamilyTable() as table:
        table.go("coin", "toss", "toss", "back")
        assert table.screen.choices[0].detail == "Coin"
        assert "2 heads" in table.go("continue", "same-seats").words
