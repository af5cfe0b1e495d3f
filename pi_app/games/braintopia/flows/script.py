"""Picks the host's lines for a state of the game, whether that is on screen or still to come."""

from collections.abc import Callable, Mapping

from pi_app.games.awards import Award
from pi_app.games.braintopia.flows.match import BraintopiaMatch
from pi_app.games.braintopia.lines import remarks, rivals, rounds, touch, touch_only
from pi_app.games.braintopia.words import ending_words
from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.kinds import Kind
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.head_start import delays
from pi_app.rules.braintopia.setup import PIECES_TO_WIN, SECONDS_TO_FEEL
from pi_app.rules.braintopia.state import State
from pi_app.rules.braintopia.touch_only import turns_left
from pi_app.views.speech import Line, sentences


def card_back(match: BraintopiaMatch, puzzle: Puzzle) -> list[Line]:
    state = match.state
    alike = len(state.lanes) < 2
    tasks = _for_each_lane(match, puzzle, lambda each: rounds.task_line(each.kind, each.level, alike))
    best = match.best_time(state.present[0], puzzle, state) if state.practice else None
    news = before_the_race(match, state, puzzle.kind) or ([rounds.time_to_beat(best)] if best else [])
    if state.duel:
        news = rivals.before_the_race(state, state.duel, puzzle.kind) or before_the_race(
            match, state, puzzle.kind
        )
    if match.false_start:
        tips = [rounds.false_start()]
    elif not alike:
        tips = [rounds.own_card()]
    else:
        tips = [rounds.head_starts()] if not state.lanes and any(delays(state).values()) else []
    # From the first card on, as a held red means "say it again" everywhere else.
    return [*tasks, *news, *tips, rounds.how_to_turn(), rounds.how_to_pass()]


def before_the_race(match: BraintopiaMatch, state: State, kind: Kind) -> list[Line]:
    if state.sitting_out is not None and state.sitting_out in state.present:
        return [rounds.sits_out(match.badge(state.sitting_out).name)]
    return [rounds.could_decide()] if could_decide(state, kind) else []


def could_decide(state: State, kind: Kind) -> bool:
    return any(state.is_at_match_point(each) and kind in state.players[each].held for each in state.racers)


def unanswered(match: BraintopiaMatch, puzzle: Puzzle) -> list[Line]:
    return [rounds.unanswered(), *_for_each_lane(match, puzzle, rounds.solution_line), rounds.how_to_go_on()]


def prize(match: BraintopiaMatch, judged: phases.Judging, before: State, after: State) -> list[Line]:
    return remark_on_a_card(match, judged.player, before, after, match.is_a_record(judged, before))


def remark_on_a_card(
    match: BraintopiaMatch, player: int, before: State, after: State, record: bool = False
) -> list[Line]:
    person = match.context.household.roster.current(match.game.seats[player].person)
    return remarks.on_a_card(before, after, player, person, match.badge(player).name, record)


def challenge(match: BraintopiaMatch, state: State, player: int) -> list[Line]:
    if match.touch_only:
        return touch_only.your_turn(match.badge(player).name, last=turns_left(state, player) == 1)
    return touch.challenge(state.players[player].pieces == PIECES_TO_WIN - 1)


def shut_your_eyes(match: BraintopiaMatch, player: int) -> list[Line]:
    return touch.shut_your_eyes(match.badge(player).name, round(match.settings.clock(SECONDS_TO_FEEL)))


def touch_result(match: BraintopiaMatch, state: State, result: phases.TouchOver) -> list[Line]:
    revealed = [touch.reveal(match.cards.name(result.texture))] if result.texture else []
    if match.touch_only:
        return touch_only.result(result.right, revealed)
    if result.right:
        remark = remarks.on_a_felt_piece(state, result.player, match.badge(result.player).name)
        return [touch.felt_right(), *revealed, *remark, touch.put_it_back()]
    return [touch.felt_wrong(in_time=result.guess is not None), *revealed, touch.put_it_back()]


def podium(
    match: BraintopiaMatch, state: State, winner: int, wins: int, given: Mapping[int, Award]
) -> list[Line]:
    """The winner's award comes last, as they have just been named."""
    title, text = ending_words(match.badge(winner).name, state, winner, match.leaves_no_record(winner), wins)
    order = sorted(given, key=lambda player: (player == winner, match.buzzer(player)))
    return [
        Line(title),
        *sentences(text),
        *(Line(given[each].spoken_of(match.badge(each).name)) for each in order),
    ]


def _for_each_lane(match: BraintopiaMatch, puzzle: Puzzle, line_of: Callable[[Puzzle], Line]) -> list[Line]:
    lines = [
        (line_of(lane.puzzle), [match.badge(player).name for player in lane.players])
        for lane in match.state.lanes
    ]
    return rounds.each_their_own(lines) if lines else [line_of(puzzle)]
