"""Writes a release's store, media, table.toml and trace: `python -m tests.released.write 3`.

Run it once for each new format. What an earlier release wrote is never written again.
"""

import os
import shutil
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args

from pi_app.config.save import save_assignment
from pi_app.config.sources import PadButton, Pin
from pi_app.family.animals import ANIMALS
from pi_app.family.people import Age
from pi_app.family.roster import Roster
from pi_app.family.touch_sets import OwnCard, TouchSets
from pi_app.games.braintopia.scorebook import braintopia_result
from pi_app.games.braintopia.session import BraintopiaSave
from pi_app.games.buzzer_quiz.own_quiz import QuizPart
from pi_app.games.buzzer_quiz.session import BuzzerQuizSave
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.input.events import Edge, TagReport
from pi_app.input.trace import TraceWriter
from pi_app.puzzles.kinds import Kind
from pi_app.questions.bank import Bank
from pi_app.questions.quizzes import QuizShelf
from pi_app.rules.braintopia import phases as race
from pi_app.rules.braintopia.box_phases import BoxPhase
from pi_app.rules.braintopia.ladder import Rival
from pi_app.rules.braintopia.setup import Entrant, HowOften, Setup, Trial, Variant
from pi_app.rules.buzzer_quiz import phases as buzzing
from pi_app.rules.buzzer_quiz.game import legal_moves, start
from pi_app.rules.buzzer_quiz.setup import own_setup, usual_setup
from pi_app.rules.question import QuestionLevel
from pi_app.rules.quiztopia import phases as quiz
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.texture import Texture
from pi_app.simulation.bot import Bot, prepare
from pi_app.storage.database import FILE_NAME
from pi_app.storage.store import Store
from pi_app.storage.written_quizzes import WrittenQuestion, WrittenQuiz
from tests.family.photos import give_photo, jpeg
from tests.questions.importing import add, sums
from tests.rules.braintopia import play as braintopia
from tests.rules.buzzer_quiz import play as buzzer_quiz
from tests.rules.quiztopia import play as quiztopia
from tests.table import GREEN, ONE, SEATS, TWO, FamilyTable, save_kind

RIVAL_GAME = Setup(1, 1, entrants=(Entrant(),), table_judges=True, rival=Rival.SNAIL)


def spend_an_evening(store, folder):
    add(store, folder, sums(3))
    Bank(store).retire("art-001")
    for seat in SEATS[:3]:
        Roster(store.documents).remember(replace(seat.person, buzzer=seat.buzzer))
    with FamilyTable(store) as table:
        table.go("settings", "volume", "back", "braintopia").join(3).go("head-starts").press(TWO)
        table.go("back", "level", "start")
        bot = Bot(table, seed=1, players=3)
        bot.play("braintopia")
        table.go("rematch")
        bot.play("braintopia", until="judging")
        table.leave()
        bot.play("quiztopia", until="answer")
        table.leave()
        bot.play("buzzer-quiz", until="claims")
        table.leave()
        bot.play("campaign", until="support")
        bot.play("campaign", until="answer")


def make_it_their_own(store):
    roster, sets = Roster(store.documents, store.media), TouchSets(store.documents, store.media)
    roster.remember(oma := replace(ANIMALS["pig"], name="Oma Käthe", age=Age.SENIOR, language="de"))
    give_photo(store, oma, jpeg("teal"))
    photo = roster.photo_file(oma)
    sets.make_set("Küche", "kitchen")
    sets.add_card("kitchen", OwnCard("sponge", "Sponge", "🧽", photo, "04AA", {"de": "Schwamm"}))
    sets.add_card("kitchen", OwnCard("wool", "Wool", "🧶"))
    sets.put_in("kitchen", Texture.WOOD)
    sets.choose("kitchen")
    store.quizzes.put("birthday", WrittenQuiz("Oma is 70"))
    asked = WrittenQuestion("Who is this?", "Oma", wrong_answers=("Opa",), picture=photo, round_name="Faces")
    store.quizzes.put_questions("birthday", {"1": asked, "2": WrittenQuestion("How old?", "70")})
    shelf = QuizShelf(store)
    part = QuizPart(key := shelf.listed()[0].key, "Oma is 70", tuple(shelf.questions(key)))
    state = start(own_setup([QuestionLevel.FAMILY] * 3, part.questions, 1))
    store.games.save("buzzer-quiz/ours", "ours", 0, BuzzerQuizSave(SEATS[:3], state, part), finished=True)


def beat_a_rival(store):
    game = braintopia.Game(RIVAL_GAME)
    while game.moves:
        game.pick_right(0, 3.0) if isinstance(game.phase, race.FaceDown) else game.do(game.moves[0])
    save = BraintopiaSave(SEATS[:1], game.state)
    result = braintopia_result(save.seats, save.state)
    store.games.save("braintopia", "rival", 0, save, result=result, finished=True)


def save_each_phase(store, slot, phases, new_game, next_move, name=""):
    """A slot holds one game, so these go into slots of their own, named slot/Phase."""
    missing, random = set(phases), Random(1)
    while missing:
        game = new_game(random.getrandbits(32))
        while True:
            if (phase := type(game.phase)) in missing:
                missing.remove(phase)
                keep(store, slot, name + phase.__name__, game.state)
            if not game.moves:
                break
            game.do(next_move(game, random))


def keep(store, slot, name, state):
    save = save_kind(slot)(SEATS[: len(state.players)] if slot == "braintopia" else SEATS[:3], state)
    store.games.save(f"{slot}/{name}", name, 0, save, finished=True)


def save_braintopia(store):
    picking, box = {race.Picking, race.Picked}, set(get_args(BoxPhase))
    rival = {race.RivalAnswered, race.RivalUnopposed, race.RivalWon}
    usual, own_cards = Setup(3, 0), ("sponge", "wool", Texture.WOOD)
    for name, phases, setup in (
        ("", set(get_args(race.Phase)) - {race.Dealing} - picking - box - rival, usual),
        ("", picking, replace(usual, table_judges=True, touch_cards=own_cards)),
        ("", box, replace(usual, variant=Variant.BOX)),
        ("", rival, RIVAL_GAME),
        ("touch-", {race.Naming, race.Won}, replace(usual, variant=Variant.TOUCH, touch_cards=own_cards)),
        ("one-each-", {race.Feeling}, replace(usual, how_often=HowOften.ONE_EACH)),
    ):
        save_each_phase(
            store,
            "braintopia",
            phases,
            lambda seed, setup=setup: braintopia.Game(replace(setup, seed=seed)),
            braintopia.random_move,
            name,
        )
    for kind in Kind:
        game = braintopia.even_game(-0.9, 0, 1.2, top=(kind,), trials=tuple(map(Trial, Kind)))
        keep(store, "braintopia", f"even-{kind}", game.state)


class RandomQuiz(buzzer_quiz.Quiz):
    """With what `save_each_phase` asks of a game."""

    @property
    def phase(self):
        return self.state.phase

    @property
    def moves(self):
        return legal_moves(self.state)

    def do(self, move):
        if isinstance(self.play(move).phase, buzzing.Dealing):
            self.deal()


def write_store(path):
    with TemporaryDirectory() as scratch:
        with prepare(Store.open(Path(scratch), background=False), UsualQuiztopia()) as store:
            beat_a_rival(store)
            spend_an_evening(store, Path(scratch))
            make_it_their_own(store)
            save_braintopia(store)
            save_each_phase(
                store,
                "quiztopia",
                set(get_args(quiz.Phase)) - {quiz.NeedsQuestion},
                lambda seed: quiztopia.Game(
                    quiztopia.setup("rush-hour", seed=seed, difficulty="beginner", expert=seed % 2)
                ).arrange(help=quiztopia.HelpCards(tuple(Help), ())),
                lambda game, random: random.choice([*game.moves, *game.moves[:1] * 9]),
            )
            save_each_phase(
                store,
                "buzzer-quiz",
                set(get_args(buzzing.Phase)) - {buzzing.Dealing},
                lambda seed: RandomQuiz(usual_setup([QuestionLevel.FAMILY] * 3, seed)),
                lambda game, random: random.choice(game.moves),
            )
        shutil.copy(Path(scratch, FILE_NAME), path)
        shutil.copytree(Path(scratch, "media"), path.with_name("media"))


def main(version):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    folder = Path(__file__).with_name(version)
    folder.mkdir()
    write_store(folder / FILE_NAME)
    save_assignment(folder / "table.toml", ONE, Pin(4))
    save_assignment(folder / "table.toml", GREEN, PadButton(1, 3))
    with closing(TraceWriter(folder / "trace.csv")) as trace:
        for at, down in ((1.0, True), (1.0004, False), (1.0009, True), (1.12, False)):
            trace.write(Edge(at, TWO, down))
        trace.write(TagReport(2.0, "04A1B2C3D4E5F6"))
        for down in (True, False):
            trace.write(Edge(3.0, GREEN, down, debounced=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
