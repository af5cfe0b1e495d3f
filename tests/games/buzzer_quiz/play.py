"""Short cuts to a moment of the buzzer quiz, on the simulated table."""

from dataclasses import replace

from pi_app.family.animals import ANIMALS
from pi_app.family.people import Age, Seat
from pi_app.games.buzzer_quiz.own_quiz import QuizPart
from pi_app.games.buzzer_quiz.session import BuzzerQuizSave
from pi_app.input.controls import BUZZERS
from pi_app.questions.shipped import all_shipped
from pi_app.rules.buzzer_quiz.setup import own_setup
from pi_app.rules.ways import way_for
from pi_app.simulation.voice import SimulatedVoice
from pi_app.storage.written_quizzes import WrittenQuiz
from pi_app.views.sounds import SYSTEM_OUTPUT
from tests.rules.buzzer_quiz import play as rules
from tests.table import GREEN, FamilyTable

SLOT = "buzzer-quiz"
FOX, WHALE, LION = list(ANIMALS.values())[:3]
# Fox is six, and Lion is asked in German.
FAMILY = [FOX.aged(Age.SMALL), WHALE, replace(LION, language="de")]
TUNE = next(each.sound for each in all_shipped() if each.sound)


def quiz_table(people=(FOX, WHALE, LION), hosted=False, **options):
    if hosted:
        options["voice"] = SimulatedVoice
    table = FamilyTable(people=people, **{"size": (320, 240), **options})
    table.sound.in_use = SYSTEM_OUTPUT
    table.seats = tuple(map(Seat, people, BUZZERS))
    return table


def resume(table, game, seats=None, questions=None):
    """From the title into a game of the rules' tests, by way of its save."""
    part = QuizPart("quiz:arranged", "Oma is 70", tuple(questions)) if questions else None
    table.store.games.save(SLOT, "arranged", 0, BuzzerQuizSave(seats or table.seats, game.state, part))
    table.wait(1.1)
    return table.go("continue", "same-seats")


def levels_of(seats):
    return tuple(seat.person.level for seat in seats)


def dealt(question, seats, way=None):
    """A game in which that question is about to be opened, pitched at the first player."""
    return rules.game(way or way_for(question), levels=levels_of(seats)).deal(question)


def own_game(questions, seats):
    return rules.Quiz(own_setup(levels_of(seats), questions, seed=1))


def ask(table, question, way=None, seats=None):
    """Until the race's first page is up."""
    resume(table, dealt(question, seats or table.seats, way), seats).answer(GREEN)
    return table


def until(table, condition, most=90, step=0.05):
    end = table.clock() + most
    while not condition():
        assert table.clock() < end, f"it never came to that on {table.name}"
        table.wait(step)
    return table


def centre(table):
    return table.screen.body.centre


def lit_answer(table):
    wheel = centre(table)
    return None if wheel.lit is None else wheel.spokes[wheel.lit].text


def scores(table):
    return [desk.score for desk in table.screen.body.desks]


def saved(table):
    return table.store.games.load(SLOT, BuzzerQuizSave).snapshot


def said(table):
    return [each.utterance.text for each in table.voice.spoken]


def write_quiz(store, *questions, name="Oma is 70", key="a", surprise=False):
    with store.quizzes.changing():
        store.quizzes.put(key, WrittenQuiz(name))
        store.quizzes.put_questions(key, {f"q{number}": each for number, each in enumerate(questions)})
    store.quizzes.set_surprise(key, surprise)
