"""An award for everybody at the end of a game. Each is a fact of that game."""

from collections.abc import Iterator

from pi_app.games.awards import Award, shared_out
from pi_app.games.braintopia.words import kind_name
from pi_app.language import _, decimal, ngettext
from pi_app.puzzles.card import spec_of
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia.state import Player, State
from pi_app.views.words.controls import seconds_words

FEWEST_TO_BOAST_OF = 3


def awards(state: State) -> dict[int, Award]:
    earned = {
        index: list(_earned(state.players[index], [*state.players[:index], *state.players[index + 1 :]]))
        for index in state.present
    }
    return shared_out(earned)


def cards_won(player: Player, kind: Kind | None = None) -> int:
    return sum(tally.right for tally in player.tallies if kind in (None, tally.kind))


def _earned(player: Player, rivals: list[Player]) -> Iterator[Award]:
    """The finest first, and always one at least. Rivals who have left count too."""
    won, wrong = player.right, player.wrong
    if (fastest := _fastest(player)) < min(map(_fastest, rivals), default=float("inf")):
        yield Award(
            "⚡",
            _("Fastest: {time}").format(time=seconds_words(fastest)),
            _("{name} was the fastest, in {detail} seconds.")
            if rivals
            else _("{name} solved a card in just {detail} seconds."),
            decimal(fastest, 2),
        )
    if player.pieces_felt:
        yield Award("🧸", _("Magic fingers"), _("{name} has magic fingers."))
    if player.longest_streak >= FEWEST_TO_BOAST_OF:
        yield Award(
            "🔥",
            _("{count} in a row!").format(count=player.longest_streak),
            _("{name} won {detail} cards in a row."),
            player.longest_streak,
        )
    for kind in sorted(Kind, key=lambda kind: -cards_won(player, kind)):
        if cards_won(player, kind) > max((cards_won(rival, kind) for rival in rivals), default=0):
            yield Award(
                spec_of(kind).emoji,
                _("Best: {test}").format(test=kind_name(kind)),
                _("{name} was the best at {detail}.") if rivals else _("{name} did well at {detail}."),
                kind_name(kind),
            )
    if won and not wrong:
        yield Award("🎯", _("Every buzz right"), _("{name} got every answer right."))
    if won:
        yield Award(
            "🃏",
            ngettext("{count} card won", "{count} cards won", won).format(count=won),
            _("{name} won a card.") if won == 1 else _("{name} won {detail} cards."),
            won,
        )
    if buzzes := won + wrong:
        yield Award(
            "🛎️",
            ngettext("First to buzz once", "First to buzz {count} times", buzzes).format(count=buzzes),
            _("{name} was quick on the buzzer."),
        )
    else:
        yield Award("😎", _("No wrong buzz"), _("{name} kept cool, and never buzzed wrong."))


def _fastest(player: Player) -> float:
    return min((tally.fastest for tally in player.tallies if tally.fastest is not None), default=float("inf"))
