"""Plays the buzzer quiz's rules in the players' own words."""

from dataclasses import replace
from itertools import count

from pi_app.rules.buzzer_quiz import moves as m
from pi_app.rules.buzzer_quiz import phases as p
from pi_app.rules.buzzer_quiz.game import apply, start
from pi_app.rules.buzzer_quiz.setup import Round, Setup
from pi_app.rules.question import Category, NumberScale, Question, QuestionLevel
from pi_app.rules.ways import Way, way_for

LITTLE, CHILD, FAMILY, EXPERT = QuestionLevel
_numbers = count()
FOR_WAY = {
    Way.FASTEST: {},
    Way.PICTURE: {"picture": "🦁"},
    Way.WHEEL: {"wrong_answers": ("Oslo", "Rome", "Bern")},
    Way.CLOSEST: {"scale": NumberScale(0.3, 0, 1, 0.1)},
}


def question(way=Way.FASTEST, **changes):
    plain = Question(f"q{next(_numbers)}", "", Category.EARTH, FAMILY, "Where?", "Paris")
    return replace(plain, **FOR_WAY[way] | changes)


class Quiz:
    def __init__(self, setup):
        self.state = replace(start(setup), queue=tuple(range(len(setup.levels))))

    def play(self, *moves):
        for move in moves:
            self.state = apply(self.state, move)
        return self

    def give(self, **each):
        players = self.state.players
        for name, values in each.items():
            players = tuple(replace(one, **{name: value}) for one, value in zip(players, values, strict=True))
        self.state = replace(self.state, players=players)
        return self

    def deal(self, dealt=None):
        while not isinstance(self.state.phase, p.Dealing):
            self.play(m.Next())
        dealt = dealt or question(self.state.wanted)
        return self.play(m.Deal(dealt, self.state.wanted or way_for(dealt)))

    def ask(self, dealt=None):
        return self.deal(dealt).play(m.Next())

    def claim(self, *players, stage=0):
        for player in players:
            self.play(m.Buzz(player, stage), m.Next())
        return self

    def judge(self, *verdicts):
        if isinstance(self.state.phase, p.Racing):
            self.play(m.Reveal())
        return self.play(*map(m.Verdict, verdicts))

    def stop(self, player, answer):
        return self.play(m.Stop(player, self.state.asked.wheel.index(answer)))

    @property
    def scores(self):
        return [self.state.standing(player) for player in range(len(self.state.players))]


def game(*ways, levels=(FAMILY,) * 3, length=3):
    rounds = tuple(way if isinstance(way, Round) else Round(way, length) for way in ways)
    return Quiz(Setup(levels, rounds, seed=1))
