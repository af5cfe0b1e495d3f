"""The example that comes up the first time something does, and the rules made of them all."""

from collections.abc import Sequence
from dataclasses import dataclass

from pi_app.family.remembered import Remembered
from pi_app.family.settings import Settings
from pi_app.flows.dialogs import Leaflet
from pi_app.flows.page import Action, Page
from pi_app.language import _
from pi_app.views.screen import Body


@dataclass(frozen=True, slots=True)
class Example:
    """A page that explains one topic."""

    topic: str
    title: str
    body: Body


def example_page(example: Example, settings: Remembered[Settings]) -> Page:
    def seen() -> None:
        settings.change(examples_seen=(*settings.value.examples_seen, example.topic))

    def stop() -> None:
        settings.change(examples=False)

    return Page(
        f"example-{example.topic}",
        example.title,
        example.body,
        green=Action("got-it", _("Got it"), seen, guarded=True),
        held_red=Action("no-examples", _("Stop explaining"), stop),
    )


def rules_leaflet(examples: Sequence[Example]) -> Leaflet:
    return Leaflet([Page(f"rules-{example.topic}", example.title, example.body) for example in examples])
