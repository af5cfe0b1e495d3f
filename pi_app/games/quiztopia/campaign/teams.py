"""The campaign's teams. Each has a slot of its own for its game and its results."""

from uuid import uuid4

from pi_app.family.remembered import Remembered
from pi_app.games.quiztopia.campaign.chapters import Bookmark
from pi_app.rules.quiztopia.campaign import Campaign, City, CityResult, Team
from pi_app.rules.quiztopia.cards import Difficulty
from pi_app.storage.documents import Documents
from pi_app.storage.saved_games import SavedGames

_TEAM_PREFIX = "campaign:"


def team_slot(team_id: str) -> str:
    return _TEAM_PREFIX + team_id


def team_of(slot: str) -> str:
    """The team's id, or nothing for a slot that is no team's."""
    return slot.removeprefix(_TEAM_PREFIX) if slot.startswith(_TEAM_PREFIX) else ""


_KEY_PREFIX = "team:"
_BOOKMARK_PREFIX = "bookmark:"


def find_team(documents: Documents, team_id: str) -> Team | None:
    return documents.get(_KEY_PREFIX + team_id, Team)


class Teams:
    """The stored teams, and their progress."""

    def __init__(self, documents: Documents, games: SavedGames) -> None:
        self._documents = documents
        self.saves = games

    def all(self) -> list[Team]:
        teams = (self._documents.get(key, Team) for key in self._documents.keys(_KEY_PREFIX))
        return sorted(filter(None, teams), key=lambda team: team.name.casefold())

    def find(self, team_id: str) -> Team | None:
        return find_team(self._documents, team_id)

    def found(self, name: str, difficulty: Difficulty) -> Team:
        team = Team(uuid4().hex, name, difficulty)
        self.remember(team)
        return team

    def remember(self, team: Team) -> None:
        self._documents.put(_KEY_PREFIX + team.id, team)

    def disband(self, team: Team) -> None:
        self.saves.discard(team_slot(team.id))
        self._documents.delete(_KEY_PREFIX + team.id)
        self._documents.delete(_BOOKMARK_PREFIX + team.id)

    def bookmark(self, team: Team) -> Remembered[Bookmark]:
        return Remembered(self._documents, _BOOKMARK_PREFIX + team.id, Bookmark())

    def campaign(self, team: Team, cities: tuple[City, ...]) -> Campaign:
        return Campaign(team, tuple(self.saves.results(team_slot(team.id), CityResult)), cities)
