from pi_app.family.animals import ANIMALS
from pi_app.family.people import Seat
from pi_app.games.braintopia.scorebook import BestTime, BraintopiaResult, Scorebook, braintopia_result
from pi_app.input.controls import BUZZERS
from pi_app.puzzles.kinds import Level
from pi_app.rules.braintopia.setup import Trial
from pi_app.storage.codec import decode, encode
from tests.rules.braintopia.play import COLOUR, MAZE, game

FOX, FROG, PIG = "fox", "frog", "pig"
JUNIOR, STANDARD = Level.JUNIOR, Level.STANDARD
SEATS = tuple(map(Seat, map(ANIMALS.get, (PIG, FOX, FROG)), BUZZERS))


def result(table):
    return braintopia_result(SEATS[: len(table.players)], table.state)


def won(**options):
    return game(MAZE, **options).give(0, MAZE, pieces=3).right(0, 2.5)


def timed(*times):
    return BraintopiaResult(None, times)


def test_a_result_names_the_winner_by_their_id():
    assert result(won()) == BraintopiaResult(PIG, (BestTime(PIG, MAZE, STANDARD, 2.5),))


def test_practice_is_no_win_and_sets_times_only_where_the_table_judges():
    picked = game(MAZE, players=1, table_judges=True).give(0, MAZE, pieces=3).pick_right(0, 2.5)
    assert result(picked) == timed(BestTime(PIG, MAZE, STANDARD, 2.5))
    assert result(won(players=1)) == timed()


def test_an_unfinished_game_has_its_times_at_the_level_played():
    table = game(MAZE, COLOUR, MAZE, trials=(Trial(MAZE, JUNIOR), Trial(COLOUR))).right(1, 4.0).right(2, 3.0)
    assert result(table) == timed(BestTime(FOX, MAZE, JUNIOR, 4.0), BestTime(FROG, COLOUR, STANDARD, 3.0))


def test_wrong_and_untimed_answers_set_no_time():
    assert result(game(MAZE, COLOUR, MAZE).wrong(0, 0.2).right(1)) == timed()


def test_undo_takes_the_win_and_the_time_back():
    assert result(won().undo()) == timed()


def test_records_are_the_same_from_loaded_results():
    records = Scorebook().with_results([decode(encode(result(won()), BraintopiaResult), BraintopiaResult)])
    assert (records.wins[PIG], records.times_of(PIG)) == (1, [BestTime(PIG, MAZE, STANDARD, 2.5)])


def test_wins_are_counted_for_each_person():
    records = Scorebook().with_results(BraintopiaResult(winner, ()) for winner in (FOX, None, PIG, FOX))
    assert records.wins == {FOX: 2, PIG: 1}


def test_the_best_time_is_the_fastest_of_all_games():
    records = Scorebook().with_results(
        timed(BestTime(FOX, MAZE, STANDARD, seconds)) for seconds in (3.0, 2.0, 4.0)
    )
    assert records.best(FOX, MAZE, STANDARD) == 2.0


def test_a_best_time_belongs_to_one_person_kind_and_level():
    records = Scorebook().with_results([timed(BestTime(FOX, MAZE, STANDARD, 2.0))])
    others = [(PIG, MAZE, STANDARD), (FOX, COLOUR, STANDARD), (FOX, MAZE, JUNIOR)]
    assert [records.best(*other) for other in others] == [None, None, None]


def test_a_persons_times_are_listed_fastest_first():
    slow, fast = BestTime(FOX, MAZE, STANDARD, 5.0), BestTime(FOX, MAZE, JUNIOR, 1.0)
    records = Scorebook().with_results([timed(slow, BestTime(PIG, MAZE, STANDARD, 3.0)), timed(fast)])
    assert (records.times_of(FOX), records.times_of(FROG)) == ([fast, slow], [])
