"""The end of a race against a rival: a win, a loss, or the top of the ladder."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pi_app.flows.celebration import ending_page
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Home, Open, Play
from pi_app.games.braintopia.awards import awards
from pi_app.games.braintopia.flows.ladder import FlowOf, LadderFlow, race_against
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.lines import rounds
from pi_app.games.braintopia.rival_views import FaceOff, Summit
from pi_app.games.braintopia.rivals import CHARACTERS, rival_badge, rival_name
from pi_app.language import _, ngettext
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.duel import CLIMBER
from pi_app.rules.braintopia.ladder import LADDER
from pi_app.rules.braintopia.state import Duel
from pi_app.views.general import Podium, PodiumPlace
from pi_app.views.sounds import Music, Sound
from pi_app.views.speech import Line, sentences


class RivalEndingStage(Stage):
    """The last stage of a race against a rival. `rematch` is for when others have since sat down."""

    def __init__(
        self, match: BraintopiaMatch, duel: Duel, now: float, flow_of: FlowOf, rematch: Callable[[], None]
    ) -> None:
        self._match = match
        self._duel = duel
        self._started = now
        self._flow_of = flow_of
        self._rematch = rematch
        self._won = isinstance(match.state.phase, phases.Won)
        self._climbed = duel.climb.rungs > match.state.setup.entrants[CLIMBER].climb.rungs
        self._heralded = False

    def lasts(self) -> bool:
        return self._match.state.is_over

    def update(self, now: float) -> None:
        if not self._heralded:
            self._heralded = True
            cheer = Sound.FINALE if self._duel.rival is LADDER[-1] else Sound.FANFARE
            self._match.ask(Play(cheer if self._won else Sound.ARRIVAL))

    def page(self, now: float) -> Page:
        match, rival = self._match, self._duel.rival
        climber, character = match.badge(CLIMBER), CHARACTERS[rival]
        badge, (first, *more) = rival_badge(rival, climber), self._ways_on()
        party = self._started if self._won and match.settings.animation else None
        ending = partial(
            ending_page, players=[climber], again=first, ask=match.ask, party_since=party, now=now, more=more
        )
        if not self._won:
            title, text = _("{name} wins this time").format(name=badge.name), _(character.consoles)
            pieces = (match.state.players[CLIMBER].pieces, self._duel.pieces)
            page = ending(name="rival-won", title=title, body=FaceOff(climber, badge, text, pieces))
            return replace(page, says=sentences(title, text))
        text = _(character.beaten)
        if rival is LADDER[-1]:
            title = _("{name} is at the top!").format(name=climber.name)
            rivals = tuple(rival_badge(each, climber) for each in LADDER)
            page = ending(name="ladder-top", title=title, body=Summit(climber, rivals, text))
            said = Line(_("You have beaten every rival, and they have all come to cheer!"))
        else:
            title, award = _("{name} wins!").format(name=climber.name), awards(match.state)[CLIMBER]
            count = self._duel.pieces
            score = ngettext("{count} piece", "{count} pieces", count).format(count=count)
            places = (PodiumPlace(climber, 0, award.emoji, award.words), PodiumPlace(badge, 1, "🧠", score))
            page = ending(name="rival-beaten", title=title, body=Podium(text, places))
            said = Line(award.spoken_of(climber.name))
        return replace(page, music=Music.VICTORY, says=[Line(title), *sentences(text), said])

    def _ways_on(self) -> list[Action]:
        match, context = self._match, self._match.context
        seated = context.household.roster.seated
        if [seat.person.id for seat in seated] != [match.game.seats[CLIMBER].person.id]:
            return [
                Action("rematch", _("Rematch"), self._rematch, "🔁", guarded=True, says=[rounds.rematch()])
            ]

        def to_the_ladder() -> None:
            match.ask(Home(), Open(LadderFlow(context, seated[0], self._flow_of, self._climbed)))

        def once_more() -> None:
            match.ask(*race_against(self._duel.rival, context, seated[0], self._flow_of))

        if self._climbed:
            return [Action("ladder", _("Climb up"), to_the_ladder, "🪜", guarded=True)]
        offer = Line(_("Another go against {name}?").format(name=rival_name(self._duel.rival)))
        again = Action("rematch", _("Another go"), once_more, "🔁", guarded=True, says=[offer])
        ladder = Action("ladder", _("The ladder"), to_the_ladder, "🪜", guarded=True)
        return [ladder, again] if self._won else [again, ladder]
