from pi_app.simulation.bot import Bot
from tests.table import GREEN, RED


def counters(table):
    return [counter.value for counter in table.screen.body.header.counters]


def visit(table, city, players=2):
    table.go(city).join(players)


def lose(table):
    while table.name != "quiztopia-end":
        table.answer(RED if table.name == "answer" else GREEN)


def test_a_win_earns_a_support_and_a_loss_a_coin_as_the_group_changes(table):
    table.go("campaign", "new-team", "found")
    assert "quizcity" not in table.keys
    visit(table, "fragfurt")
    Bot(table, seed=1, players=2).play("campaign", until="support")
    table.go("cast", "back", "strike", "yes")
    assert counters(table) == ["1/12", "1", "0"]
    assert "fragfurt" not in table.keys
    visit(table, "pennywick", players=3)
    assert table.value_of("open-help") == "Strike"
    lose(table)
    assert counters(table.go("map")) == ["1/12", "1", "1"]


def test_teams_keep_their_own_games_and_an_abandoned_one_earns_nothing(table):
    table.go("campaign", "new-team", "spell", "GHIJKL", "J", "MNOPQR", "O", "done", "found")
    visit(table, "fragfurt")
    table.go("start").leave()
    assert table.screen.choices[0].detail == "Jo"
    table.go("campaign", "new-team", "found", "back")
    assert [choice.label for choice in table.screen.choices[:2]] == ["Jo", "The Bright Sparks"]
    table.choose(table.keys[0])
    assert counters(table.go("new")) == ["0/12", "0", "0"]
    assert table.go("back", "continue", "same-seats").name == "who-begins"


def test_a_team_is_deleted_only_after_asking_and_takes_its_game_along(table):
    table.go("campaign", "new-team", "found")
    visit(table, "fragfurt")
    table.go("start").leave().go("campaign")
    team = table.keys[0]
    table.go("disband", team, "back", team, "yes")
    assert team not in table.keys
    assert "continue" not in table.go("back").keys
