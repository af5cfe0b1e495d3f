"""A team's map, and the support that a win has earned."""

from functools import partial
from math import inf

from pi_app.flows.dialogs import Confirm
from pi_app.flows.flow import Flow
from pi_app.flows.joining import join_before
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.games.quiztopia.campaign.teams import Teams
from pi_app.games.quiztopia.campaign.visit import VisitFlow
from pi_app.games.quiztopia.context import QuiztopiaContext
from pi_app.games.quiztopia.views import CampaignMap, Counter, ScoreHeader, Town
from pi_app.games.quiztopia.words import grade_name, rule_of, support_name
from pi_app.language import _, in_language, ngettext
from pi_app.rules.quiztopia.campaign import City, Extra, Support, Team
from pi_app.rules.quiztopia.cards import Help
from pi_app.views.general import Menu, Message
from pi_app.views.parts import Effect, Motion


class MapFlow(Flow):
    """A team's map, and the choice of a support before it."""

    def __init__(self, context: QuiztopiaContext, teams: Teams, team: Team) -> None:
        super().__init__()
        self._context = context
        self._teams = teams
        self._campaign = teams.campaign(team, context.deck.cities)
        self._opened_at = inf

    def update(self, now: float) -> None:
        self._opened_at = min(self._opened_at, now)

    def page(self, now: float) -> Page:
        campaign = self._campaign
        if campaign.supports_owed and not campaign.complete:
            choices = [self._support(support) for support in campaign.supports_on_offer]
            note = _("Your win has earned it. It stays with you for all later games.")
            return Page(
                "support",
                _("Choose a support"),
                Menu(note),
                [*choices, self.back()],
                turn=campaign.supports_owed,
            )
        cities = campaign.open_cities
        counters = (
            Counter(f"{len(campaign.won_cities)}/{len(campaign.cities)}", _("cities")),
            Counter(str(len(campaign.supports)), ngettext("support", "supports", len(campaign.supports))),
            Counter(str(campaign.coins), ngettext("coin", "coins", campaign.coins)),
        )
        towns = tuple(
            self._town(city, cities) for city in sorted(campaign.cities, key=lambda city: city.final)
        )
        return Page(
            "campaign-won" if campaign.complete else "map",
            campaign.team.name,
            CampaignMap(ScoreHeader(None, counters), towns, self._text()),
            [*map(self._visit, cities), self.back()],
            motions=(Motion(Effect.CELEBRATE, self._opened_at),) if campaign.complete else (),
        )

    def _text(self) -> str:
        if self._campaign.complete:
            return _("QuizCity is yours. The whole land shines again!")
        return _("Choose the next city.")

    def _town(self, city: City, open_cities: tuple[City, ...]) -> Town:
        card = self._context.deck.city_cards[city.slug]
        return Town(
            in_language(card.face.name),
            card.face.emoji,
            *card.position,
            city.grade,
            grade_name(city.grade),
            city.slug in self._campaign.won_cities,
            open_cities.index(city) if city in open_cities else None,
        )

    def _visit(self, city: City) -> Action:
        context = self._context
        name = in_language(context.deck.city_face(city.slug).name)
        twists = [in_language(context.deck.challenge_face(each.slug).name) for each in city.challenges]
        if city.final:
            twists.append(_("all twelve buildings"))
        visit = partial(VisitFlow, context, self._campaign, city)
        join = partial(join_before, context.household.roster, visit, needs_buzzers=False)
        detail = f"{name} ({grade_name(city.grade)}): {', '.join(twists)}".rstrip(": ")
        return Action(city.slug, name, lambda: self.ask(Open(join())), detail=detail)

    def _support(self, support: Support) -> Action:
        deck = self._context.deck

        def take() -> None:
            team = self._campaign.choose_support(support)
            self._teams.remember(team)
            self._campaign = self._teams.campaign(team, deck.cities)

        if isinstance(support, Help):
            emoji, detail = deck.help_cards[support].emoji, rule_of(deck.help_cards[support])
        elif support is Extra.TIP_CARD:
            emoji, detail = "💡", _("Each game starts with one more tip card.")
        else:
            emoji, detail = "❓", _("Each game lasts one question longer.")
        name = support_name(support, deck)
        message = Message(emoji, detail + "\n" + _("This choice is for good."))
        confirm = partial(Confirm, "take-support", name, message, _("Take it"), take)
        return Action(support, name, lambda: self.ask(Open(confirm())), emoji, detail=detail)
