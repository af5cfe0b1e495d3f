"""The settings menu."""

from functools import partial

from pi_app.family.remembered import Remembered
from pi_app.family.settings import LOUDEST, Settings
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open, Place
from pi_app.flows.screen_margin import ScreenMarginFlow, margin_words
from pi_app.flows.stepping import after
from pi_app.language import LANGUAGES, _, current_language, use_language
from pi_app.views.general import Menu
from pi_app.views.words.players import on_or_off


def language_action(settings: Remembered[Settings]) -> Action:
    def switch() -> None:
        code = after(current_language(), list(LANGUAGES))
        use_language(code)
        settings.change(language=code)

    # In both languages, so that it can be found by someone who can't read the other.
    detail = " / ".join(LANGUAGES.values())
    return Action("language", "Language / Sprache", switch, "🌍", LANGUAGES[current_language()], detail)


def comfort_actions(settings: Remembered[Settings]) -> list[Action]:
    now = settings.value
    volume = _("{level} of {loudest}").format(level=now.volume, loudest=LOUDEST) if now.volume else _("Off")
    return [
        Action(
            "volume",
            _("Sound"),
            partial(settings.change, volume=(now.volume + 1) % (LOUDEST + 1)),
            "🔊" if now.volume else "🔇",
            volume,
            _("Each press makes it louder. After the loudest comes silence."),
        ),
        Action(
            "animation",
            _("Animation"),
            partial(settings.change, animation=not now.animation),
            "✨",
            on_or_off(now.animation),
            _("Flipping cards, flying pieces and flashing lamps. Switch them off for a calmer table."),
        ),
    ]


def colour_blind_action(settings: Remembered[Settings]) -> Action:
    on = settings.value.colour_blind
    detail = _("New cards use only colours that colour-blind players can tell apart.")
    return Action(
        "colour-blind",
        _("Colour-blind inks"),
        partial(settings.change, colour_blind=not on),
        "👓",
        on_or_off(on),
        detail,
    )


def touch_action(settings: Remembered[Settings]) -> Action:
    on = settings.value.touch_challenges
    detail = _("They need ten real cards to feel. Switch them off if you have none.")
    return Action(
        "touch",
        _("Touch challenges"),
        partial(settings.change, touch_challenges=not on),
        "🧸",
        on_or_off(on),
        detail,
    )


class SettingsFlow(Flow):
    def __init__(self, settings: Remembered[Settings]) -> None:
        super().__init__()
        self._settings = settings

    def page(self, now: float) -> Page:
        settings, examples = self._settings, self._settings.value.examples
        places = (
            (Place.RECORDS, _("Players and records"), "🏅", _("Everyone's wins and best times.")),
            (Place.QUESTIONS, _("Questions"), "📝", _("Bring your own questions, and look after the packs.")),
            (Place.TOUCH_CARDS, _("Touch cards"), "🧸", _("Teach the reader which card is which texture.")),
            (Place.TABLE_TEST, _("Test the table"), "🔧", _("Try every button, lamp and the reader.")),
        )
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
            *(
                Action(place.name.lower(), label, partial(self.ask, Open(place)), emoji, detail=detail)
                for place, label, emoji, detail in places
            ),
            Action(
                "sound_output",
                _("Sound output"),
                partial(self.ask, Open(Place.SOUND_OUTPUT)),
                "🔈",
                detail=_("The television, the headphone socket or a speaker, with a test sound."),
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
