"""The settings menu."""

from collections.abc import Callable, Sequence
from functools import partial

from pi_app.family.remembered import Remembered
from pi_app.family.settings import Settings
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Destination, Open
from pi_app.flows.setting_actions import colour_blind_action, comfort_actions
from pi_app.flows.stepping import after
from pi_app.games.game import Game
from pi_app.language import LANGUAGES, N_, _, catalogue_of, current_language, use_language
from pi_app.menus.screen_margin import ScreenMarginFlow, margin_words
from pi_app.views.general import Menu
from pi_app.views.words.players import on_or_off


def language_action(settings: Remembered[Settings]) -> Action:
    def switch() -> None:
        code = after(current_language(), list(LANGUAGES))
        use_language(code)
        settings.change(language=code)

    # In every language, so that it can be found by someone who can't read this one.
    label = " / ".join(catalogue_of(code).gettext("Language") for code in LANGUAGES)
    names = " / ".join(_name_in(catalogue_of(code).gettext) for code in LANGUAGES)
    return Action("language", label, switch, "🌍", _name_in(_), names)


class SettingsFlow(Flow):
    """The Settings menu."""

    def __init__(self, settings: Remembered[Settings], games: Sequence[Game]) -> None:
        super().__init__()
        self._games = games
        self._settings = settings

    def page(self, now: float) -> Page:
        settings, examples = self._settings, self._settings.value.examples
        choices = [
            language_action(settings),
            *comfort_actions(settings),
            colour_blind_action(settings),
            Action(
                "examples",
                _("Examples"),
                partial(settings.change, examples=not examples, examples_seen=()),
                "💡",
                on_or_off(examples),
                _(
                    "Shows how each thing works the first time it comes up. "
                    "Switch off and on to see them again."
                ),
            ),
            self._way_to(
                Destination.RECORDS, _("Players and records"), "🏅", _("Everyone's wins and best times.")
            ),
            self._way_to(
                Destination.QUESTIONS,
                _("Questions"),
                "📝",
                _("Bring your own questions, and look after the packs."),
            ),
            *(line.action(self.ask) for game in self._games for line in game.settings_lines),
            self._way_to(
                Destination.TABLE_TEST, _("Test the table"), "🔧", _("Try every button, lamp and the reader.")
            ),
            self._way_to(
                Destination.SOUND_OUTPUT,
                _("Sound output"),
                "🔈",
                _("The television, the headphone socket or a speaker, with a test sound."),
            ),
            Action(
                "margin",
                _("Screen edges"),
                lambda: self.ask(Open(ScreenMarginFlow(settings))),
                "📺",
                margin_words(settings.value.margin),
                _("For a television that cuts off the edges of the picture."),
            ),
            self.back(),
        ]
        return Page("settings", _("Settings"), Menu(), choices)

    def _way_to(self, menu: Destination, label: str, emoji: str, detail: str) -> Action:
        return Action(menu.name.lower(), label, partial(self.ask, Open(menu)), emoji, detail=detail)


def _name_in(translate: Callable[[str], str]) -> str:
    prompt = N_("(this language's name for itself)")
    return "English" if (name := translate(prompt)) == prompt else name
