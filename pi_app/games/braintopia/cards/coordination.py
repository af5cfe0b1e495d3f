"""The face of the Coordination test: a portrait with numbers on it, between the two hands."""

from collections.abc import Collection

from pi_app.games.braintopia.cards.canvas import Canvas
from pi_app.games.braintopia.cards.hands import FINGERS, draw_badge, draw_hand
from pi_app.games.braintopia.cards.inks import blend
from pi_app.games.braintopia.cards.marks import tick
from pi_app.puzzles.coordination import CoordinationFace, CoordinationSolution, FacePart, Hand
from pi_app.screen.svg import css
from pi_app.screen.theme import INK, Colour

_MIDDLE = 500
_PALMS = {Hand.LEFT: (164, 638), Hand.RIGHT: (836, 638)}
# Across from the middle of the portrait, and down from the top of the card.
_PARTS = {
    FacePart.FOREHEAD: (0, 208),
    FacePart.NOSE: (0, 384),
    FacePart.MOUTH: (0, 496),
    FacePart.CHIN: (0, 606),
    FacePart.CHEEK: (152, 416),
    FacePart.EAR: (284, 340),
}
_LOOKS: tuple[tuple[Colour, Colour], ...] = (
    ((255, 216, 184), (190, 92, 40)),
    ((226, 170, 124), (58, 40, 36)),
    ((164, 112, 78), (36, 28, 30)),
)
_FRINGES = (
    "M-240 300 C-290 110 -160 34 -10 40 C0 22 30 18 52 26 C40 30 36 36 36 42 C170 44 286 120 240 300 "
    "C206 260 176 210 160 140 C90 164 -60 160 -130 132 C-160 200 -200 260 -240 300 Z",
    "M-238 290 C-290 250 -282 190 -244 164 C-256 96 -196 56 -140 68 C-116 20 -34 16 0 42 "
    "C34 16 116 20 140 68 C196 56 256 96 244 164 C282 190 290 250 238 290 C206 268 198 230 200 204 "
    "C160 204 130 174 130 144 C84 162 30 154 0 130 C-30 154 -84 162 -130 144 C-130 174 -160 204 -200 204 "
    "C-198 230 -206 268 -238 290 Z",
)
_HEAD = "M-240 330 C-250 0 250 0 240 330 C244 540 120 656 0 656 C-120 656 -244 540 -240 330 Z"


def draw(canvas: Canvas, face: CoordinationFace, solution: CoordinationSolution | None) -> None:
    canvas.shapes(_portrait_svg(face.portrait), (_MIDDLE - 316, 16, 632, 648))
    for touch in face.touches:
        across, y = _PARTS[touch.part]
        draw_badge(
            canvas, face.badge, touch.finger, (_MIDDLE + (-across if face.mirrored else across), y), 96
        )
    for hand, badge in ((Hand.LEFT, face.left), (Hand.RIGHT, face.right)):
        shown: Collection[int] = FINGERS
        if solution:
            shown = [touch.finger for touch in solution.touches if hand is solution.hand]
        draw_hand(canvas, hand, badge, _PALMS[hand], 1, shown)
    if solution:
        x, y = _PALMS[solution.hand]
        tick(canvas, (x, y + 20))


def _portrait_svg(portrait: int) -> str:
    skin, hair = _LOOKS[portrait % len(_LOOKS)]
    line, blush = css(blend(skin, (90, 36, 20), 0.6)), css(blend(skin, (240, 90, 90), 0.3))
    outlined = f'fill="{css(skin)}" stroke="{line}" stroke-width="6"'
    ear = (
        f'<ellipse cx="256" cy="342" rx="54" ry="68" {outlined}/>'
        f'<path d="M258 314 C286 306 288 356 260 368" stroke="{line}" stroke-width="6"/>'
    )
    eye_and_cheek = (
        f'<ellipse cx="152" cy="416" rx="52" ry="38" fill="{blush}"/>'
        f'<ellipse cx="98" cy="316" rx="26" ry="34" fill="{css(INK)}"/>'
        '<circle cx="98" cy="302" r="9" fill="#fff"/>'
        f'<path d="M70 256 Q100 236 132 256" stroke="{css(hair)}" stroke-width="12"/>'
    )
    return (
        f'<g transform="translate({_MIDDLE} 0)" fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f'{_both_sides(ear)}<path d="{_HEAD}" {outlined}/>'
        f'<path d="{_FRINGES[portrait % len(_FRINGES)]}" fill="{css(hair)}"/>{_both_sides(eye_and_cheek)}'
        f'<path d="M-22 352 C-80 400 -48 424 0 424 C48 424 80 400 22 352" stroke="{line}" stroke-width="7"/>'
        '<path d="M-98 470 Q0 486 98 470 C76 566 -76 566 -98 470 Z" fill="#6e1f2c" stroke="#6e1f2c" '
        'stroke-width="8"/><path d="M-48 528 Q0 492 48 528 Q0 552 -48 528 Z" fill="#f07c84"/></g>'
    )


def _both_sides(body: str) -> str:
    return f'{body}<g transform="scale(-1 1)">{body}</g>'
