"""One question, from its deal to its score. None means that the move is not open."""

from dataclasses import replace
from random import Random

from pi_app.rules.buzzer_quiz import moves as m
from pi_app.rules.buzzer_quiz import phases as p
from pi_app.rules.buzzer_quiz.scoring import PICTURE_POINTS, settle
from pi_app.rules.buzzer_quiz.state import State
from pi_app.rules.question import Question
from pi_app.rules.ways import Way, suits

# A last answer could be had without knowing anything.
FEWEST_TURNING = 2


def deal(state: State, question: Question, way: Way) -> State | None:
    # Several can be closest, and the finale has one winner.
    if not suits(question, way) or (state.in_finale and way is Way.CLOSEST):
        return None
    wheel = wheel_of(question, state.setup.seed) if way is Way.WHEEL else ()
    return replace(state, phase=p.Ready(p.Asked(question, way, state.pitched, wheel)))


def wheel_of(question: Question, seed: int) -> tuple[str, ...]:
    """Options that a question needs keep their order, as one may speak of the others."""
    if question.answer in question.options:
        return question.options
    answers = sorted({question.answer, *question.wrong_answers})
    Random(f"{seed}/{question.id}").shuffle(answers)
    return tuple(answers)


def tries(state: State, asked: p.Asked) -> list[m.Buzz | m.Stop]:
    places: tuple[int, ...] | range
    if asked.way in (Way.FASTEST, Way.PICTURE):
        places = range(asked.stage, len(PICTURE_POINTS) if asked.way is Way.PICTURE else 1)
        return [m.Buzz(player, stage) for player in state.racers for stage in places]
    scale = asked.question.scale
    places = range(scale.stops) if scale and asked.way is Way.CLOSEST else asked.turning
    return [m.Stop(player, at) for player in state.racers for at in places]


def try_it(state: State, asked: p.Asked, move: m.Buzz | m.Stop) -> State | None:
    if move not in tries(state, asked):
        return None
    if isinstance(move, m.Buzz):
        claims = (*asked.claims, p.Claim(move.player, move.stage))
        return replace(state, phase=p.Answering(replace(asked, claims=claims)))
    asked = replace(asked, marks=(*asked.marks, p.Mark(move.player, move.at)))
    if asked.way is Way.WHEEL and asked.wheel[move.at] == asked.question.answer:
        return settle(state, asked, [p.Claim(move.player)], asked.tried[:-1])
    return reopen(state, asked)


def reopen(state: State, asked: p.Asked) -> State:
    """For those who have not tried, if there is anything left to try."""
    state = replace(state, phase=p.Racing(asked))
    has_run_out = asked.way is Way.WHEEL and len(asked.turning) < FEWEST_TURNING
    return reveal(state, asked) if has_run_out or not state.racers else state


def reveal(state: State, asked: p.Asked) -> State:
    if asked.claims:
        return replace(state, phase=p.Judging(asked))
    if asked.way is Way.CLOSEST:
        return settle(state, asked, map(p.Claim, _closest(asked)), ())
    return settle(state, asked, (), asked.tried)


def judge(state: State, judging: p.Judging, right: bool) -> State:
    asked, wrong = judging.asked, judging.wrong
    if right:
        return settle(state, asked, [asked.claims[wrong]], asked.tried[:wrong])
    if wrong + 1 < len(asked.claims):
        return replace(state, phase=p.Judging(asked, wrong + 1))
    return settle(state, asked, (), asked.tried)


def _closest(asked: p.Asked) -> list[int]:
    scale = asked.question.scale
    assert scale, "only a question with a scale is dealt this way"
    misses = {mark.player: abs(mark.at - scale.stop_of(scale.value)) for mark in asked.marks}
    return [player for player, miss in misses.items() if miss == min(misses.values())]
