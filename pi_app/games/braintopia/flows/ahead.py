"""What the host may say next, soonest first. It tries moves on the pure rules, and so deals nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from pi_app.family.settings import Settings
from pi_app.flows.examples import Example, example_lines
from pi_app.flows.narration import entry_lines
from pi_app.games.braintopia.awards import awards
from pi_app.games.braintopia.flows import examples, script
from pi_app.games.braintopia.flows.card_picker import CardPicker
from pi_app.games.braintopia.flows.match import BraintopiaMatch, as_judging
from pi_app.games.braintopia.flows.touch_only import podium_lines
from pi_app.games.braintopia.lines import picking, rounds, touch, touch_only, verdicts
from pi_app.games.braintopia.views import Umpire
from pi_app.games.braintopia.words import kind_name
from pi_app.puzzles.card import Puzzle
from pi_app.puzzles.choices import choices_for
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia import moves, phases
from pi_app.rules.braintopia.dealing import levels_wanted
from pi_app.rules.braintopia.game import apply, legal_moves
from pi_app.rules.braintopia.one_each import waiting
from pi_app.rules.braintopia.setup import Trial
from pi_app.rules.braintopia.state import State
from pi_app.views.speech import Line

CARDS_AHEAD = 3


def lines_before_the_first_card(settings: Settings, trials: Iterable[Trial], judge: Umpire) -> Iterator[Line]:
    """While the stack is not shuffled yet."""
    for example in examples.first_examples(judge):
        yield from _unseen(settings, example)
    yield from (rounds.how_to_turn(), rounds.how_to_judge(), verdicts.card_won())
    yield from (rounds.task_line(trial.kind, trial.level) for trial in trials)


def lines_from(match: BraintopiaMatch) -> Iterator[Line]:
    """From the match's own phase on, which a moment or an example may still be hiding."""
    state = match.state
    yield from _opening(match, state)
    match phase := state.phase:
        case phases.Won() | phases.RivalWon():
            return
        case phases.FaceDown(puzzle) | phases.Racing(puzzle):
            yield from _race(match, [lane.puzzle for lane in state.lanes] or [puzzle])
        case phases.Answering():
            judging = apply(state, moves.Uncover())[0]
            yield from _opening(match, judging)
            yield from _verdicts(match, judging)
        case phases.Picking() | phases.Picked():
            yield from _picking(match, state, phase)
        case phases.Judging():
            yield from _verdicts(match, state)
        case phases.ChoosingTexture() | phases.Feeling():
            yield from _challenge(match)
            yield from [touch.reveal(match.cards.name(phase.texture))] if phase.texture else []
        case phases.Naming(_, texture):
            guesses = [texture, next(each for each in state.setup.touch_cards if each != texture)]
            yield from _after(match, state, [moves.Guess(each) for each in guesses if each])
        case _:
            yield from _after(match, state, legal_moves(state)[:2])
    if match.touch_only:
        yield from _call(match, state, state.present[0])
        yield from _challenge(match)
        return
    yield from _rounds_to_come(match, state)


def _rounds_to_come(match: BraintopiaMatch, state: State) -> Iterator[Line]:
    yield from _every_round(match)
    for player in waiting(state)[:1]:
        yield from _call(match, state, player)
    for card in islice(state.stack, CARDS_AHEAD):
        if card in state.left_out:
            continue
        if card:
            yield from _card(match, state, card)
        elif not state.practice:
            yield from _call(match, state, state.present[0])
            yield from _challenge(match)
    yield from (rounds.unanswered(), rounds.how_to_go_on(), *rounds.overdue(), rounds.false_start())
    yield from (rounds.could_decide(), verdicts.brain_complete(), rounds.dead_heat())
    # The stack may be shuffled at any time.
    for trial in state.setup.trials:
        yield rounds.task_line(trial.kind, trial.level)
    yield from rounds.giving_up(match.badge(state.present[0]).name)


def _opening(match: BraintopiaMatch, state: State) -> Iterator[Line]:
    match phase := state.phase:
        case phases.Dealing(kind):
            yield from _card(match, state, kind)
            yield from script.before_the_race(match, state, kind)
        case phases.FaceDown(puzzle) | phases.Racing(puzzle):
            yield from _examples(
                match, state, puzzle.kind, [lane.puzzle.level for lane in state.lanes] or [puzzle.level]
            )
            yield from script.card_back(match, puzzle)
        case phases.Judging(puzzle):
            yield from (rounds.solution_line(puzzle), rounds.how_to_judge())
        case phases.GivingUp(player):
            yield from rounds.giving_up(match.badge(player).name)
            yield from (Line(kind_name(kind)) for kind in state.players[player].held)
        case phases.ChoosingTexture(player):
            yield from _call(match, state, player)
        case phases.JudgingTouch(_, guess):
            yield from touch.guessed(match.cards.name(guess))
        case phases.TouchOver():
            yield from script.touch_result(match, state, phase)
        case phases.Won() if match.touch_only:
            yield from podium_lines(match, state)
        case phases.Won(player) if not state.duel:
            yield from script.podium(match, state, player, match.wins_with_this(player), awards(state))
            yield rounds.rematch()


def _after(match: BraintopiaMatch, state: State, choices: Iterable[moves.Move]) -> Iterator[Line]:
    for move in choices:
        yield from _opening(match, apply(state, move)[0])


def _race(match: BraintopiaMatch, puzzles: list[Puzzle]) -> Iterator[Line]:
    yield from (rounds.call(match.badge(player).name) for player in match.state.racers)
    if match.state.table_judges(puzzles[0].kind):
        for choices in filter(None, map(choices_for, puzzles)):
            yield from picking.how_to_pick(choices)
            yield from (Line(option.words()) for option in choices.options)
    else:
        yield rounds.how_to_answer(puzzles[0].kind)
    yield from map(rounds.solution_line, puzzles)


def _picking(match: BraintopiaMatch, state: State, phase: phases.Picking | phases.Picked) -> Iterator[Line]:
    choices = phase.choices
    yield from picking.how_to_pick(choices)
    yield from (line for option in choices.options for line in picking.option(option, choices.count > 1))
    yield from (rounds.solution_line(phase.puzzle), picking.how_to_go_on(), picking.out_of_time())
    picked = phases.Picked(phase.puzzle, phase.player, phase.seconds, choices, (), True)
    won, lost = (
        apply(replace(state, phase=replace(picked, right=right)), moves.Next())[0] for right in (True, False)
    )
    yield from _outcomes(match, as_judging(picked), state, won, lost)


def _verdicts(match: BraintopiaMatch, judging: State) -> Iterator[Line]:
    assert isinstance(judging.phase, phases.Judging)
    won, lost = (apply(judging, moves.Verdict(right))[0] for right in (True, False))
    yield from _outcomes(match, judging.phase, judging, won, lost)


def _outcomes(
    match: BraintopiaMatch, judged: phases.Judging, before: State, won: State, lost: State
) -> Iterator[Line]:
    yield from script.prize(match, judged, before, won)
    yield verdicts.missed()
    yield from _opening(match, won)
    yield from _opening(match, lost)


def _every_round(match: BraintopiaMatch) -> Iterator[Line]:
    state = match.state
    yield rounds.how_to_turn()
    yield from (rounds.call(match.badge(player).name) for player in state.present)
    yield from () if state.practice else (rounds.close_race(),)
    yield from (rounds.how_to_judge(), verdicts.card_won(), verdicts.missed())
    if any(player.held for player in state.players):
        yield verdicts.piece_won()


def _card(match: BraintopiaMatch, state: State, kind: Kind) -> Iterator[Line]:
    levels = levels_wanted(state, kind, match.game.most_lanes)
    yield from _examples(match, state, kind, levels)
    tasks = dict.fromkeys(rounds.task_line(kind, level, len(levels) < 2) for level in levels)
    yield from tasks
    yield from (rounds.everyone_else(),) if len(tasks) > 1 else ()
    if state.practice and (best := match.best_at(state.present[0], kind, levels[0], state)):
        yield rounds.time_to_beat(best)


def _examples(match: BraintopiaMatch, state: State, kind: Kind, levels: Iterable[Level]) -> Iterator[Line]:
    settings = match.settings
    if settings.examples:
        for general in examples.general_examples(state):
            yield from _unseen(match.settings, general)
    for level in levels:
        if settings.wants_example(examples.card_topic(kind, level)):
            yield from _unseen(
                settings, examples.card_example(kind, level, settings.colour_blind, state.table_judges(kind))
            )


def _call(match: BraintopiaMatch, state: State, player: int) -> Iterator[Line]:
    yield from script.challenge(match, state, player)
    yield from _unseen(match.settings, examples.feeling_example(state.setup, match.settings))
    yield from script.shut_your_eyes(match, player)
    yield from touch.choose_a_card(match.reads_touch_cards, state.practice)


def _challenge(match: BraintopiaMatch) -> Iterator[Line]:
    yield from touch.card_chosen(known=True) if match.reads_touch_cards else ()
    picker = CardPicker(match.cards, match.state.setup.touch_cards)
    yield from touch.name_it(picker.is_large)
    for choice in picker.choices(str):
        yield from entry_lines(choice)
    if match.touch_only:
        yield from (*touch_only.result(True, []), *touch_only.result(False, []))
    else:
        yield from (touch.felt_right(), touch.felt_wrong(True), touch.put_it_back(), touch.felt_wrong(False))
    yield from () if match.reads_touch_cards else touch.guessed("")[1:]


def _unseen(settings: Settings, example: Example) -> list[Line]:
    """Its title and first clip. The other clips are made while those are said."""
    return example_lines(example)[:2] if settings.wants_example(example.topic) else []
