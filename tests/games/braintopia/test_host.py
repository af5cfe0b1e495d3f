"""What the host says in Braintopia, what it notices, and what its clocks wait for."""

from functools import partial

import pytest

from pi_app.family.animals import ANIMALS
from pi_app.family.people import Age, Seat
from pi_app.family.settings import HostMode
from pi_app.games.braintopia.demo import UIDS
from pi_app.games.braintopia.lines import rounds, verdicts
from pi_app.input.controls import BUZZERS
from pi_app.language import use_language
from pi_app.puzzles.kinds import Kind, Level
from pi_app.rules.braintopia import moves
from pi_app.rules.texture import Texture
from pi_app.simulation.bot import Bot
from pi_app.simulation.voice import SimulatedVoice
from pi_app.views.sounds import Sound
from tests.rules.braintopia.play import COLOUR, MAZE, MEMORY, even_game, game, puzzle
from tests.table import GREEN, ONE, RED, TWO, WHITE, FamilyTable

CHALLENGE = None
QUICK = partial(SimulatedVoice, seconds_a_character=0.01)


@pytest.fixture
def table():
    with FamilyTable(voice=SimulatedVoice) as table:
        yield table


def wordings(line):
    return {line.text, *line.others}


def to_be_judged(played, player=0, seconds=2.0):
    return played.buzz(player, seconds).do(moves.Uncover())


def verdict_on(table, played, seats=None):
    table.resume(played, seats).answer(GREEN)
    return table.listen()


def at_a_challenge():
    return game(MAZE, CHALLENGE).right(0)


def test_a_round_can_be_played_by_ear(table):
    assert table.resume(game(MAZE, COLOUR)).listen() == [
        "Which exit can the arrow reach?",
        "Press green, then buzz when you know.",
        "Once it's open, holding red gives the card up.",
    ]
    table.race().press(TWO)
    table.wait(0.5)
    assert table.listen() == ["Whale!", "Say your answer, then press green."]
    table.answer(GREEN)
    assert table.listen() == [
        f"The way out is {table.saved.phase.puzzle.solution.letter}.",
        "Green if you got it right, red if not.",
    ]
    table.answer(RED)
    assert table.listen()[0] in wordings(verdicts.missed())
    assert table.watch().listen()[1] in wordings(rounds.sits_out("Whale"))
    assert not table.voice.spoken[-3].cut, "the moment waited for its line"


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("kind", Kind)
def test_every_solution_is_put_in_words_and_a_juniors_needs_no_letters(kind, level, language):
    use_language(language)
    card = puzzle(kind, level)
    said, words = rounds.solution_line(card).text, card.solution.words()
    if level is Level.JUNIOR and kind in (Kind.MAZE, Kind.REASONING, Kind.SHADOWS):
        pictures = {"en": ["apple", "bear", "clown", "dolphin"], "de": ["Apfel", "Bär", "Clown", "Delfin"]}
        # A junior's shadow is named by its picture already.
        words = dict(zip("ABCD", pictures[language], strict=True)).get(words, words)
        assert words.split()[-1] in pictures[language]
    assert words in said


def test_in_an_even_race_each_player_hears_their_own_task(table):
    assert table.resume(even_game(-0.9, 0.9, 0.9, top=(COLOUR,))).listen()[:4] == [
        "Fox!",
        "Which thing has its real colour?",
        "And everyone else:",
        "Which word has its own colour?",
    ]


@pytest.mark.parametrize(
    ("played", "remark"),
    [
        (lambda: game(MAZE, COLOUR), None),
        (lambda: game(MAZE, COLOUR).give(0, MAZE), verdicts.takes_the_lead),
        (lambda: game(MAZE, COLOUR).give(0, MAZE, pieces=1), None),
        (lambda: game(MAZE, COLOUR).give(0, MAZE, pieces=1).give(1, pieces=2), verdicts.comeback),
        (lambda: game(MAZE, COLOUR).give(0, MAZE, pieces=1).give(1, pieces=3), None),
        (lambda: game(MAZE, COLOUR).give(0, MAZE, COLOUR, pieces=2).give(1, pieces=3), verdicts.match_point),
        (lambda: game(MEMORY, COLOUR, MAZE, COLOUR).right(0).right(0), partial(verdicts.streak, count=3)),
        (lambda: game(MAZE, MAZE, COLOUR).right(0, 2.5).give(0), verdicts.record),
        (lambda: game(MAZE, MAZE, COLOUR).right(0, 1.5).give(0), None),
    ],
)
def test_it_makes_one_true_remark_at_most(table, played, remark):
    remarks = verdict_on(table, to_be_judged(played()))[1:]
    assert len(remarks) == bool(remark)
    assert not remark or remarks[0] in wordings(remark("Fox"))


def test_a_childs_first_card_is_first_again_after_an_undo_and_the_second_is_not():
    people = [person.aged(Age.SMALL) for person in ANIMALS.values()]
    with FamilyTable(voice=QUICK, people=people) as table:
        first = wordings(verdicts.first_card("Fox"))
        seats = tuple(map(Seat, people[:3], BUZZERS))
        assert verdict_on(table, to_be_judged(game(MAZE, COLOUR, MEMORY)), seats)[1] in first
        table.watch().menu("undo").answer(GREEN)
        assert table.listen()[1] in first
        table.race().press(ONE)
        table.answer(GREEN)
        table.answer(GREEN)
        assert (table.name, len(table.listen())) == ("prize", 1)


@pytest.mark.parametrize(
    ("margin", "remark"), [(0, rounds.dead_heat), (0.02, rounds.close_race), (0.3, None)]
)
def test_it_tells_how_close_a_race_was(table, margin, remark):
    table.resume(game(MAZE)).race().drive(ONE, True)
    table.wait(margin)
    table.drive(TWO, True)
    table.wait(0.6)
    remarks = table.listen()[1:-1]
    assert len(remarks) == bool(remark)
    assert not remark or remarks[0] in wordings(remark())


def test_a_false_start_is_explained_before_the_next_race(table):
    table.resume(game(MAZE, COLOUR)).answer(GREEN)
    table.press(TWO)
    table.wait_for("race").hold(RED)
    table.answer(GREEN)
    assert rounds.false_start().text in table.listen()


def test_the_study_has_its_whole_thirty_seconds_after_the_host_and_red_leaves_it_out(table):
    Bot(table, 1, 3).play("braintopia", until="study")
    table.listen()
    table.wait(0.1)
    assert table.screen.body.clock.ends_at == pytest.approx(table.voice.spoken[-1].ends_at + 30, abs=0.2)
    table.hold(RED)
    assert (table.name, table.listen()[0]) == ("study", "First, pass the touch cards round.")
    table.press(RED)
    assert table.name == "no-touch-cards"


def test_the_seconds_for_naming_begin_when_the_host_has_asked_or_at_the_first_press(table):
    table.resume(at_a_challenge()).answer(GREEN)
    assert table.screen.body.centre.clock.ends_at == pytest.approx(table.clock() + 10, abs=0.2)
    table.press(ONE)
    table.wait(2)
    assert (table.name, table.screen.body.centre.clock.ends_at) == ("touch-name", None)
    table.press(WHITE)
    assert table.screen.body.centre.clock.ends_at == pytest.approx(table.clock() + 20, abs=0.2)


def test_after_a_pause_the_seconds_for_naming_wait_for_the_host_again(table):
    table.resume(at_a_challenge().do(moves.HandOver(), moves.Know())).answer(GREEN)
    assert (table.name, table.screen.body.centre.clock.ends_at) == ("touch-name", None)
    table.listen()
    table.wait(0.1)
    assert table.screen.body.centre.clock.ends_at == pytest.approx(table.clock() + 20, abs=0.3)


def test_the_chime_counts_from_the_end_of_the_call(table):
    table.resume(game(MAZE)).race().press(ONE)
    table.wait(0.5)
    table.listen()
    table.wait(5.7)
    assert Sound.CHIME not in table.sounds
    table.wait(0.5)
    assert Sound.CHIME in table.sounds
    assert table.listen()[-1] == "Green if there was an answer, red if there was none."


def test_a_texture_is_named_once_it_is_revealed(table):
    table.resume(at_a_challenge()).scan(UIDS[Texture.ROPE])
    table.answer(GREEN)
    table.wait_for("touch-result")
    assert "It was: Rope" in table.listen()


def test_questions_only_leaves_tasks_and_solutions(table):
    table.listen()
    table.settings.change(host=HostMode.QUESTIONS)
    table.voice.spoken.clear()
    table.resume(game(MAZE, COLOUR)).race().press(ONE)
    table.wait(1)
    table.answer(GREEN)
    table.answer(GREEN)
    table.watch().listen()
    heard = [spoken.utterance.text for spoken in table.voice.spoken]
    assert [text[:10] for text in heard] == ["Which exit", "The way ou", "Which word"]


def test_a_whole_game_is_made_ahead_repeats_no_praise_and_is_the_game_without_a_host():
    def play(**options):
        with FamilyTable(seed=4, **options) as table:
            bot = Bot(table, 4, 2)
            bot.play("braintopia", until="study")
            table.voice.spoken.clear()
            bot.play("braintopia")
            return table.saved_in("braintopia"), table.voice.spoken

    (hosted, spoken), (silent, _nothing) = play(voice=partial(SimulatedVoice, slowness=1)), play()
    assert (hosted.phase, hosted.stack, hosted.discards) == (silent.phase, silent.stack, silent.discards)
    assert sum(each.starts_at - each.asked_at <= 0.3 for each in spoken) >= 0.97 * len(spoken)
    varied = set().union(*map(wordings, (verdicts.card_won(), verdicts.piece_won(), verdicts.missed())))
    praise = [each.utterance.text for each in spoken if each.utterance.text in varied]
    assert len(praise) == len(set(praise)) > 10


def test_everybody_hears_their_award(table):
    table.resume(to_be_judged(game(MAZE).give(0, MAZE, pieces=3))).answer(GREEN)
    assert table.watch().listen()[:5] == [
        "Fox wins!",
        "The first win at this table.",
        "Whale kept cool, and never buzzed wrong.",
        "Lion kept cool, and never buzzed wrong.",
        "Fox was the fastest, in 2.00 seconds.",
    ]
