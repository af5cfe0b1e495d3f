from dataclasses import replace
from math import inf

import pygame
import pytest

from pi_app.app.games import games_layouts
from pi_app.devices.window import open_window
from pi_app.screen import pace
from pi_app.screen.display import LIVELY_SECONDS, Display
from pi_app.screen.pace import Effects, Pace
from pi_app.screen.painter import Painter
from pi_app.screen.scene import Art, Sprite
from pi_app.views.general import Message, Title
from pi_app.views.parts import Choice, Effect, Motion
from pi_app.views.screen import Overlay, Screen

NOTE = Screen("note", "A note", Message("🎭", "Some words"))
TITLE = Screen("title", "Topia Table", Title(), (Choice("play", "Play"),))
STILL = Overlay(animation=False)


def display_with(**options):
    return Display(open_window((640, 360), False), games_layouts, **options)


def picture(display):
    return pygame.image.tobytes(display.surface, "RGB")


def whole_picture(screen):
    display = display_with()
    display.draw(screen, STILL, 0)
    return picture(display)


def test_a_screen_goes_up_before_its_large_pictures_and_is_whole_once_they_are_drawn():
    expected, jobs = whole_picture(TITLE), []
    display = display_with(draw_later=jobs.append)
    display.draw(NOTE, STILL, 0)
    assert display.draw(TITLE, STILL, 1)
    assert (display.is_whole, picture(display) == expected) == (False, False)
    assert display.next_frame < 1.1, "it looks again by itself"
    jobs.pop()()
    display.draw(TITLE, STILL, 1.1)
    assert (display.is_whole, picture(display) == expected, display.next_frame) == (True, True, inf)


@pytest.mark.parametrize("how", ["urgent", "drawn ahead"])
def test_a_race_and_a_screen_that_was_drawn_ahead_are_whole_at_once(how):
    expected = whole_picture(TITLE)
    display = display_with(draw_later=lambda job: None)
    display.draw(NOTE, STILL, 0)
    if how == "drawn ahead":
        display.drawing_ahead([TITLE], STILL)()
    display.draw(replace(TITLE, urgent=how == "urgent"), STILL, 1)
    assert picture(display) == expected


def test_ornaments_move_until_the_table_is_left_alone_and_never_in_a_race():
    display = display_with()
    display.draw(TITLE, Overlay(), 0)
    assert display.draw(TITLE, Overlay(), 0.5)
    display.draw(TITLE, Overlay(), LIVELY_SECONDS)
    assert display.next_frame == inf
    display.draw(replace(NOTE, urgent=True), Overlay(), 100)
    assert display.next_frame == inf


def test_a_slow_machine_drops_the_ornaments_then_all_motion_and_later_tries_again():
    machine = Pace()

    def frames(*costs):
        for cost in costs:
            machine.note(cost, 0)
        return machine.effects(0)

    assert frames(*[0.002, 0.002, 0.2] * 10) is Effects.ALL, "a stall now and then is no slowness"
    assert frames(*[0.02] * 30) is Effects.NO_ORNAMENTS
    display = display_with(pace=machine)
    display.draw(TITLE, Overlay(), 0)
    assert display.next_frame == inf

    party = replace(NOTE, motions=(Motion(Effect.CELEBRATE, 0),))
    display.draw(party, Overlay(), 0)
    with_motion = len(display.scene.parts)
    assert frames(*[0.06] * 12) is Effects.NONE
    display.draw(replace(party, title="Another"), Overlay(), 0)
    assert len(display.scene.parts) == with_motion - 1

    assert machine.effects(pace.RETRY_SECONDS) is Effects.NO_ORNAMENTS
    assert machine.effects(2 * pace.RETRY_SECONDS) is Effects.ALL


def test_drawing_ahead_never_pushes_out_what_is_on_the_screen():
    drawn = []

    def draw(size, name):
        drawn.append(name)
        return pygame.Surface(size, 0, 32)

    painter, backdrop = Painter(open_window((640, 360), False)), Art(draw, ("sky",))
    city = [Sprite((0, 0, 600, 300), Art(draw, ("city",)), solid=True)]
    painter.paint(city, backdrop)
    painter.cache.awaited = ([], Art(draw, (1,)))
    for other in range(6):
        painter.prepare([], Art(draw, (other,)))
    painter.forget()
    painter.paint(city, backdrop)
    assert drawn == ["sky", "city", *range(6)]
    assert not painter.cache.has_backdrop(Art(draw, (0,))), "the budget still holds"
    assert painter.cache.has_backdrop(Art(draw, (1,)))
