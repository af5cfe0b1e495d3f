"""The buzzer quiz's names and short rules."""

from collections.abc import Sequence

from pi_app.games.buzzer_quiz.views import RoundStyle
from pi_app.language import _, ngettext
from pi_app.rules.buzzer_quiz.setup import Round
from pi_app.rules.question import Question
from pi_app.rules.ways import Way

STYLES = {
    Way.FASTEST: RoundStyle.FINGER,
    Way.PICTURE: RoundStyle.PICTURE,
    Way.WHEEL: RoundStyle.WHEEL,
    Way.CLOSEST: RoundStyle.CLOSEST,
}


def style_of(round_: Round) -> RoundStyle:
    if round_.is_finale:
        return RoundStyle.FINALE
    return STYLES[round_.way] if round_.way else RoundStyle.OWN


def is_heard(question: Question) -> bool:
    return bool(question.sound) and not question.picture


def round_name(style: RoundStyle, heard: bool = False) -> str:
    if heard and style is RoundStyle.PICTURE:
        return _("Listen closely")
    return {
        RoundStyle.FINGER: _("Fastest finger"),
        RoundStyle.PICTURE: _("Picture round"),
        RoundStyle.WHEEL: _("Stop the wheel"),
        RoundStyle.CLOSEST: _("Closest wins"),
        RoundStyle.FINALE: _("Finale"),
        RoundStyle.OWN: _("Our quiz"),
    }[style]


def round_rule(style: RoundStyle) -> str:
    return {
        RoundStyle.FINGER: _("Know it? Buzz, then say it!"),
        RoundStyle.PICTURE: _("The sooner you know, the more you win!"),
        RoundStyle.WHEEL: _("Buzz when the right answer lights up!"),
        RoundStyle.CLOSEST: _("Buzz at your number. The closest wins!"),
        RoundStyle.FINALE: _("Answer right, and race to the flag!"),
        RoundStyle.OWN: _("A bit of everything. Hands on your buzzers!"),
    }[style]


def round_line(round_: Round, index: int) -> str:
    """A family's quiz may have one mixed round after another, so their lines vary."""
    if (style := style_of(round_)) is not RoundStyle.OWN:
        return round_rule(style)
    lines = (
        round_rule(style),
        _("Anything can happen!"),
        _("Watch closely, and buzz!"),
        _("Who knows best?"),
    )
    return f"{questions_words(round_.length)}. {lines[index % len(lines)]}"


def questions_words(count: int) -> str:
    return ngettext("{count} question", "{count} questions", count).format(count=count)


def listed(names: Sequence[str]) -> str:
    *others, last = names
    return _("{others} and {last}").format(others=", ".join(others), last=last) if others else last
