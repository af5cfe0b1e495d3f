"""The touch challenge. The scanned texture stays out of every view until the result."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from pi_app.flows import lamp_shows
from pi_app.flows.countdown import Countdown
from pi_app.flows.examples import Example
from pi_app.flows.game_flow import Stage
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Play
from pi_app.flows.verdict import verdict_actions
from pi_app.games.braintopia.flows import script
from pi_app.games.braintopia.flows.card_picker import CardPicker
from pi_app.games.braintopia.flows.examples import feeling_example
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.lines import touch
from pi_app.games.braintopia.views import Dial, Prompt, Spread
from pi_app.input.events import Down, Scan
from pi_app.input.gestures import Gesture
from pi_app.language import _
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.setup import SECONDS_TO_FEEL, SECONDS_TO_NAME
from pi_app.views.parts import Badge, Clock, Hint
from pi_app.views.sounds import Music, Sound
from pi_app.views.speech import Line


class HandOverStage(Stage):
    """The stage in which a touch card is chosen and scanned."""

    def __init__(self, match: BraintopiaMatch, player: int) -> None:
        self._match = match
        self._player = player
        self._unknown_tag = self._of_another_set = False

    def lasts(self) -> bool:
        phase = self._match.state.phase
        return isinstance(phase, phases.ChoosingTexture) and phase.player == self._player

    def example(self) -> Example | None:
        example = feeling_example(
            self._match.state.setup, self._match.settings, self._match.badge(self._player)
        )
        return example if self._match.settings.wants_example(example.topic) else None

    def page(self, now: float) -> Page:
        match = self._match
        name = match.badge(self._player).name
        prompt, says = self._prompt(name)
        return Page(
            "touch-choose",
            _("{name}, shut your eyes!").format(name=name),
            match.arena(prompt, marked=self._player, touch=True),
            green=Action(
                "hand-over",
                _("Start the {seconds} seconds").format(seconds=round(match.settings.clock(SECONDS_TO_FEEL))),
                partial(match.play, moves.HandOver(), now),
                guarded=True,
            ),
            listen=partial(self._listen, now),
            refresh_at=now + 1,
            says=[*script.shut_your_eyes(match, self._player), *says],
            buttons_say=(),
            music=None if match.touch_only else Music.TENSION,
        )

    def upcoming(self) -> Sequence[Page]:
        seconds = self._match.settings.clock(SECONDS_TO_FEEL)
        return [_feeling(self._match, self._player, Clock(ceil(seconds), seconds, None))]

    def _prompt(self, name: str) -> tuple[Prompt, list[Line]]:
        phase = self._match.state.phase
        hand_over = _("Press green as you hand it to {name}.").format(name=name)
        if isinstance(phase, phases.ChoosingTexture) and phase.texture:
            return Prompt("✅", _("Card scanned. It stays a secret."), hand_over), touch.card_chosen(
                known=True
            )
        if self._of_another_set:
            another = _("Choose another, and lay it on the reader.")
            return Prompt("🔄", _("That card is not in this set."), another), touch.not_in_the_set()
        if self._unknown_tag:
            unknown = _("The table doesn't know this card, so you will be the judges.")
            return Prompt("❓", unknown, hand_over), touch.card_chosen(known=False)
        on_the_reader, alone = self._match.reads_touch_cards, self._match.state.practice
        says = touch.choose_a_card(on_the_reader, alone)
        if on_the_reader:
            choose = _("Everyone else: choose a touch card and lay it face down on the reader.")
            footnote = _("If it lies there already, lift it and lay it down again.")
        else:
            choose, footnote = _("Everyone else: choose a touch card and keep it face down."), hand_over
        return Prompt("🙈", says[0].text if alone else choose, footnote), says

    def _listen(self, now: float, gesture: Gesture) -> None:
        if isinstance(gesture, Scan):
            texture = self._match.cards.key_of(gesture.uid)
            self._unknown_tag = texture is None
            self._of_another_set = texture not in (None, *self._match.state.setup.touch_cards)
            self._match.play(moves.ScanCard(texture), now)
            self._match.ask(Play(Sound.EARLY if self._of_another_set else Sound.CHOOSE))


class TimedTouchStage(Stage):
    """The stage in which a touch card is felt, and then named."""

    def __init__(
        self, match: BraintopiaMatch, phase: phases.Feeling | phases.Naming, now: float, resumed: bool
    ) -> None:
        self._match = match
        self._phase = phase
        self._started = now
        feeling = isinstance(phase, phases.Feeling)
        self._countdown = Countdown(
            match.settings.clock(SECONDS_TO_FEEL if feeling else SECONDS_TO_NAME),
            partial(self._time_up, now),
            partial(match.ask, Play(Sound.TICK)),
            ticks=SECONDS_TO_FEEL if feeling else 5,
        )
        self._picker = CardPicker(match.cards, match.state.setup.touch_cards)
        self._announcing = False
        # The smallest take as long as they need to find the picture.
        self._untimed = match.touch_only and not feeling
        if not (resumed or self._untimed):
            self._begin(now)

    def lasts(self) -> bool:
        return self._match.state.phase is self._phase

    @property
    def _badge(self) -> Badge:
        return self._match.badge(self._phase.player)

    def pause(self, now: float) -> None:
        self._announcing = False
        self._countdown.pause(now)

    def page(self, now: float) -> Page:
        match, badge, countdown, player = self._match, self._badge, self._countdown, self._phase.player
        if not (countdown.running or self._announcing or self._untimed):
            return Page(
                "touch-paused",
                _("The touch challenge is paused"),
                match.arena(Dial(badge, countdown.clock, _("Paused")), marked=player, touch=True),
                green=Action("start", _("Start the clock"), partial(self._begin, now), guarded=True),
                says=touch.paused(),
                buttons_say=(),
            )
        if isinstance(self._phase, phases.Feeling):
            return replace(
                _feeling(match, player, countdown.clock),
                listen=partial(self._listen, now),
                timer=countdown.timer,
            )
        picker, clock = self._picker, None if self._untimed else countdown.clock
        says = [] if picker.has_opened else touch.name_it(in_piles=picker.is_large)
        title = _("{name}, give the card back, then look. What was it?")
        if picker.has_opened:
            title = _("{name}, which pile is it in?") if picker.shows_piles else _("{name}, what was it?")
        return Page(
            "touch-name",
            title.format(name=badge.name),
            picker.body(clock)
            if picker.needs_the_stage
            else match.arena(Spread(clock), marked=player, touch=True),
            picker.choices(lambda key: match.play(moves.Guess(key), now)),
            steering=badge,
            music=None if self._untimed else Music.TENSION,
            timer=match.once_said(says, partial(self._start, now)) if self._announcing else countdown.timer,
            says=says,
            buttons_say=(),
            guided=picker.has_opened,
            turn=picker.depth,
        )

    def upcoming(self) -> Sequence[Page]:
        clock = self._countdown.clock
        if not (isinstance(self._phase, phases.Feeling) and self._countdown.running):
            return ()
        return [
            _feeling(self._match, self._phase.player, replace(clock, seconds=left))
            for left in range(clock.seconds - 1, 0, -1)
        ]

    def _begin(self, now: float) -> None:
        """The seconds for naming count from when the host has asked."""
        self._announcing = self._match.hosted and isinstance(self._phase, phases.Naming)
        if not self._announcing:
            self._start(now)

    def _time_up(self, now: float) -> None:
        self._match.play(moves.TimeUp(), now)
        if self._match.touch_only:
            self._match.ask(Play(Sound.CHIME))

    def _start(self, now: float) -> None:
        self._started, self._announcing = now, False
        self._countdown.start(now)

    def _listen(self, now: float, gesture: Gesture) -> None:
        if (
            isinstance(gesture, Down)
            and gesture.control is self._badge.buzzer
            and gesture.at >= self._started
        ):
            self._match.play(moves.Know(), now)
            self._match.sound_buzz(self._phase.player)


class TouchResultStage(Stage):
    """The stage in which a touch challenge is judged and its result shown."""

    def __init__(
        self, match: BraintopiaMatch, phase: phases.JudgingTouch | phases.TouchOver, now: float
    ) -> None:
        self._started = now
        self._match = match
        self._phase = phase

    def lasts(self) -> bool:
        return self._match.state.phase is self._phase

    def page(self, now: float) -> Page:
        match, phase = self._match, self._phase
        name = match.badge(phase.player).name
        if isinstance(phase, phases.JudgingTouch):
            prompt = Prompt(
                match.cards.card(phase.guess).emoji,
                match.cards.name(phase.guess),
                _("Turn the touch card over and compare."),
            )
            right, wrong = verdict_actions(lambda right: match.play(moves.Verdict(right), now))
            return Page(
                "touch-judge",
                _("Was {name} right?").format(name=name),
                match.arena(prompt, marked=phase.player, touch=True),
                green=right,
                red=wrong,
                says=touch.guessed(match.cards.name(phase.guess)),
                buttons_say=(),
            )
        missed = _("Not this time, {name}") if phase.guess else _("Time is up, {name}")
        footnote = _("Put the touch card back with the others.")
        prompt = Prompt("🤷", _("No piece this time"), footnote)
        if phase.texture:
            prompt = Prompt(
                match.cards.card(phase.texture).emoji,
                _("It was: {texture}").format(texture=match.cards.name(phase.texture)),
                footnote,
            )
        if phase.right:
            prompt = replace(prompt, winner=match.badge(phase.player))
        show = (
            lamp_shows.blink([match.buzzer(phase.player)], 5)
            if phase.right and match.settings.animation
            else ()
        )
        lamps, refresh_at = lamp_shows.lamps_at(show, self._started, now)
        return Page(
            "touch-result",
            (_("Well felt, {name}!") if phase.right else missed).format(name=name),
            match.arena(prompt, marked=phase.player, touch=True),
            green=Action("next", _("Go on"), partial(match.play, moves.Next(), now), guarded=True),
            lamps=lamps,
            refresh_at=refresh_at,
            motions=match.motions,
            says=script.touch_result(match, match.state, phase),
            buttons_say=(),
        )


def _feeling(match: BraintopiaMatch, player: int, clock: Clock) -> Page:
    badge, buzzer = match.badge(player), match.buzzer(player)
    return Page(
        "touch-feel",
        _("{name}, what do you feel?").format(name=badge.name),
        match.arena(Dial(badge, clock, _("No peeking!")), marked=player, touch=True),
        hints=(Hint((buzzer,), _("Buzz when you know"), colour=badge.colour),),
        lamps=frozenset([buzzer]),
        urgent=True,
        hushed=True,
        # With shut eyes, the ticks are the only clock.
        music=Music.SILENCE,
    )
