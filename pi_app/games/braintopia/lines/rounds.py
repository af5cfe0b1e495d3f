"""The host's words for a round, from the card's back to its solution."""

from collections.abc import Iterable, Sequence

from pi_app.games.braintopia.words import also_right, task
from pi_app.language import _, decimal
from pi_app.puzzles.card import LETTERS, Puzzle, spec_of
from pi_app.puzzles.kinds import Kind, Level
from pi_app.puzzles.options import LetterOption
from pi_app.rules.braintopia.setup import Variant
from pi_app.views.speech import Line, Role, one_of


def call(name: str, role: Role = Role.TALK) -> Line:
    """A name in a line of its own, which is made once and then always ready."""
    return Line(f"{name}!", role)


def task_line(kind: Kind, level: Level, alike: bool = True) -> Line:
    """Cards that are not `alike` may differ in their count, which each player sees for themselves."""
    if not alike and (uncounted := spec_of(kind).uncounted_task):
        return Line(_(uncounted), Role.QUESTION)
    words = task(kind, level)
    return Line(words if words.endswith("?") else f"{words}.", Role.QUESTION)


def everyone_else() -> Line:
    return Line(_("And everyone else:"), Role.QUESTION)


def each_their_own(lines: Iterable[tuple[Line, Sequence[str]]]) -> list[Line]:
    """Lines for different players of an even race, each after their names. The biggest group needs none."""
    names: dict[Line, list[str]] = {}
    for line, whose in lines:
        names.setdefault(line, []).extend(whose)
    *few, most = sorted(names, key=lambda line: len(names[line]))
    said = [each for line in few for each in (*(call(name, Role.QUESTION) for name in names[line]), line)]
    if not few:
        return [most]
    return [*said, call(names[most][0], Role.QUESTION) if len(names[most]) == 1 else everyone_else(), most]


def solution_line(puzzle: Puzzle) -> Line:
    spec, words = spec_of(puzzle.kind), puzzle.solution.words()
    said = _(spec.solved)
    if puzzle.level is Level.JUNIOR:
        said = _(spec.junior_solved or spec.solved)
        words = LetterOption(words, pictured=True).words() if words in set(LETTERS) else words
    said = said.format(answer=words)
    if also := also_right(puzzle):
        said = f"{said} {also}."
    return Line(said, Role.QUESTION)


def start(variant: Variant, against_the_clock: bool) -> Line:
    """The last way to play is offered again, perhaps to somebody who can't read which it was."""
    if variant is Variant.BOX:
        return Line(_("Green starts the game with the box's cards."))
    if variant is Variant.TOUCH:
        return Line(_("Green starts the game of feeling."))
    if against_the_clock:
        return Line(_("Green starts your race against the clock."))
    return Line(_("Green starts the game."))


def rematch() -> Line:
    return Line(_("How about a rematch?"))


def how_to_turn() -> Line:
    return Line(_("Press green, then buzz when you know."), Role.REMINDER)


def how_to_answer(kind: Kind) -> Line:
    if kind is Kind.COORDINATION:
        return Line(_("Hold your pose! Green shows the solution."), Role.REMINDER)
    if kind is Kind.MEMORY:
        return Line(_("Name the pictures, then press green."), Role.REMINDER)
    return Line(_("Say your answer, then press green."), Role.REMINDER)


def how_to_judge() -> Line:
    return Line(_("Green if you got it right, red if not."), Role.REMINDER)


def how_to_go_on() -> Line:
    return Line(_("Green brings the next card."), Role.REMINDER)


def how_to_pass() -> Line:
    return Line(_("Once it's open, holding red gives the card up."), Role.REMINDER)


def how_to_steer() -> Line:
    return Line(_("Tap your buzzer for the next one, and hold it to choose."), Role.REMINDER)


def own_card() -> Line:
    return Line(_("Your card is under your picture."), Role.REMINDER)


def head_starts() -> Line:
    return Line(_("There's a head start, so wait until your buzzer lights up."), Role.REMINDER)


def false_start() -> Line:
    return Line(_("A tip: buzzing too early locks your buzzer for a second."), Role.REMINDER)


def time_to_beat(seconds: float) -> Line:
    return one_of(
        _("The time to beat: {seconds} seconds."),
        _("Your best is {seconds} seconds."),
        _("Can you beat {seconds} seconds?"),
        _("Your record stands at {seconds} seconds."),
        _("Try for under {seconds} seconds."),
        _("Your fastest yet: {seconds} seconds."),
        _("You've done it in {seconds} seconds."),
        _("Quicker than {seconds} seconds?"),
        seconds=decimal(seconds, 2),
    )


def sits_out(name: str) -> Line:
    return one_of(
        _("{name} sits this one out."),
        _("{name} takes a breather."),
        _("{name} just watches this time."),
        _("A short rest for {name}."),
        _("{name} is back after this card."),
        _("One card off for {name}."),
        _("{name}, you can lean back for one card."),
        _("This one is without {name}."),
        _("{name} rests for a round."),
        _("{name}, you're back in next time."),
        _("{name} has this round off."),
        _("Feet up for a moment, {name}."),
        name=name,
    )


def could_decide() -> Line:
    return one_of(
        _("This card could decide it!"),
        _("This could be the last card!"),
        _("The game could be won right here!"),
        _("Deep breath. This one could win it!"),
        _("A whole brain is one card away!"),
        _("It could all end with this one!"),
        _("Here comes a chance to win!"),
        _("Drum roll! This may be the winning card."),
        _("Now it gets exciting!"),
        _("Hold on tight. This may settle it!"),
        _("The last piece is up for grabs!"),
        _("Will this be the one?"),
    )


def close_race() -> Line:
    return one_of(
        _("By a whisker!"),
        _("That was close!"),
        _("Only just!"),
        _("A photo finish!"),
        _("By a nose!"),
        _("By a blink!"),
        _("Just ahead!"),
        _("What a race!"),
        _("By a split second!"),
        _("Phew, a tight one!"),
        _("By a heartbeat!"),
        _("Almost together!"),
    )


def dead_heat() -> Line:
    return Line(_("A dead heat, and you won the toss!"))


def overdue() -> list[Line]:
    asking = one_of(
        _("Have we had an answer?"),
        _("Time for your answer."),
        _("What do you say?"),
        _("Have a guess!"),
        _("Shall we look?"),
        _("Ready for the solution?"),
    )
    return [asking, Line(_("Green if there was an answer, red if there was none."), Role.REMINDER)]


def unanswered() -> Line:
    return one_of(
        _("A tricky one!"),
        _("Let's look together."),
        _("That was a hard nut."),
        _("Here's the secret."),
        _("Well hidden, that one."),
        _("Let's clear that up."),
    )


def giving_up(name: str) -> list[Line]:
    return [
        call(name),
        Line(_("Five cards are one too many.")),
        Line(_("Which will you give up?")),
        how_to_steer(),
    ]
