"""What the buzzer quiz tells the table about its rounds and points."""

import tomllib
from random import Random

from pi_app.games.buzzer_quiz.dealer import OUTLINES, next_deal
from pi_app.questions.audience import Audience
from pi_app.questions.bank import Bank
from pi_app.rules.question import QuestionLevel
from pi_app.rules.ways import Way
from pi_app.simulation.bot import Bot
from pi_app.storage.store import Store
from pi_app.storage.written_quizzes import WrittenQuestion
from tests.games.buzzer_quiz.play import SLOT, TUNE, ask, centre, quiz_table, until, write_quiz
from tests.programs import REPO
from tests.rules.buzzer_quiz import play as rules
from tests.table import ONE


def test_the_picture_round_blurs_no_diagram_and_of_the_maps_only_outlines():
    assert tomllib.loads((REPO / "tools/maps/pictures.toml").read_text())["outlines"].keys() == OUTLINES
    with Store.in_memory() as store:
        bank, random = Bank(store), Random(1)
        deals = [
            next_deal(bank, Way.PICTURE, QuestionLevel.FAMILY, Audience(), random, (), ()) for _ in range(60)
        ]
    assert {deal.way for deal in deals} == {Way.PICTURE}
    drawn = {
        deal.question.picture for deal in deals if deal.question.picture.startswith(("maps/", "diagrams/"))
    }
    assert drawn <= {f"maps/{name}.svg" for name in OUTLINES}


def test_a_picture_shows_for_whom_it_counts_double_and_at_a_buzz_what_it_will_give():
    with quiz_table() as table:
        until(ask(table, rules.question(Way.PICTURE)), lambda: table.lit)
        assert (centre(table).doubled.buzzer, centre(table).worths) == (ONE, (20, 15, 10, 5))
        table.answer(ONE)
        assert centre(table).worths == (40, 30, 20, 10)


def test_our_quiz_tells_its_rounds_apart_and_ends_on_its_name_and_everybodys_points():
    mixed = [WrittenQuestion("Who?", answer, round_name=name) for name in "AB" for answer in ("Oma", "70")]
    cards = []
    with quiz_table() as table:
        write_quiz(table.store, *mixed, WrittenQuestion("Who sings?", "Opa", sound=TUNE))
        table.go(SLOT).join(3).go("our-quiz", "quiz:a", "start")
        scores = []

        def watch(table):
            if table.name == "round":
                cards.append((table.screen.body.line, table.screen.body.heard))
            elif table.name == "settled":
                scores[:] = [desk.score for desk in table.screen.body.desks]

        podium = Bot(table, seed=1, players=3, watch=watch).play(SLOT).body
    (first, second, _last), heard = zip(*cards, strict=True)
    assert first != second
    assert first.startswith("2 questions.")
    assert heard == (False, False, True)
    assert (podium.text, [place.points for place in podium.places]) == ("Oma is 70", scores)
    assert any(scores)
