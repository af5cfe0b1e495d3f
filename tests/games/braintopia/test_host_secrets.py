"""Over random games, the host is silent in a race and keeps every secret."""

import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from pi_app.decks.textures import texture_cards
from pi_app.family.animals import ANIMALS
from pi_app.family.people import Age
from pi_app.flows.page import NO_CHOICE
from pi_app.games.braintopia.demo import UIDS
from pi_app.games.braintopia.flows import racing, script, touch
from pi_app.games.braintopia.lines import picking, rounds
from pi_app.games.braintopia.lines import touch as touch_words
from pi_app.input.controls import BUZZERS
from pi_app.language import in_language, use_language
from pi_app.rules.braintopia import phases
from pi_app.simulation.bot import Bot
from pi_app.simulation.voice import SimulatedVoice
from pi_app.views.speech import Line
from tests.rules.braintopia.play import DUPLICATES, MAZE, game
from tests.table import GREEN, RED, WHITE, FamilyTable

SILENT = {"get-ready", "race", "touch-feel"}
UNSOLVED = phases.FaceDown | phases.Racing | phases.Answering | phases.Picking
UNNAMED = phases.ChoosingTexture | phases.Feeling | phases.Naming
# The animals are among the cards' pictures.
NAMES = ("Mia", "Oma", "Ben", "Ida", "Tom", "Eva")
AGES = (Age.SMALL, Age.SENIOR, Age.ADULT, Age.CHILD, Age.TEEN, Age.ADULT)


class Spoilt(AssertionError):
    pass


class Eavesdropped(FamilyTable):
    """Checks each turn for sound, and each line against what the game still hides."""

    def __init__(self, **options):
        super().__init__(voice=partial(SimulatedVoice, seconds_a_character=0.02, slowness=0.3), **options)
        self.visited, self._checked = set(), len(self.voice.spoken)

    def _turn(self):
        super()._turn()
        self.visited.add(self.name)
        if self.name in SILENT and self.voice.busy:
            raise Spoilt(f"{self.voice.spoken[-1].utterance.text!r} sounds on {self.name}")
        for spoken in self.voice.spoken[self._checked :]:
            if flow := self.loop._stack.game_in_play:
                self._check(spoken.utterance.text, flow._match.state)
        self._checked = len(self.voice.spoken)

    def _check(self, said, state):
        phase, secrets = state.phase, []
        if isinstance(phase, UNSOLVED):
            for puzzle in (phase.puzzle, *(lane.puzzle for lane in state.lanes)):
                secrets.append(rounds.solution_line(puzzle).text)
                # A letter, a number or a button's colour is in many an innocent line.
                if puzzle.kind in ("memory", "duplicates", "coordination"):
                    secrets.append(puzzle.solution.words())
        if isinstance(phase, UNNAMED) and phase.texture:
            under_the_cursor = self.name == "touch-name" and self.screen.choices[self.screen.cursor].label
            secrets += [] if said == under_the_cursor else [in_language(texture_cards()[phase.texture].names)]
        if self.name == "picking" and self.screen.cursor != NO_CHOICE:
            secrets = [each for each in secrets if each != self.screen.choices[self.screen.cursor].label]
        for secret in secrets:
            if re.search(rf"(?<!\w){re.escape(secret)}(?!\w)", said, re.IGNORECASE):
                raise Spoilt(f"{said!r} gives {secret!r} away on {self.name}")


def meddle(table, random, players):
    match random.randrange(8):
        case 0:
            table.hold(RED)
        case 1:
            table.hold(WHITE)
            if table.name == "menu":
                table.choose("undo" if "undo" in table.keys and random.random() < 0.5 else table.keys[0])
        case 2:
            table.press(random.choice(BUZZERS[:players]))
        case 3:
            table.scan(random.choice([*UIDS.values(), "00112233"]))
        case 4:
            table.wiring.unplug_reader() if random.random() < 0.4 else table.wiring.plug_reader()
        case 5:
            table.wait(random.uniform(0, 4))
        case _:
            # In the middle of a line.
            table.answer(GREEN)


def test_random_games_spoil_nothing(length):
    visited = set()
    for seed in range(length(3, 12)):
        random, players = Random(seed), (3, 2, 6, 1, 4, 5)[seed % 6]
        language = ("en", "de")[(seed + seed // 6) % 2]
        people = [replace(person, name=name) for person, name in zip(ANIMALS.values(), NAMES, strict=True)]
        if seed % 2 == 0:
            people = [person.aged(age) for person, age in zip(people, AGES, strict=True)]
        with Eavesdropped(seed=seed, people=people) as table:
            use_language(language)
            table.settings.change(language=language, examples=seed % 3 == 1)
            bot = Bot(table, seed, players)
            bot.play("braintopia", until="card-back")
            for _step in range(length(45, 150)):
                if table.name == "braintopia-end":
                    break
                if table.name in bot.scripts["braintopia"].moves() and random.random() < 0.3:
                    meddle(table, random, players)
                else:
                    bot.step("braintopia")
            visited |= table.visited
    assert visited >= {*SILENT, "menu", "answering", "judging", "touch-choose", "touch-name"}


def through_a_round_and_a_challenge():
    with Eavesdropped() as table:
        table.resume(game(MAZE, None)).listen()
        table.race().wait(0.5)
        table.press(BUZZERS[0])
        table.answer(GREEN)
        table.answer(GREEN)
        table.watch().scan(next(iter(UIDS.values())))
        table.listen()
        table.answer(GREEN)
        table.wait(1)
        assert table.name == "touch-feel"


def through_a_pick():
    with Eavesdropped() as table:
        table.resume(game(DUPLICATES, table_judges=True)).race().press(BUZZERS[0])
        table.wait_for("picking").listen()
        for _option in table.keys:
            table.press(BUZZERS[0])
            table.listen()
        table.hold(RED)
        assert table.listen()


def test_the_eavesdropper_passes_a_pick_and_catches_one_that_tells(monkeypatch):
    through_a_pick()
    answer = Line(game(DUPLICATES).phase.puzzle.solution.words())
    monkeypatch.setattr(picking, "how_to_pick", lambda choices: [answer])
    with pytest.raises(Spoilt):
        through_a_pick()


def unguarded(make_page):
    return lambda *args: replace(make_page(*args), hushed=False, urgent=False)


def telling_the_solution(lines):
    return lambda match, puzzle: [*lines(match, puzzle), rounds.solution_line(puzzle)]


def telling_the_texture(lines):
    return lambda known: [*lines(known), touch_words.reveal("Teddy bear")]


def test_the_eavesdropper_passes_the_game_as_it_is():
    through_a_round_and_a_challenge()


@pytest.mark.parametrize(
    ("owner", "name", "spoil"),
    [
        (racing.RacingStage, "_racing", unguarded),
        (touch, "_feeling", unguarded),
        (script, "card_back", telling_the_solution),
        (touch_words, "card_chosen", telling_the_texture),
    ],
)
def test_the_eavesdropper_catches_a_guard_that_is_gone(monkeypatch, owner, name, spoil):
    monkeypatch.setattr(owner, name, spoil(getattr(owner, name)))
    with pytest.raises(Spoilt):
        through_a_round_and_a_challenge()
