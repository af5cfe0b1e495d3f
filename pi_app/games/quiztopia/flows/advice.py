"""What may be said about the question right now, and what hangs on it."""

from pi_app.games.quiztopia.flows.match import QuiztopiaMatch
from pi_app.games.quiztopia.words import stake_text, tip_rule
from pi_app.language import _
from pi_app.rules.quiztopia import tips
from pi_app.rules.quiztopia.cards import TEAM_MATE_HELP, Help
from pi_app.rules.quiztopia.outlook import at_stake
from pi_app.rules.quiztopia.phases import Turn


def table_talk(match: QuiztopiaMatch, turn: Turn) -> str:
    return " ".join([*_help_in_force(match, turn), _who_may_talk(match, turn)])


def footnote(match: QuiztopiaMatch, turn: Turn) -> str:
    state = match.state
    stake = at_stake(state, turn.building)
    parts = [
        _("Right: you win the game!") if stake.wins_game else stake_text(stake.if_right),
        _("Wrong: you may lose the game.") if stake.fatal else stake_text(stake.if_wrong),
    ]
    return "   ".join(parts)


def who_reads(match: QuiztopiaMatch) -> str:
    """Nothing is said where the active player simply reads for themselves."""
    state = match.state
    if state.reader is not None:
        return _("{name} reads it out.").format(name=match.badge(state.reader).name)
    return _("Ask somebody to read it out.") if state.active in state.setup.non_readers else ""


def _who_may_talk(match: QuiztopiaMatch, turn: Turn) -> str:
    state = match.state
    name = match.badge(state.active).name
    silent = ", ".join(match.badge(player).name for player in tips.sitting_out(state))
    sitting_out = " " + _("Sitting out: {names}.").format(names=silent) if silent else ""
    if state.solo:
        return _("Say your answer aloud, then see if it is right.")
    if not state.setup.expert:
        return _("Talk it over. {name} has the last word.").format(name=name) + sitting_out
    if turn.blurted:
        return _("The answer is out. {name} decides whether to take it.").format(name=name)
    if tips.in_plenary(state):
        return _("Plenary: everyone may talk. {name} has the last word.").format(name=name) + sitting_out
    if turn.tip_style:
        return tip_rule(turn.tip_style)
    if state.helper is not None and state.helper not in turn.lookers:
        helped = _("{name} answers, and {helper} may help. The others keep quiet.")
        return helped.format(name=name, helper=match.badge(state.helper).name)
    return _("{name} answers alone. No hints without a tip card!").format(name=name)


def _help_in_force(match: QuiztopiaMatch, turn: Turn) -> list[str]:
    """Only the latest look is named: an earlier one's tip has been given."""
    said = []
    looks = [card for card in turn.help if card in TEAM_MATE_HELP]
    if looks and turn.lookers:
        cue = _("{name}, say one word!") if looks[-1] is Help.INSIDER_TIP else _("{name}, act it out!")
        said.append(cue.format(name=match.badge(turn.lookers[-1]).name))
    if Help.ALTERNATIVE_FACTS in turn.help:
        said.append(_("Three answers may be given."))
    if Help.DATA_LEAK in turn.help and turn.question is None:
        said.append(_("The reader tells the answer's first letter, and its length."))
    return said
