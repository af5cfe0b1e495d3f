"""Before the first question: this game's challenges, and who begins."""

from pi_app.flows.examples import Example, parts_of
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page
from pi_app.flows.who import who_page
from pi_app.games.quiztopia.flows import examples
from pi_app.games.quiztopia.flows.match import QuiztopiaMatch
from pi_app.language import _
from pi_app.rules.quiztopia import moves, phases


class OpeningStage(Stage):
    """The stage in which the group says who begins."""

    def __init__(self, match: QuiztopiaMatch) -> None:
        self._match = match

    def lasts(self) -> bool:
        return isinstance(self._match.state.phase, phases.ChoosingStarter)

    def page(self, now: float) -> Page:
        match = self._match
        return who_page(
            "who-begins",
            _("Who begins?"),
            _("Agree who goes first, and press that buzzer. Play then passes to the left."),
            {move.player: match.badge(move.player) for move in match.offered(moves.ChooseStarter)},
            lambda player: match.play(moves.ChooseStarter(player), now),
            match.ask,
        )


class BriefingStage(Stage):
    """The stage that names a game's challenges.

    Shown as each game with challenges begins, since they may have been drawn.
    """

    def __init__(self, match: QuiztopiaMatch) -> None:
        self._match = match
        self._seen = 0

    def lasts(self) -> bool:
        return self._seen < len(self._pages())

    def page(self, now: float) -> Page:
        shown = self._pages()[self._seen]
        go_on = Action("got-it", _("Got it"), self._turn, guarded=True)
        return Page("briefing", shown.title, shown.body, green=go_on, turn=shown.topic)

    def _pages(self) -> list[Example]:
        match = self._match
        cards = examples.challenges(match.state.setup, match.deck)
        return [
            Example(each.topic, each.title, part)
            for each in cards
            for part in parts_of(each.body, match.context.household.settings.value)
        ]

    def _turn(self) -> None:
        self._seen += 1
