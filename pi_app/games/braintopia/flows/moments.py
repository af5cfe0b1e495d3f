"""What is shown between two steps of the game: a prize, a miss, and the call to a touch challenge."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pi_app.flows import lamp_shows
from pi_app.flows.game_flow import Stage
from pi_app.flows.moment import Moment
from pi_app.flows.page import Page
from pi_app.games.braintopia.flows import script
from pi_app.games.braintopia.flows.match import SHOWN_STREAK, BraintopiaMatch, FreshVerdict
from pi_app.games.braintopia.lines import verdicts
from pi_app.games.braintopia.views import CHEER_SECONDS, FUSES_AFTER, Challenger, Cheer, Miss, Prize
from pi_app.input.events import Scan
from pi_app.input.gestures import Gesture
from pi_app.language import _
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.moves import ScanCard
from pi_app.rules.braintopia.setup import PIECES_TO_WIN
from pi_app.rules.braintopia.state import State
from pi_app.views.sounds import Cue, Music, Sound
from pi_app.views.speech import Line
from pi_app.views.words.controls import seconds_words

LINGER_SECONDS = 0.6
MISS_SECONDS = 1.4
CALL_SECONDS = 2.2

Following = Callable[[], Sequence[Page]]


class MomentStage(Stage):
    """A stage that only shows something. `following` gives the pages that come after it."""

    def __init__(self, match: BraintopiaMatch, moment: Moment, page: Page, following: Following) -> None:
        self._match = match
        self._page = page
        self._following = following
        self.moment = moment

    def lasts(self) -> bool:
        return not self.moment.over

    def pause(self, now: float) -> None:
        self.moment.end()

    def page(self, now: float) -> Page:
        return self.moment.around(self._page, now, self._match.settings.animation)

    def upcoming(self) -> Sequence[Page]:
        return self._following()


class ChallengeCallStage(MomentStage):
    """The call to a touch challenge."""

    def __init__(self, match: BraintopiaMatch, player: int, now: float, following: Following) -> None:
        badge, pieces = match.badge(player), match.state.players[player].pieces
        for_the_game = pieces == PIECES_TO_WIN - 1
        stake = _("For the whole game!") if for_the_game else _("For a piece of the brain!")
        title, music = _("Touch challenge!"), None if match.touch_only else Music.TENSION
        if match.touch_only:
            title, stake = _("Your turn, {name}!").format(name=badge.name), _("For a star!")
        body = match.arena(Challenger(badge, stake), marked=player, touch=True)
        lamps = lamp_shows.chase(map(match.buzzer, match.state.present), 10)
        moment = Moment(now, CALL_SECONDS, match.ask, {0: Sound.TOUCH_CHALLENGE}, lamps)

        def listen(gesture: Gesture) -> None:
            # A card that stays on the reader is not reported again.
            key = match.cards.key_of(gesture.uid) if isinstance(gesture, Scan) else None
            if key in match.state.setup.touch_cards:
                match.play(ScanCard(key), now)
                moment.end()

        page = Page(
            "touch-call",
            title,
            body,
            listen=listen,
            music=music,
            says=script.challenge(match, match.state, player),
        )
        super().__init__(match, moment, page, following)


def verdict_stage(
    match: BraintopiaMatch, verdict: FreshVerdict, now: float, following: Following
) -> MomentStage:
    judged, before = verdict.judged, verdict.before
    if not verdict.right:
        return miss_stage(match, judged.player, now, following)
    says = script.prize(match, judged, before, match.state)
    record = judged.seconds if match.is_a_record(judged, before) else None
    return prize_stage(match, judged.player, judged.puzzle.kind, before, says, record, now, following)


def miss_stage(match: BraintopiaMatch, player: int, now: float, following: Following) -> MomentStage:
    free = match.state.practice and not match.state.duel
    badge, cost = match.badge(player), "" if free else _("You sit out the next card.")
    title = _("Not this time, {name}").format(name=badge.name)
    page = Page("miss", title, match.arena(Miss(badge, cost), marked=player), says=[verdicts.missed()])
    return MomentStage(match, Moment(now, MISS_SECONDS, match.ask, {0: Sound.WRONG}), page, following)


def prize_stage(
    match: BraintopiaMatch,
    player: int,
    kind: Kind,
    before: State,
    says: Sequence[Line],
    record: float | None,
    now: float,
    following: Following,
) -> MomentStage:
    cheers = _cheers(match, player, record, before)
    prize = replace(_prize(match, player, kind, before), cheers=tuple(cheers))
    sounds: dict[float, Cue] = {0: Sound.RIGHT}
    if prize.twin is not None:
        sounds[FUSES_AFTER] = Sound.PIECE
    for number, sound in enumerate(cheers.values()):
        sounds[prize.lands_after + number * CHEER_SECONDS] = sound
    seconds = prize.lands_after + len(cheers) * CHEER_SECONDS + LINGER_SECONDS
    lamps = lamp_shows.blink([match.buzzer(player)], 3 if prize.twin is None else 5)
    moment = Moment(now, seconds, match.ask, sounds, lamps)
    page = replace(prize_page(match, player, prize), says=says)
    return MomentStage(match, moment, page, following)


def prize_for(match: BraintopiaMatch, judged: phases.Judging, before: State) -> Prize:
    return _prize(match, judged.player, judged.puzzle.kind, before)


def _prize(match: BraintopiaMatch, player: int, kind: Kind, before: State) -> Prize:
    held = before.players[player].held
    return Prize(match.badge(player), kind, held.index(kind) if kind in held else None)


def prize_page(match: BraintopiaMatch, player: int, prize: Prize) -> Page:
    title = _("{name} wins the card!") if prize.twin is None else _("{name} wins a piece!")
    return Page("prize", title.format(name=prize.badge.name), match.arena(prize, marked=player))


def _cheers(match: BraintopiaMatch, player: int, record: float | None, before: State) -> dict[Cheer, Sound]:
    """Two at most, with the weightiest last."""
    cheers = {}
    if record is not None:
        cheers[Cheer("⚡", _("New best: {time}").format(time=seconds_words(record)))] = Sound.STREAK
    if (streak := match.state.players[player].streak) >= SHOWN_STREAK:
        cheers[Cheer("🔥", _("{count} in a row!").format(count=streak))] = Sound.STREAK
    if match.state.is_at_match_point(player) and not before.is_at_match_point(player):
        cheers[Cheer("🎯", _("Match point!"))] = Sound.MATCH_POINT
    return dict(list(cheers.items())[-2:])
