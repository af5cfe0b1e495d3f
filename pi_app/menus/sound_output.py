"""Choosing where the sound comes out, by ear."""

from functools import partial
from typing import Protocol

from pi_app.family.remembered import Remembered
from pi_app.family.settings import LOUDEST, Settings
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.language import _
from pi_app.views.general import Menu
from pi_app.views.sounds import Output, OutputKind
from pi_app.views.words.sound import output_name


class SoundOutputs(Protocol):
    """Where the sound can go, and where it goes now."""

    outputs: tuple[Output, ...]
    in_use: Output | None

    def choose(self, key: str, test_volume: float) -> None: ...


REFRESH_SECONDS = 0.25
_EMOJI = {OutputKind.TELEVISION: "📺", OutputKind.JACK: "🎧"}


class SoundOutputFlow(Flow):
    """The list of outputs. Choosing one plays a test sound through it."""

    def __init__(self, settings: Remembered[Settings], sound: SoundOutputs) -> None:
        super().__init__()
        self._settings = settings
        self._sound = sound

    def page(self, now: float) -> Page:
        automatic = _("The television if it takes sound, or else whatever works. Choose it to hear a test.")
        choices = [self._action("", _("Automatic"), "✨", automatic)]
        choices += [
            self._action(
                output.key, output_name(output), _EMOJI.get(output.kind, "🔈"), _("Choose it to hear a test.")
            )
            for output in self._sound.outputs
            if output.key
        ]
        first = next((index for index, choice in enumerate(choices) if choice.value), 0)
        return Page(
            "sound-output",
            _("Sound output"),
            Menu(self._state()),
            [*choices, self.back()],
            first,
            refresh_at=now + REFRESH_SECONDS,
        )

    def _action(self, key: str, label: str, emoji: str, detail: str) -> Action:
        chosen = _("chosen") if key == self._settings.value.sound_output else ""
        return Action(key or "automatic", label, partial(self._choose, key), emoji, chosen, detail)

    def _choose(self, key: str) -> None:
        self._settings.change(sound_output=key)
        # A test that can't be heard tells nothing.
        self._sound.choose(key, (self._settings.value.volume or Settings().volume) / LOUDEST)

    def _state(self) -> str:
        in_use, chosen = self._sound.in_use, self._settings.value.sound_output
        if in_use is None:
            return _("Nothing takes sound. Switch the television on, or plug in a speaker.")
        if chosen and chosen != in_use.key:
            return _("Your choice is not there. In use for now: {output}").format(output=output_name(in_use))
        return _("In use: {output}").format(output=output_name(in_use))
