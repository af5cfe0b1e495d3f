"""What the buzzer quiz's flows are given to work with."""

from collections.abc import Callable
from dataclasses import dataclass

from pi_app.family.people import Seat
from pi_app.flows.flow import Flow
from pi_app.flows.household import Household
from pi_app.games.buzzer_quiz.own_quiz import QuizPart
from pi_app.games.buzzer_quiz.scorebook import BuzzerScorebook
from pi_app.job import RunLater
from pi_app.questions.bank import Bank
from pi_app.questions.quizzes import QuizShelf


@dataclass(frozen=True, slots=True)
class BuzzerQuizContext:
    """What the buzzer quiz is played with. `begin` saves a new game, and gives its flow."""

    household: Household
    bank: Bank
    shelf: QuizShelf
    begin: Callable[[tuple[Seat, ...], QuizPart | None], Flow]
    records: Callable[[], BuzzerScorebook]
    run_later: RunLater
