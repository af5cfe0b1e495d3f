"""A question being put: its words appear as they are read, a page at a time, and then its sound plays."""

import re
from collections.abc import Callable, Hashable
from functools import partial
from math import inf

from pi_app.flows.page import Action, Timer
from pi_app.flows.requests import PlayRecording
from pi_app.games.buzzer_quiz.flows.match import BuzzerQuizMatch
from pi_app.games.buzzer_quiz.lines.question import quoted
from pi_app.games.buzzer_quiz.views import Poser
from pi_app.questions.exhibit import exhibit_of
from pi_app.rules.buzzer_quiz.phases import Asked
from pi_app.rules.question import Question
from pi_app.rules.ways import Way
from pi_app.views.speech import Line, played
from pi_app.views.words.pages import race_pages, turning_label

# Seconds a character: a little quicker than the host speaks, and about as people read from a sofa.
SPOKEN_PACE, READING_PACE = 0.055, 0.07
# After a page's last word, and before a question that has been read goes on.
BREATH_SECONDS = 0.6
SHORTEST_SOUND_SECONDS = 1.0


def text_pages(question: Question, way: Way, large: bool) -> list[str]:
    # The wheel shows them otherwise.
    options = [" · ".join(question.options)] if question.options and way is not Way.WHEEL else []
    shared = way in (Way.WHEEL, Way.CLOSEST)
    return race_pages(" ".join([question.text, *options]), shared, large)


class Recital:
    """How far a question has been read. It stands still between `stop` and the next `start`."""

    def __init__(self, match: BuzzerQuizMatch, asked: Asked) -> None:
        self._match = match
        self._way = asked.way
        self._question = asked.question
        self._exhibit = exhibit_of(asked.question, match.context.bank)
        self._pages: list[str] = []
        self._page = 0
        self._read = 0
        self._since = inf
        self._beneath = ""
        self._sound_since: float | None = None
        self.is_read = False
        # Whether the host has to say it all again, though its words stay on screen.
        self.is_owed = False
        self.fit()

    def fit(self) -> None:
        """To the settings, which the menu may have changed."""
        other = self._match.game.beneath(self._question)
        pages = text_pages(self._question, self._way, self._match.settings.large_print)
        self._beneath = other.text if other and not pages[1:] else ""
        if pages != self._pages:
            self._pages, self._page, self._read = pages, len(pages) - 1 if self.is_read else 0, 0

    @property
    def has_begun(self) -> bool:
        return self.is_read or self._page > 0 or self._read > 0

    def start(self, at: float) -> None:
        self._since, self._sound_since = at, None

    def stop(self, at: float) -> None:
        self._read, self._since = self._characters(at), inf

    def owe(self) -> None:
        """After a break, somebody who can't read has no other way to get the question back."""
        self.is_owed = self.is_read

    def poser(self, now: float, blur: int = 0) -> Poser:
        text, picture = self._pages[self._page], self._exhibit.picture if self._question.picture else None
        begun = [start for start in _word_starts(text) if start < self._characters(now)]
        read = None if self.is_read else max(begun, default=-1) + 1
        return Poser(
            text, read, self._beneath, picture, blur if picture else 0, bool(self._exhibit.recording)
        )

    def next_word_at(self, now: float) -> float:
        later = (start for start in _word_starts(self._pages[self._page]) if start >= self._characters(now))
        start = None if self.is_read else next(later, None)
        return inf if start is None else self._since + (start + 1 - self._read) * self._pace

    def lines(self, occasion: Hashable) -> list[Line]:
        """Those of the page that is being read, or all if they are owed."""
        if self.is_read:
            return self.all_lines(occasion) if self.is_owed else []
        return self.all_lines(occasion)[self._page : self._page + 1]

    def all_lines(self, occasion: Hashable = None) -> list[Line]:
        if not self._match.host_reads(self._question):
            return []
        return [quoted(self._question, text, (occasion, page)) for page, text in enumerate(self._pages)]

    def timer(self, now: float, then: Callable[[], object]) -> Timer | None:
        """Turns the page, or after the last plays the sound and calls `then`."""
        if self._since == inf:
            return None
        left = 0 if self.is_read else len(self._pages[self._page]) - self._read
        # A press may cut the host short, but not the time that the words take.
        due = self._since + left * self._pace + BREATH_SECONDS
        return Timer(due, partial(self._go_on, now, then), after_speech=True)

    @property
    def sound_ends_at(self) -> float:
        """`inf` while it plays, and `-inf` if none has been played since the last `start`."""
        if self._sound_since is None or not self._exhibit.recording:
            return -inf
        heard_at = self._match.flow.said_at(played(self._exhibit.recording))
        return max(heard_at, self._sound_since + SHORTEST_SOUND_SECONDS)

    def turning(self) -> Action | None:
        """For looking back through a long question."""
        if not (self.is_read and self._pages[1:]):
            return None
        return Action("turn-page", turning_label(self._page, len(self._pages)), self._turn_round)

    @property
    def _pace(self) -> float:
        settings = self._match.settings
        if self._match.host_reads(self._question):
            return SPOKEN_PACE / settings.voice_pace.speed
        return settings.clock(READING_PACE)

    def _characters(self, now: float) -> int:
        # The nudge keeps a wake-up exactly on a word from rounding down to the one before.
        more = 0 if now < self._since else int((now - self._since) / self._pace + 1e-6)
        return min(self._read + more, len(self._pages[self._page]))

    def _turn_round(self) -> None:
        self._page = (self._page + 1) % len(self._pages)

    def _go_on(self, now: float, then: Callable[[], object]) -> None:
        if not self.is_read and self._page + 1 < len(self._pages):
            self._page, self._read, self._since = self._page + 1, 0, now
            return
        self.is_read, self.is_owed, self._since = True, False, inf
        if self._exhibit.recording and self._match.context.household.plays_sound:
            self._sound_since = now
            self._match.ask(PlayRecording(self._exhibit.recording))
        then()


def _word_starts(text: str) -> list[int]:
    return [word.start() for word in re.finditer(r"\S+", text)]
