"""A family's question as the television will show it, for the page for phones."""

import io
import os
from threading import Lock

import pygame

from pi_app.family.people import PlayerColour
from pi_app.games.buzzer_quiz.flows.boards import spokes_with
from pi_app.games.buzzer_quiz.flows.recital import text_pages
from pi_app.games.buzzer_quiz.layouts.all import LAYOUTS
from pi_app.games.buzzer_quiz.views import (
    Desk,
    OpenQuestion,
    Poser,
    RevealedAnswer,
    ScaleView,
    Showpiece,
    Stance,
    Studio,
    WheelView,
    ruler_of,
)
from pi_app.games.buzzer_quiz.words import STYLES
from pi_app.questions.judging_rules import what_else_is_right
from pi_app.questions.media import QuestionPicture
from pi_app.rules.buzzer_quiz.asking import wheel_of
from pi_app.rules.buzzer_quiz.phases import Asked
from pi_app.rules.buzzer_quiz.scoring import PICTURE_POINTS
from pi_app.rules.question import Question
from pi_app.rules.ways import Way, way_for
from pi_app.screen.layout import lay_out
from pi_app.screen.painter import Painter
from pi_app.views.parts import Badge
from pi_app.views.screen import Overlay, Screen

# More than a phone shows, and little to send.
SIZE = (960, 540)
_STAND_INS = (("🦊", PlayerColour.RED), ("🐳", PlayerColour.BLUE), ("🦁", PlayerColour.YELLOW))
# Several phones may ask at once, and a font draws for one thread at a time.
_drawing = Lock()


def preview_png(question: Question, picture: QuestionPicture | None, revealed: bool) -> bytes:
    """Needs no display, and may be called from any thread."""
    with _drawing:
        if pygame.display.get_surface() is None:
            # Pictures can't be converted without a window. This one must leave the television to the table.
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            # Or SDL would turn the signal that closes this process into an event that nobody reads.
            os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
            pygame.display.init()
            pygame.display.set_mode((1, 1), depth=32)
        scene = lay_out(preview_screen(question, picture, revealed), Overlay(), SIZE, lambda: LAYOUTS)
        surface = pygame.Surface(SIZE, 0, 32)
        Painter(surface).paint(list(scene.nodes(float("inf"))), scene.backdrop)
        # pygame never lets go of the file, so only closing it frees the bytes.
        with io.BytesIO() as file:
            pygame.image.save(surface, file, "preview.png")
            return file.getvalue()


def preview_screen(question: Question, picture: QuestionPicture | None, revealed: bool) -> Screen:
    """The question's first page once it has been read and its picture is sharp, or else its answer."""
    stance = Stance.IDLE if revealed else Stance.LIVE
    desks = tuple(Desk(Badge(emoji, "", emoji, colour, None), 0, stance) for emoji, colour in _STAND_INS)
    body = Studio(STYLES[way_for(question)], desks, _showpiece(question, picture, revealed))
    return Screen("preview", question.round_name, body)


def _showpiece(question: Question, picture: QuestionPicture | None, revealed: bool) -> Showpiece:
    way, note = way_for(question), question.note if revealed else ""
    first, *later = text_pages(question, way, large=False)
    poser = Poser(f"{first} …" if later else first, picture=picture, sound=bool(question.sound))
    if scale := question.scale:
        running, truth = (None, scale.value) if revealed else (0, None)
        return ScaleView(poser, ruler_of(scale), running, (), truth, note)
    if way is Way.WHEEL:
        spokes = spokes_with(Asked(question, way, 0, wheel_of(question, 0)), {}, revealed)
        return WheelView(poser, spokes, None if revealed else 0, note)
    if revealed:
        return RevealedAnswer(
            question.text, question.answer, what_else_is_right(question), note, picture=picture
        )
    worths = PICTURE_POINTS if way is Way.PICTURE else ()
    return OpenQuestion(poser, worths, max(0, len(worths) - 1))
