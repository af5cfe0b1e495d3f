"""Between questions: choosing a building, the last chance, and the whole bakery."""

from functools import partial

from pi_app.flows.dialogs import Confirm
from pi_app.flows.examples import Example
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open
from pi_app.games.quiztopia.flows import examples
from pi_app.games.quiztopia.flows.city import RescueKind, city_page, rescue_actions, rescue_page
from pi_app.games.quiztopia.flows.match import QuiztopiaMatch
from pi_app.language import _
from pi_app.rules.quiztopia import moves, phases
from pi_app.rules.quiztopia.outlook import can_still_win
from pi_app.views.general import Message


class BoardStage(Stage):
    """The stage between questions."""

    def __init__(self, match: QuiztopiaMatch) -> None:
        self._match = match
        self._rescue: RescueKind | None = None

    def lasts(self) -> bool:
        return isinstance(
            self._match.state.phase, phases.ChoosingBuilding | phases.LastChance | phases.OfferingBakery
        )

    def example(self) -> Example | None:
        return examples.first_unseen(self._match, examples.for_the_city(self._match.state.setup))

    def page(self, now: float) -> Page:
        match = self._match
        if self._rescue:
            return rescue_page(match, self._rescue, partial(self._pick, None), now)
        if isinstance(match.state.phase, phases.OfferingBakery):
            return self._bakery(now)
        footer = [*rescue_actions(match, self._pick), *self._ways_out(now)]
        if isinstance(match.state.phase, phases.LastChance):
            news = _("Bring a lost building back now, or the game ends.")
            return city_page(match, "last-chance", _("Last chance!"), {}, footer, news)
        name = match.badge(match.state.active).name
        news = (
            "" if can_still_win(match.state) else _("The goal is out of reach now. You may play on for fun.")
        )
        if match.offered(moves.DrawBuilding):
            draw = Action(
                "draw", _("Draw a building"), partial(match.play, moves.DrawBuilding(), now), guarded=True
            )
            title = _("It is {name}'s turn").format(name=name)
            return city_page(match, "draw-building", title, {}, [draw, *footer], news)
        buildings = {
            move.building: partial(match.play, move, now) for move in match.offered(moves.ChooseBuilding)
        }
        title = _("{name}, choose a building").format(name=name)
        return city_page(match, "choose-building", title, buildings, footer, news)

    def _pick(self, kind: RescueKind | None) -> None:
        self._rescue = kind

    def _ways_out(self, now: float) -> list[Action]:
        match = self._match
        if match.offered(moves.KeepWin):
            return [self._keep_win(now)]
        if not match.offered(moves.Concede):
            return []
        message = Message("🏳️", _("The game ends here, and counts as lost."))
        concede = partial(match.play, moves.Concede(), now)
        confirm = partial(Confirm, "concede", _("Give up?"), message, _("Give up"), concede)
        return [Action("concede", _("Give up"), lambda: match.ask(Open(confirm())))]

    def _keep_win(self, now: float) -> Action:
        keep = partial(self._match.play, moves.KeepWin(), now)
        return Action("keep-win", _("Stop as winners"), keep, guarded=True)

    def _bakery(self, now: float) -> Page:
        text = _(
            "You have lost no building and still have cards. Go on for all twelve, the whole bakery? "
            "Your win stands whatever happens."
        )
        go_on = partial(self._match.play, moves.GoForBakery(), now)
        choices = [Action("bakery", _("Go for all twelve"), go_on, guarded=True), self._keep_win(now)]
        return Page("bakery", _("You have won!"), Message("🥐", text), choices)
