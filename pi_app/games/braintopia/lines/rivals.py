"""The host's words for a race against a rival."""

from pi_app.games.braintopia.lines import verdicts
from pi_app.games.braintopia.rivals import CHARACTERS, rival_name
from pi_app.games.braintopia.words import kind_name
from pi_app.language import _
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.duel import quirk
from pi_app.rules.braintopia.ladder import TEMPERS, Rival
from pi_app.rules.braintopia.setup import PIECES_TO_WIN
from pi_app.rules.braintopia.state import Duel, State
from pi_app.views.speech import Line, one_of


def introduction(rival: Rival) -> list[Line]:
    temper = TEMPERS[rival]
    quirks = _("Quick at {good}, and slow at {bad}.")
    return [
        Line(_(CHARACTERS[rival].about)),
        Line(quirks.format(good=kind_name(temper.good_at), bad=kind_name(temper.bad_at))),
    ]


def before_the_race(state: State, duel: Duel, kind: Kind) -> list[Line]:
    name = rival_name(duel.rival)
    if duel.sits_out:
        return [Line(_("{name} sits out, so take your time.").format(name=name))]
    if duel.thought:
        return [Line(_("A new picture after the break. {name} has been thinking already.").format(name=name))]
    if duel.pieces == PIECES_TO_WIN - 1 and kind in duel.held:
        return [Line(_("Careful! This card would win it for {name}.").format(name=name))]
    if quirk(state, kind) == 1:
        return []
    if quirk(state, kind) < 1:
        return [one_of(_("{name} loves these!"), _("Watch out, {name} is good at this."), name=name)]
    return [one_of(_("{name} finds these hard."), _("{name} groans. Here's your chance!"), name=name)]


def answered(rival: Rival, right: bool) -> Line:
    name = rival_name(rival)
    if right:
        return one_of(
            _("{name} has found it."),
            _("{name} is right."),
            _("This one goes to {name}."),
            _("{name} saw it."),
            _("{name} has worked it out."),
            _("A card for {name}."),
            name=name,
        )
    return one_of(
        _("Oops! {name} got it wrong."),
        _("{name} was too hasty!"),
        _("Wrong! {name} is blushing."),
        name=name,
    )


def unopposed(rival: Rival) -> Line:
    return Line(_("You sit one out, so {name} gets this card.").format(name=rival_name(rival)))


def on_a_card(before: Duel, after: Duel, given_up: Kind | None) -> list[Line]:
    name = rival_name(after.rival)
    if after.pieces >= PIECES_TO_WIN:
        return [verdicts.brain_complete()]
    if given_up:
        return [Line(_("Five cards are one too many, so {name} gives one up.").format(name=name))]
    if (
        after.pieces == PIECES_TO_WIN - 1
        and after.held
        and not (before.pieces == after.pieces and before.held)
    ):
        return [verdicts.match_point(name)]
    if after.pieces == before.pieces:
        return []
    if not before.pieces:
        return [Line(_(CHARACTERS[after.rival].gloats))]
    return [one_of(_("A pair for {name}."), _("Another piece for {name}."), name=name)]
