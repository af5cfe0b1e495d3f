"""The list of games. The loop and the menus know them only from here."""

from functools import cache

from pi_app.games.braintopia.game import Braintopia
from pi_app.games.buzzer_quiz.game import BuzzerQuiz
from pi_app.games.game import Game
from pi_app.games.quiztopia.game import Quiztopia
from pi_app.views.screen import Layouts

GAMES: tuple[Game, ...] = (Braintopia(), Quiztopia(), BuzzerQuiz())


@cache
def games_layouts() -> Layouts:
    return {body: layout for game in GAMES for body, layout in game.layouts().items()}
