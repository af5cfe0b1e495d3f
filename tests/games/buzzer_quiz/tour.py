"""The buzzer quiz's part of the tour of every screen."""

from dataclasses import replace

from pi_app.family.people import Age, Seat
from pi_app.games.buzzer_quiz.views import Studio
from pi_app.questions import limits
from pi_app.rules.buzzer_quiz.setup import FINALE
from pi_app.rules.question import NumberScale
from pi_app.rules.ways import Way
from pi_app.storage.written_quizzes import WrittenQuestion
from pi_app.views.sounds import SYSTEM_OUTPUT
from tests.games.buzzer_quiz.play import (
    SLOT,
    TUNE,
    ask,
    centre,
    levels_of,
    own_game,
    resume,
    until,
    write_quiz,
)
from tests.rules.buzzer_quiz import play as rules
from tests.screen.flaws import prose
from tests.table import FIVE, FOUR, GREEN, ONE, RED, SEATS, SIX, THREE, TWO, WHITE

LONGEST = {"text": prose(limits.QUESTION), "answer": prose(limits.ANSWER), "note": prose(limits.NOTE)}


def buzzer_quiz(table):
    child = replace(SEATS[0].person, id="child", name="Maximiliane", guest=True).aged(Age.SMALL)
    seats = (Seat(child, ONE), *SEATS[1:])
    table.sound.in_use = SYSTEM_OUTPUT
    table.settings.change(examples=False)
    for visit in (_usual_rounds, _longest_questions, _finale, _our_quiz):
        visit(table, seats)
        table.home().store.games.discard(SLOT)
    table.screens = {_gist(key): screen for key, screen in table.screens.items()}


def _gist(screen):
    """Each word that appears, each step of a light and each second would be a screen of its own."""
    if not isinstance(screen.body, Studio):
        return screen
    poser = getattr(screen.body.centre, "poser", None)
    shown = (poser.text, poser.read is None) if poser else screen.body.centre
    return screen.name, screen.title, shown, screen.body.clock is None, screen.hints


def _usual_rounds(table, seats):
    table.go(SLOT).join(6).go("start").settings.change(examples=True)
    table.tap(GREEN).read_the_examples().settings.change(examples=False)
    table.leaf_through_the_rules()
    ask(table, rules.question(Way.PICTURE), seats=seats).tap(TWO).menu("resume").tap(GREEN, ONE)
    table.leave().go("continue", "same-seats").tap(GREEN, TWO, GREEN, GREEN, RED, WHITE).go("back")
    table.tap(GREEN).home()
    last = rules.game(Way.CLOSEST, Way.WHEEL, levels=levels_of(seats), length=1).deal()
    until(resume(table, last, seats).tap(GREEN), lambda: table.lit)
    for buzzer in (TWO, THREE, FOUR, FIVE, SIX, ONE):
        table.press(buzzer)
    table.tap(GREEN).wait_for("round").tap(GREEN).menu("settings", "back", "skip")


def _longest_questions(table, seats):
    options = tuple(f"{number} {prose(limits.OPTION - 2)}" for number in range(limits.OPTIONS))
    for question in (
        rules.question(Way.FASTEST, **LONGEST, also_accepted=(prose(limits.ALSO_ACCEPTED),)),
        rules.question(Way.PICTURE, **LONGEST, sound=TUNE),
        rules.question(Way.FASTEST, **LONGEST | {"answer": options[0]}, options=options, picture="🦁"),
        rules.question(Way.CLOSEST, **LONGEST, picture="🦁", scale=NumberScale(1e6, 0, 2e6, 1e5, "km/h")),
    ):
        game = own_game([question], seats).deal(question)
        resume(table.home(), game, seats, [question]).tap(GREEN)
        until(table, lambda: centre(table).poser.read is None and table.lit, step=0.5)
        table.tap(ONE)
        if table.name == "claim":
            table.tap(GREEN, GREEN, GREEN)
        table.wait_for("settled", 200)
        table.tap(WHITE).go("yes")


def _finale(table, seats):
    game = rules.game(Way.FASTEST, FINALE, levels=levels_of(seats), length=1).give(
        points=(120, 0, 5, 60, 60, 95)
    )
    resume(table, game.ask().judge(), seats).tap(GREEN).wait_for("round").tap(GREEN).wait_for("next-question")
    game = rules.game(FINALE, levels=levels_of(seats)).give(steps=(9, 0, 9, 3, 3, 9))
    resume(table.home(), game.deal(), seats).tap(GREEN, ONE, GREEN, GREEN, GREEN, GREEN).wait_for(
        "buzzer-quiz-end"
    )


def _our_quiz(table, seats):
    table.go(SLOT).join(6).go("our-quiz")
    write_quiz(table.store, *[WrittenQuestion("Who?", "Oma")] * 41, key="b", surprise=True)
    write_quiz(table.store, WrittenQuestion("Who?", "Oma", sound=TUNE, round_name=prose(40)), name=prose(60))
    table.settings.change(volume=0)
    table.wait(2.1)
    table.go("quiz:b", "back", "quiz:a", "start")
    if table.name == "quiz-loading":
        table.work()
    table.wait_for("round").tap(GREEN, WHITE).settings.change(volume=3)
    for key in "ab":
        table.store.quizzes.erase(key)
    table.go("rematch")
