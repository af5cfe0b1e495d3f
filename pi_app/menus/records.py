"""Everyone's wins and best times, in all the games that keep them."""

from collections.abc import Mapping, Sequence

from pi_app.family.players import Animal, Roster, Seat
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.games.game import PlayerRecord
from pi_app.language import _, ngettext
from pi_app.views.general import Menu
from pi_app.views.words.players import ANIMAL_EMOJI, badge_for


class RecordsFlow(Flow):
    """The list of players, each with their wins."""

    def __init__(self, roster: Roster, by_game: Sequence[Mapping[Animal, PlayerRecord]]) -> None:
        super().__init__()
        self._roster = roster
        self._by_game = by_game

    def page(self, now: float) -> Page:
        return Page("records", _("Players and records"), Menu(), [*map(self._player, Animal), self.back()])

    def _player(self, animal: Animal) -> Action:
        records = [game[animal] for game in self._by_game if animal in game]
        name, wins = badge_for(Seat(animal, None), self._roster).name, sum(each.wins for each in records)
        return Action(
            animal,
            name,
            lambda: self.ask(Open(BestTimesFlow(name, records))),
            ANIMAL_EMOJI[animal],
            ngettext("{count} win", "{count} wins", wins).format(count=wins),
            " ".join(each.highlight for each in records),
        )


class BestTimesFlow(Flow):
    """The list of one player's best times."""

    def __init__(self, name: str, records: Sequence[PlayerRecord]) -> None:
        super().__init__()
        self._name = name
        self._records = records

    def page(self, now: float) -> Page:
        back = self.back()
        times = [time for record in self._records for time in record.times]
        lines = [Action(time.key, time.label, back.run, time.emoji, time.value) for time in times]
        note = " ".join(record.note for record in self._records)
        return Page("best-times", _("Best times: {name}").format(name=self._name), Menu(note), [*lines, back])
