"""An award for everybody at the end of a buzzer quiz. Each is a fact of that game."""

from collections.abc import Iterator
from itertools import groupby

from pi_app.games.awards import Award, shared_out
from pi_app.language import _, ngettext
from pi_app.rules.buzzer_quiz.state import State
from pi_app.rules.ways import Way

FEWEST_TO_BOAST_OF = 3


def awards(state: State) -> dict[int, Award]:
    return shared_out({player: list(_earned(state, player)) for player in state.present})


def run_of(state: State, player: int) -> int:
    """How many of the latest questions in a row that player got right."""
    return next((len(list(run)) * won for won, run in groupby(reversed(_wins(state, player)))), 0)


def _wins(state: State, player: int, way: Way | None = None) -> list[bool]:
    return [
        any(gain.right and gain.player == player for gain in outcome.gains)
        for outcome in state.outcomes
        if way in (None, outcome.way)
    ]


def _earned(state: State, player: int) -> Iterator[Award]:
    """The finest first, and always one at least. Rivals who have left count too."""
    rivals = [other for other in range(len(state.players)) if other != player]
    right = sum(_wins(state, player))
    wrong = sum(gain.player == player and not gain.right for each in state.outcomes for gain in each.gains)
    longest = max((len(list(run)) for won, run in groupby(_wins(state, player)) if won), default=0)
    if longest >= FEWEST_TO_BOAST_OF:
        words = _("{count} in a row!").format(count=longest)
        yield Award("🔥", words, _("{name} got {detail} right in a row."), longest)
    best_at = {
        Way.FASTEST: Award("⚡", _("Fastest finger"), _("{name} had the fastest finger.")),
        Way.PICTURE: Award("🦅", _("Eagle eye"), _("{name} was the best at pictures and sounds.")),
        Way.WHEEL: Award("🎡", _("Wheel stopper"), _("{name} was the best at stopping the wheel.")),
        Way.CLOSEST: Award("📏", _("Best guesser"), _("{name} was the best at guessing numbers.")),
    }
    for way in sorted(Way, key=lambda way: -sum(_wins(state, player, way))):
        if sum(_wins(state, player, way)) > max(sum(_wins(state, rival, way)) for rival in rivals):
            yield best_at[way]
    if right and not wrong:
        yield Award("🎯", _("Never wrong"), _("{name} never gave a wrong answer."))
    if right:
        yield Award(
            "💡",
            ngettext("{count} right answer", "{count} right answers", right).format(count=right),
            _("{name} got one right.") if right == 1 else _("{name} got {detail} right."),
            right,
        )
    if wrong:
        yield Award("🛎️", _("Brave buzzer"), _("{name} was quick on the buzzer."))
    elif not right:
        yield Award("😎", _("No wrong buzz"), _("{name} kept cool, and never buzzed wrong."))
