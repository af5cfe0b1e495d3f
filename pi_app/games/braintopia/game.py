"""Braintopia as the rest of the table knows it."""

from random import Random

from pi_app.games.demo import DemoScript, DemoTable
from pi_app.games.game import Game, GameServices, Launcher, MenuLine
from pi_app.language import N_
from pi_app.views.general import Clip
from pi_app.views.screen import Layouts


class Braintopia(Game):
    """The race through picture puzzles."""

    slot = "braintopia"
    title_lines = (MenuLine(slot, "Braintopia", "🧠", N_("Race through picture puzzles")),)
    settings_lines = (
        MenuLine(
            "touch_cards",
            N_("Touch cards"),
            "🧸",
            N_("Make your own cards, choose a set, and teach the reader."),
        ),
    )

    def load_code(self) -> None:
        from pi_app.games.braintopia.cards.card import drawing_of
        from pi_app.puzzles.kinds import Kind

        super().load_code()
        for kind in Kind:
            drawing_of(kind)

    def trailer(self) -> list[Clip]:
        from pi_app.games.braintopia.flows.examples import trailer

        return trailer()

    def save_type(self) -> type:
        from pi_app.games.braintopia.session import BraintopiaSave

        return BraintopiaSave

    def launcher(self, services: GameServices) -> Launcher:
        from pi_app.games.braintopia.launcher import BraintopiaLauncher

        return BraintopiaLauncher(services, self.slot)

    def layouts(self) -> Layouts:
        from pi_app.games.braintopia import rival_views, views
        from pi_app.games.braintopia.layouts import (
            arena,
            box,
            cards,
            ladder,
            lessons,
            picking,
            piles,
            textures,
        )

        return {
            views.Arena: arena.arena,
            views.BoxLesson: box.box_lesson,
            views.CardExample: cards.card_example,
            views.Lesson: lessons.lesson,
            views.CardLesson: lessons.card_lesson,
            views.CardPiles: piles.card_piles,
            views.OptionGrid: picking.option_grid,
            rival_views.LadderView: ladder.ladder,
            rival_views.FaceOff: ladder.face_off,
            rival_views.Summit: ladder.summit,
            views.Textures: textures.textures,
        }

    def demo(self, key: str, table: DemoTable, random: Random) -> DemoScript:
        from pi_app.games.braintopia.demo import BraintopiaDemo

        return BraintopiaDemo(table, random)
