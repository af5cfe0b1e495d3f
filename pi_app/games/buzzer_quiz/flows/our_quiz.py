"""Choosing one of the family's own quizzes, and starting it."""

from functools import partial
from math import inf

from pi_app.family.people import Seat
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page, Timer
from pi_app.flows.requests import Destination, Home, Open
from pi_app.games.buzzer_quiz.context import BuzzerQuizContext
from pi_app.games.buzzer_quiz.own_quiz import LEEWAY, PART, QuizPart, read_part
from pi_app.games.buzzer_quiz.words import questions_words
from pi_app.job import WATCH_SECONDS, Job
from pi_app.language import _
from pi_app.questions.quizzes import QuizEntry
from pi_app.views.general import Menu, Message
from pi_app.views.words.excerpt import excerpt

# A phone may be writing while the list is up.
LOOK_SECONDS = 2.0
LONGEST_NAME = 28


def _name_of(entry: QuizEntry) -> str:
    return _("A surprise quiz") if entry.surprise else excerpt(entry.name, LONGEST_NAME)


class OurQuizFlow(Flow):
    """The list of the family's quizzes, and the ways to make one."""

    def __init__(self, context: BuzzerQuizContext, seats: tuple[Seat, ...]) -> None:
        super().__init__()
        self._context = context
        self._seats = seats
        self._entries: list[QuizEntry] = []
        self._look_at = -inf

    def covered(self, now: float) -> None:
        super().covered(now)
        self._look_at = -inf

    def update(self, now: float) -> None:
        if now >= self._look_at:
            self._entries, self._look_at = self._context.shelf.listed(), now + LOOK_SECONDS

    def page(self, now: float) -> Page:
        quizzes = [
            Action(
                entry.key,
                _name_of(entry),
                partial(self._choose, entry.key),
                "🎁" if entry.surprise else "📝",
                detail=questions_words(entry.count),
            )
            for entry in self._entries
        ]
        making = [
            Action(
                "phone",
                _("Use a phone"),
                partial(self.ask, Open(Destination.PHONE)),
                "📱",
                detail=_("Write a quiz on a phone, with your own photos and sounds."),
            ),
            Action(
                "import",
                _("Import a file"),
                partial(self.ask, Open(Destination.QUESTIONS)),
                "📂",
                detail=_("Any file of questions can be played as a quiz, in its own order."),
            ),
        ]
        body = Menu("" if quizzes else _("You have no quiz of your own yet."))
        # With a new list the cursor starts at the top, so that green never chooses what nobody has seen.
        turn = tuple(entry.key for entry in self._entries)
        return Page(
            "our-quiz",
            _("Our quiz"),
            body,
            [*quizzes, *making, self.back()],
            refresh_at=self._look_at,
            turn=turn,
        )

    def _choose(self, key: str) -> None:
        self.ask(Open(QuizStartFlow(self._context, self._seats, key)))


class QuizStartFlow(Flow):
    """The last step before a family's quiz. A surprise is read only once it is started."""

    def __init__(self, context: BuzzerQuizContext, seats: tuple[Seat, ...], key: str) -> None:
        super().__init__()
        self._context = context
        self._seats = seats
        self._entry = next((entry for entry in context.shelf.listed() if entry.key == key), None)
        next_start = context.records().next_starts.get(key, 0)
        self._next_start = next_start if self._entry and next_start < self._entry.count else 0
        self._reading: Job[QuizPart | None] | None = None
        self._read_since = inf

    def page(self, now: float) -> Page:
        entry = self._entry
        if entry is None:
            message = Message("🤷", _("This quiz has been deleted, or has no questions any more."))
            return Page("quiz-gone", _("Our quiz"), message, green=self.back())
        if self._reading:
            timer = Timer(self._read_since, partial(self._look, self._reading, now))
            return Page(
                "quiz-loading",
                _name_of(entry),
                Message("⏳", _("Getting the questions ready…")),
                timer=timer,
                hushed=True,
            )
        text = questions_words(entry.count) + "."
        if entry.count > PART + LEEWAY:
            text += " " + _("You play about {count} at a time.").format(count=PART)
        if entry.surprise:
            text += " " + _("Once it starts, it is a surprise no more.")
        start = partial(self._start, entry.key, now)
        choices = [Action("start", _("Start the quiz"), partial(start, 0), "🚀", guarded=True)]
        if self._next_start:
            label = _("Go on at question {number}").format(number=self._next_start + 1)
            go_on = Action("start", label, partial(start, self._next_start), "▶️", guarded=True)
            choices = [go_on, Action("from-the-top", _("From the start"), partial(start, 0), "🔁")]
        return Page(
            "quiz-start",
            _name_of(entry),
            Message("🎁" if entry.surprise else "📝", text),
            [*choices, self.back()],
        )

    def _start(self, key: str, now: float, start: int) -> None:
        shelf, bank = self._context.shelf, self._context.bank
        self._reading = Job(self._context.run_later, lambda _progress: read_part(shelf, bank, key, start))
        self._look(self._reading, now)

    def _look(self, reading: Job[QuizPart | None], now: float) -> None:
        if not reading.outcome.done():
            self._read_since = now + WATCH_SECONDS
        elif part := reading.outcome.result():
            self.ask(Home(), Open(self._context.begin(self._seats, part)))
        else:
            self._entry = None
