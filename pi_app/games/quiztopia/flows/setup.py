"""Setting a single game of Quiztopia up."""

from functools import partial

from pi_app.family.players import Seat
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.flows.stepping import after
from pi_app.games.quiztopia.context import QuiztopiaContext
from pi_app.games.quiztopia.flows.challenges import (
    ChallengesFlow,
    chosen_challenges,
    drawn_challenges,
    mistakes_actions,
)
from pi_app.games.quiztopia.flows.starting import language_note, source_action, start_game
from pi_app.games.quiztopia.words import difficulty_goal, difficulty_name
from pi_app.language import _, in_language
from pi_app.rules.quiztopia.cards import Difficulty
from pi_app.rules.quiztopia.setup import Setup, make_setup
from pi_app.views.general import Menu
from pi_app.views.words.players import on_or_off


class QuiztopiaSetupFlow(Flow):
    """The menu before a single game of Quiztopia."""

    def __init__(self, context: QuiztopiaContext, seats: tuple[Seat, ...]) -> None:
        super().__init__()
        self._context = context
        self._seats = seats

    def page(self, now: float) -> Page:
        context, usual = self._context, self._context.usual.value
        goal = difficulty_goal(usual.difficulty)
        harder = partial(context.usual.change, difficulty=after(usual.difficulty, list(Difficulty)))
        choices = [
            Action("start", _("Start the game"), self._start, "▶️", detail=goal),
            Action("difficulty", _("Difficulty"), harder, "📶", difficulty_name(usual.difficulty), goal),
            *([self._expert()] if len(self._seats) > 1 else []),
            self._challenges(),
            source_action(context),
            *mistakes_actions(context, self.ask),
            self.back(),
        ]
        return Page("quiztopia-setup", "Quiztopia", Menu(language_note(context)), choices)

    def _expert(self) -> Action:
        expert = self._context.usual.value.expert
        detail = _("Each player answers alone. The others may help only by spending tip cards.")
        switch = partial(self._context.usual.change, expert=not expert)
        return Action("expert", _("Expert game"), switch, "🎓", on_or_off(expert), detail)

    def _challenges(self) -> Action:
        context, players = self._context, len(self._seats)
        drawn = context.usual.value.drawn_challenges
        names = [
            in_language(context.deck.challenge_face(each.slug).name)
            for each in chosen_challenges(context, players)
        ]
        return Action(
            "challenges",
            _("Challenges"),
            lambda: self.ask(Open(ChallengesFlow(context, players))),
            "🚧",
            _("Draw {count}").format(count=drawn) if drawn else str(len(names) or _("None")),
            ", ".join(names)
            or _("Extra rules that make the game harder. Choose them, or let the table draw."),
        )

    def _start(self) -> None:
        self.ask(*start_game(self._context, self._seats, self._setup))

    def _setup(self, own_cards: bool) -> Setup:
        context, usual, players = self._context, self._context.usual.value, len(self._seats)
        challenges = (
            drawn_challenges(context, players, usual.difficulty)
            if usual.drawn_challenges
            else chosen_challenges(context, players)
        )
        return make_setup(
            context.levels(self._seats),
            usual.difficulty,
            context.new_seed(),
            expert=usual.expert,
            challenges=challenges,
            own_cards=own_cards,
        )
