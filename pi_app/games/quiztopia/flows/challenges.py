"""Choosing challenges, and hearing of mistakes in the family's own."""

from collections.abc import Callable
from functools import partial

from pi_app.flows.dialogs import Leaflet, Tell
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Open, Request
from pi_app.flows.stepping import after
from pi_app.games.quiztopia.context import QuiztopiaContext
from pi_app.games.quiztopia.words import mistake_text, refusal_text, rule_of
from pi_app.language import _, in_language
from pi_app.rules.question import QuestionLevel
from pi_app.rules.quiztopia.cards import Difficulty
from pi_app.rules.quiztopia.challenges import Challenge
from pi_app.rules.quiztopia.refusal import SetupError
from pi_app.rules.quiztopia.setup import draw_challenges, make_setup
from pi_app.views.general import Menu, Message
from pi_app.views.words.controls import on_or_off

DRAWN_COUNTS = (0, 1, 2, 3, 4)


def chosen_challenges(context: QuiztopiaContext, players: int) -> tuple[Challenge, ...]:
    return tuple(each for each in _on_offer(context, players) if each.slug in context.usual.value.challenges)


def drawn_challenges(
    context: QuiztopiaContext, players: int, difficulty: Difficulty
) -> tuple[Challenge, ...]:
    """Raises SetupError."""
    return draw_challenges(
        context.random, context.usual.value.drawn_challenges, context.deck.challenges, players, difficulty
    )


def mistakes_actions(context: QuiztopiaContext, ask: Callable[[Request], None]) -> list[Action]:
    lines = [mistake_text(mistake) for mistake in context.deck.mistakes]
    title = _("Mistakes in your cards")
    leaflet = partial(Leaflet.of_texts, "card-mistakes", title, "⚠️", lines)
    detail = _("Some of your own challenges or cities were left out. See why.")
    return (
        [Action("mistakes", title, lambda: ask(Open(leaflet())), "⚠️", str(len(lines)), detail)]
        if lines
        else []
    )


class ChallengesFlow(Flow):
    """The menu of challenges."""

    def __init__(self, context: QuiztopiaContext, players: int) -> None:
        super().__init__()
        self._context = context
        self._players = players

    def page(self, now: float) -> Page:
        context, drawn = self._context, self._context.usual.value.drawn_challenges
        chosen = chosen_challenges(context, self._players)
        draw = Action(
            "draw",
            _("Let the table draw"),
            partial(context.usual.change, drawn_challenges=after(drawn, DRAWN_COUNTS), challenges=()),
            "🎲",
            str(drawn or _("None")),
            _("This many are drawn afresh for each game."),
        )
        cards = [self._card(challenge, chosen) for challenge in _on_offer(context, self._players)]
        return Page("challenges", _("Challenges"), Menu(), [self.back(), draw, *cards])

    def _card(self, challenge: Challenge, chosen: tuple[Challenge, ...]) -> Action:
        face = self._context.deck.challenge_face(challenge.slug)
        switch = partial(self._switch, challenge, chosen)
        on = on_or_off(challenge in chosen)
        return Action(challenge.slug, in_language(face.name), switch, face.emoji, on, rule_of(face))

    def _switch(self, challenge: Challenge, chosen: tuple[Challenge, ...]) -> None:
        context = self._context
        wanted = (
            [each for each in chosen if each != challenge] if challenge in chosen else [*chosen, challenge]
        )
        if challenge not in chosen:
            try:
                levels = [QuestionLevel.FAMILY] * self._players
                make_setup(levels, context.usual.value.difficulty, seed=0, challenges=wanted)
            except SetupError as error:
                self.ask(Open(refusal(error, context)))
                return
        context.usual.change(challenges=tuple(each.slug for each in wanted), drawn_challenges=0)


def refusal(error: SetupError, context: QuiztopiaContext) -> Flow:
    return Tell("refused", _("That won't work"), Message("🚧", refusal_text(error, context.deck)))


def _on_offer(context: QuiztopiaContext, players: int) -> list[Challenge]:
    return [challenge for challenge in context.deck.challenges if players > 1 or not challenge.limits_talk]
