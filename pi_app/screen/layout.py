"""From a view to a scene."""

from collections.abc import Callable
from typing import Any

from pi_app.screen import motion
from pi_app.screen.area import HEIGHT, WIDTH, Area
from pi_app.screen.layouts import (
    arena,
    campaign,
    city,
    corners,
    menus,
    notes,
    people,
    question,
    table_check,
    textures,
)
from pi_app.screen.layouts.hint_bar import hint_bar
from pi_app.screen.scene import Scene
from pi_app.screen.sheet import Sheet
from pi_app.views import braintopia, general, quiztopia
from pi_app.views.parts import Effect
from pi_app.views.screen import Screen, Surround

_LAYOUTS: dict[type, Callable[[Sheet, Any], None]] = {
    general.Title: menus.title,
    general.Menu: menus.menu,
    general.Message: notes.message,
    general.Steps: notes.steps,
    general.Seats: people.seats,
    general.Ending: people.ending,
    general.TableCheck: table_check.table_check,
    general.Corners: corners.corners,
    braintopia.Arena: arena.arena,
    braintopia.CardExample: notes.card_example,
    braintopia.Textures: textures.textures,
    quiztopia.City: city.city,
    quiztopia.QuestionCard: question.question,
    quiztopia.AnswerCard: question.answer,
    quiztopia.CampaignMap: campaign.campaign_map,
}


def lay_out(screen: Screen, surround: Surround, size: tuple[int, int]) -> Scene:
    sheet = Sheet(size, screen, surround)
    _LAYOUTS[type(screen.body)](sheet, screen.body)
    hint_bar(sheet)
    if party := sheet.motion(Effect.CELEBRATE):
        sheet.add(motion.confetti(sheet.rect(Area(0, 0, WIDTH, HEIGHT)), party.started))
    return sheet.scene
