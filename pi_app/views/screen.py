"""One whole screen, as data."""

from dataclasses import dataclass

from pi_app.input.controls import Control
from pi_app.views.braintopia import Arena, CardExample, Textures
from pi_app.views.general import Corners, Ending, Menu, Message, Seats, Steps, TableCheck, Title
from pi_app.views.parts import Choice, Hint, Motion
from pi_app.views.quiztopia import AnswerCard, CampaignMap, City, QuestionCard

GeneralBody = Title | Menu | Message | Steps | Seats | Ending | TableCheck | Corners
Body = GeneralBody | Arena | CardExample | Textures | City | QuestionCard | AnswerCard | CampaignMap


@dataclass(frozen=True, slots=True)
class Screen:
    """`name` is the same in every language. An `urgent` screen is a race: every millisecond counts."""

    name: str
    title: str
    body: Body
    choices: tuple[Choice, ...] = ()
    cursor: int = 0
    hints: tuple[Hint, ...] = ()
    lamps: frozenset[Control] = frozenset()
    motions: tuple[Motion, ...] = ()
    urgent: bool = False


@dataclass(frozen=True, slots=True)
class Surround:
    """What is shown with any screen: stand-ins for missing and jammed buttons, and a notice."""

    keys: tuple[tuple[Control, str], ...] = ()
    notice: str = ""
    animation: bool = True
    # In per cent of the screen, on every side.
    margin: int = 0
    jammed: frozenset[Control] = frozenset()

    def key_for(self, control: Control | None) -> str:
        return next((name for keyed, name in self.keys if keyed is control), "")
