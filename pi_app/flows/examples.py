"""The example that comes up the first time something does, and the rules made of them all."""

from collections.abc import Sequence
from dataclasses import dataclass

from pi_app.family.remembered import Remembered
from pi_app.family.settings import Settings
from pi_app.flows.dialogs import Leaflet, numbered
from pi_app.flows.page import Action, Page
from pi_app.language import _
from pi_app.views.general import Steps
from pi_app.views.screen import Body


@dataclass(frozen=True, slots=True)
class Example:
    """A page that explains one topic."""

    topic: str
    title: str
    body: Body


def in_parts(example: Example, settings: Settings) -> list[Example]:
    """Large print has room for one step at a time."""
    if not (settings.large_print and isinstance(example.body, Steps)):
        return [example]
    return [
        Example(
            f"{example.topic}/{number}",
            numbered(example.title, number, len(example.body.steps)),
            Steps((step,)),
        )
        for number, step in enumerate(example.body.steps, 1)
    ]


def example_page(example: Example, settings: Remembered[Settings]) -> Page:
    """Its first part that has not been seen. The topic itself is seen with the last."""
    parts = in_parts(example, settings.value)
    part = next(each for each in parts if each is parts[-1] or each.topic not in settings.value.examples_seen)

    def seen() -> None:
        topic = example.topic if part is parts[-1] else part.topic
        settings.change(examples_seen=(*settings.value.examples_seen, topic))

    def stop() -> None:
        settings.change(examples=False)

    return Page(
        f"example-{example.topic}",
        part.title,
        part.body,
        green=Action("got-it", _("Got it"), seen, guarded=True),
        held_red=Action("no-examples", _("Stop explaining"), stop),
        turn=part.topic,
    )


def rules_leaflet(examples: Sequence[Example], settings: Settings) -> Leaflet:
    return Leaflet(
        [
            Page(f"rules-{each.topic}", each.title, part.body)
            for each in examples
            for part in in_parts(each, settings)
        ]
    )
