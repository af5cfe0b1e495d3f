"""The words of Braintopia's tests, textures, levels and solutions."""

from pi_app.games.braintopia.views import CardFace
from pi_app.language import N_, _, ngettext
from pi_app.puzzles.card import Puzzle, spec_of
from pi_app.puzzles.choices import can_judge
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia.picking import earns_the_crown
from pi_app.rules.braintopia.state import State

_LEVELS = {Level.JUNIOR: N_("Junior"), Level.STANDARD: N_("Standard"), Level.EXPERT: N_("Expert")}


def kind_name(kind: Kind) -> str:
    return _(spec_of(kind).name)


def task(kind: Kind, level: Level) -> str:
    spec = spec_of(kind)
    return _(spec.junior_task if level is Level.JUNIOR and spec.junior_task else spec.task).format(
        count=spec.counts.get(level)
    )


def how_to(kind: Kind, level: Level, table_judges: bool = False) -> str:
    """Its last sentence says how to answer."""
    spec = spec_of(kind)
    words = _(spec.junior_how_to if level is Level.JUNIOR and spec.junior_how_to else spec.how_to)
    if table_judges and can_judge(kind):
        return ". ".join((words.rpartition(". ")[0], _("After the buzz, pick your answer.")))
    return words


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def scanned_words(name: str | None, in_the_set: bool = True) -> str:
    if name is None:
        return _("The table doesn't know this card yet. Teach it under Settings, Touch cards.")
    words = _("This card is: {texture}") if in_the_set else _("Not in this set: {texture}")
    return words.format(texture=name)


def ending_words(name: str, state: State, winner: int, unrecorded: bool, wins: int) -> tuple[str, str]:
    """The podium's title and text."""
    if state.practice:
        return _practice_words(name, state, winner)
    if unrecorded:
        text = _("A whole brain! Well played, everybody.")
    else:
        text = ngettext("The first win at this table.", "That makes {count} wins at this table.", wins)
    return _("{name} wins!").format(name=name), text.format(count=wins)


def _practice_words(name: str, state: State, winner: int) -> tuple[str, str]:
    player, title = state.players[winner], _("Well practised, {name}!")
    if earns_the_crown(state, winner):
        title, text = _("The crown is yours, {name}!"), _("{right} of {total} right.")
    elif player.judged_own_answers:
        text = _("{right} of {total} right, by your own count.")
    else:
        text = _("{right} of {total} right. Three out of four would win the crown.")
    return title.format(name=name), text.format(right=player.right, total=player.right + player.wrong)


def solved_card(puzzle: Puzzle, picked: bool = False) -> CardFace:
    """Other names matter only to an answer that is spoken, not to one that is `picked`."""
    words = puzzle.solution.words() if puzzle.kind is Kind.COORDINATION else ""
    return CardFace(puzzle.face, puzzle.solution, words, "" if picked else also_right(puzzle))


def also_right(puzzle: Puzzle) -> str:
    others = ", ".join(puzzle.solution.also_right())
    return _("Also right: {answers}").format(answers=others) if others else ""
