"""Quiztopia as the rest of the table knows it."""

from collections.abc import Sequence
from random import Random

from pi_app.games.demo import DemoScript, DemoTable
from pi_app.games.game import Game, GameServices, Launcher, MenuLine
from pi_app.games.quiztopia.campaign.teams import find_team, team_of
from pi_app.language import N_
from pi_app.storage.documents import Documents
from pi_app.views.general import Clip
from pi_app.views.screen import Layouts


class Quiztopia(Game):
    """The co-operative quiz, and its campaign."""

    slot = "quiztopia"
    title_lines = (
        MenuLine(slot, "Quiztopia", "🏙️", N_("Win the city together, with questions")),
        MenuLine("campaign", N_("Campaign"), "🗺️", N_("Quiztopia over many evenings")),
    )

    def owns(self, slot: str) -> bool:
        return slot == self.slot or bool(team_of(slot))

    def save_name(self, slot: str, documents: Documents) -> str:
        team = find_team(documents, team_of(slot))
        return team.name if team else super().save_name(slot, documents)

    def save_type(self) -> type:
        from pi_app.games.quiztopia.session import QuiztopiaSave

        return QuiztopiaSave

    def launcher(self, services: GameServices) -> Launcher:
        from pi_app.games.quiztopia.launcher import QuiztopiaLauncher

        return QuiztopiaLauncher(services, self.slot)

    def trailer(self) -> Sequence[Clip]:
        from pi_app.games.quiztopia.clips import trailer

        return trailer()

    def layouts(self) -> Layouts:
        from pi_app.games.quiztopia import acts, views
        from pi_app.games.quiztopia.campaign.layouts.all import CAMPAIGN_LAYOUTS
        from pi_app.games.quiztopia.layouts import cards, city, close_up, ending, examples, question

        return {
            views.CityView: city.city,
            views.Nightfall: city.nightfall,
            views.BuildingLot: city.lot,
            views.CloseUp: close_up.close_up,
            views.CardShow: cards.card_show,
            views.LineUp: cards.line_up,
            views.CityAtTheEnd: ending.ending,
            acts.CityWonBack: examples.city_won_back,
            acts.Fate: examples.fate,
            acts.Sketch: examples.sketch,
            views.QuestionCard: question.question,
            views.AnswerCard: question.answer,
            **CAMPAIGN_LAYOUTS,
        }

    def demo(self, key: str, table: DemoTable, random: Random) -> DemoScript:
        from pi_app.games.quiztopia.demo import CampaignDemo, QuiztopiaDemo

        return (QuiztopiaDemo if key == self.slot else CampaignDemo)(table, random)
