"""The host's words for the touch cards. Only `reveal` and `guessed` name a texture."""

from pi_app.games.braintopia.lines.rounds import call, how_to_steer
from pi_app.games.braintopia.words import scanned_words
from pi_app.language import _
from pi_app.views.speech import Line, Role, one_of, sentences


def study(optional: bool = True) -> list[Line]:
    return [
        Line(_("First, pass the touch cards round.")),
        Line(_("Later you'll feel one with your eyes shut!")),
        Line(_("Press green when you're ready."), Role.REMINDER),
        *([Line(_("No cards? Press red."), Role.REMINDER)] if optional else []),
    ]


def study_paused() -> Line:
    return Line(_("White starts the clock."))


def scanned(known: bool, in_the_set: bool) -> tuple[Line, ...]:
    if not known:
        return sentences(scanned_words(None))
    if not in_the_set:
        return (Line(_("That card is not in this set.")),)
    return (Line(_("I know that card, and have marked it.")),)


def taken() -> Line:
    return Line(_("That card is known already. Lay another on the reader, or use it here instead."))


def challenge(for_the_game: bool) -> list[Line]:
    opening = one_of(
        _("Touch challenge!"),
        _("Time for a touch challenge!"),
        _("Fingertips ready!"),
        _("Here's something to feel!"),
        _("A touch challenge has come up!"),
        _("Out with the touch cards!"),
    )
    stake = (
        Line(_("For the whole game!"))
        if for_the_game
        else Line(_("For a piece of the brain!"), Role.REMINDER)
    )
    return [opening, stake]


def shut_your_eyes(name: str, seconds: int) -> list[Line]:
    """The host is silent once the card is in their hand, so they are told everything now."""
    feel = _("You have {seconds} seconds to feel the card and buzz.")
    return [
        call(name, Role.QUESTION),
        Line(_("Shut your eyes."), Role.QUESTION),
        Line(feel.format(seconds=seconds), Role.REMINDER),
    ]


def choose_a_card(on_the_reader: bool, alone: bool) -> list[Line]:
    """Somebody who plays `alone` has a grown-up to hand the cards over."""
    if alone and on_the_reader:
        return [Line(_("Grown-up: lay a touch card face down on the reader."))]
    if alone:
        return [Line(_("Grown-up: choose a touch card and keep it face down.")), _hand_over()]
    if on_the_reader:
        return [Line(_("Everyone else: lay a touch card face down on the reader."))]
    return [Line(_("Everyone else: choose a touch card, in secret.")), _hand_over()]


def card_chosen(known: bool) -> list[Line]:
    if not known:
        return [Line(_("I don't know that card, so you be the judges.")), _hand_over()]
    secret = one_of(
        _("Got it. I won't tell!"),
        _("My beak is sealed."),
        _("That stays our secret."),
        _("I've seen it. Not a word!"),
        _("Noted, and top secret."),
        _("Your secret is safe with me."),
    )
    return [secret, _hand_over()]


def not_in_the_set() -> list[Line]:
    return [Line(_("That card is not in this set.")), Line(_("Choose another, and lay it on the reader."))]


def _hand_over() -> Line:
    return Line(_("Press green as you hand it over."))


def paused() -> list[Line]:
    return [Line(_("The touch challenge is paused")), Line(_("Green starts the clock again."))]


def name_it(in_piles: bool = False) -> list[Line]:
    return [
        Line(_("Give the card back, then open your eyes."), Role.QUESTION),
        Line(_("Find its pile first, then the card.") if in_piles else _("Which one was it?"), Role.QUESTION),
        how_to_steer(),
    ]


def guessed(name: str) -> list[Line]:
    return [
        Line(name, Role.QUESTION),
        Line(_("Is that it? Turn the card over.")),
        Line(_("Green if it matches, red if not."), Role.REMINDER),
    ]


def reveal(name: str) -> Line:
    return Line(_("It was: {texture}").format(texture=name), Role.QUESTION)


def felt_right() -> Line:
    return one_of(
        _("Well felt! That's a piece."),
        _("Magic fingers! Have a piece."),
        _("A piece, with your eyes shut!"),
        _("Your fingers knew it. A piece for you!"),
        _("What a fine touch! You win a piece."),
    )


def felt_wrong(in_time: bool) -> Line:
    if not in_time:
        return one_of(
            _("Time's up, but it costs you nothing."),
            _("That's time. You can open your eyes."),
            _("The clock was quicker this time."),
        )
    return one_of(
        _("Not that one, but it costs you nothing."),
        _("No piece this time. Feeling is hard!"),
        _("It was another one. Never mind!"),
        _("Those cards do fool the fingers."),
    )


def put_it_back() -> Line:
    return Line(_("Put the card back, and press green."), Role.REMINDER)
