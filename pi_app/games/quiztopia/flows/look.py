"""One player sees the answer while the others' eyes are shut."""

from functools import partial

from pi_app.flows.page import Action, Page
from pi_app.flows.who import who_page
from pi_app.games.quiztopia.flows.match import QuiztopiaMatch
from pi_app.games.quiztopia.views import AnswerCard, QuestionCard
from pi_app.games.quiztopia.words import rule_of
from pi_app.input.controls import Control
from pi_app.input.events import Down, Up
from pi_app.input.gestures import Gesture
from pi_app.language import _, in_language
from pi_app.rules.quiztopia import moves, phases
from pi_app.views.general import Message
from pi_app.views.parts import Hint

# A shorter press is taken for a fumble, and may be tried again.
SHORTEST_LOOK_SECONDS = 1.0
LookPhase = phases.NamingLooker | phases.ShuttingEyes | phases.Looking


class Look:
    """The pages on which one player sees the answer while the others' eyes are shut."""

    def __init__(self, match: QuiztopiaMatch) -> None:
        self._match = match
        self._held_since: float | None = None

    def hide(self) -> None:
        self._held_since = None

    def page(self, phase: LookPhase, now: float) -> Page:
        match = self._match
        face = match.deck.help_cards[phase.card]
        if isinstance(phase, phases.NamingLooker):
            others = {move.player: match.badge(move.player) for move in match.offered(moves.NameLooker)}
            return who_page(
                "who-looks",
                _("Who sees the answer?"),
                rule_of(face),
                others,
                lambda player: match.play(moves.NameLooker(player), now),
                match.ask,
            )
        if isinstance(phase, phases.Looking):
            return self._looking(phase, in_language(face.name), now)
        text = _("Everyone but {name}: shut your eyes until you hear the chime.")
        confirm = partial(match.play, moves.ConfirmEyesShut(), now)
        return Page(
            "eyes-shut",
            in_language(face.name),
            Message("🙈", text.format(name=match.badge(phase.looker).name)),
            green=Action("eyes-shut", _("All eyes are shut"), confirm, guarded=True),
        )

    def _looking(self, phase: phases.Looking, title: str, now: float) -> Page:
        match, question = self._match, phase.turn.question
        looker = match.badge(phase.looker)
        done = Action("done", _("Done: ring the chime"), partial(self._finish, now), guarded=True)
        if question is None:
            text = _("{name}, look at the answer on the card.").format(name=looker.name)
            return Page("look", title, Message("👀", text), green=done)
        button = looker.buzzer or Control.GREEN
        body: QuestionCard | AnswerCard
        if self._held_since is None:
            text = (
                _("{name}, hold your buzzer down to see the answer.")
                if looker.buzzer
                else _("{name}, hold the green button down to see the answer.")
            ).format(name=looker.name)
            advice = _("When you let go, the chime tells the others to open their eyes.")
            body = QuestionCard(match.header(), "👀", text, advice=advice, touch=button)
        else:
            body = AnswerCard(match.header(), question.text, question.answer, touch=button)
        return Page(
            "look",
            title,
            body,
            white=done,
            listen=lambda gesture: self._listen(button, gesture, now),
            hints=(Hint((button,), _("See the answer"), held=True, primary=True, colour=looker.colour),),
            lamps=frozenset([looker.buzzer] if looker.buzzer else []),
        )

    def _listen(self, button: Control, gesture: Gesture, now: float) -> None:
        if isinstance(gesture, Down) and gesture.control is button:
            self._held_since = gesture.at
        elif isinstance(gesture, Up) and gesture.control is button and self._held_since is not None:
            long_enough = gesture.at - self._held_since >= SHORTEST_LOOK_SECONDS
            self.hide()
            if long_enough:
                self._finish(now)

    def _finish(self, now: float) -> None:
        self.hide()
        self._match.play(moves.FinishLook(), now)
