"""Visits every screen with six players, and gives the views that came up."""

from dataclasses import replace
from functools import partial
from unittest.mock import patch

from pi_app.family.animals import ANIMALS
from pi_app.flows.requests import Destination, Open
from pi_app.games.braintopia.demo import UIDS
from pi_app.language import pgettext
from pi_app.menus.restoring import RestoreFlow, RestoreQuestionFlow
from pi_app.phone.changes import Change
from pi_app.phone.process import PageState
from pi_app.puzzles.card import spec_of
from pi_app.puzzles.kinds import OWN_KINDS, RULEBOOK_KINDS, Kind, Level
from pi_app.questions import limits
from pi_app.questions.shipped import all_shipped
from pi_app.rules.braintopia import moves as race
from pi_app.rules.braintopia.setup import Trial
from pi_app.rules.question import Category
from pi_app.rules.quiztopia import moves as quiz
from pi_app.rules.quiztopia.campaign import CityResult
from pi_app.rules.quiztopia.cards import Help
from pi_app.rules.quiztopia.state import Answer
from pi_app.rules.texture import Texture
from pi_app.speech.download.background import VoiceDownload
from pi_app.speech.download.failure import Obstacle
from pi_app.storage.restore_folder import RestoreEnding
from pi_app.views.general import Clip
from pi_app.views.sounds import Output, OutputKind
from tests.family.photos import jpeg
from tests.games.buzzer_quiz.tour import buzzer_quiz
from tests.phone.pretended import PretendedPhone
from tests.questions.importing import add, contents, sums
from tests.rules.braintopia import play as braintopia
from tests.rules.quiztopia import play as quiztopia
from tests.screen.flaws import prose
from tests.screen.tour_box import real_cards
from tests.screen.tour_cards import own_touch_cards
from tests.screen.tour_judge import table_judges
from tests.screen.tour_often import touch_often
from tests.screen.tour_rival import rivals
from tests.table import GREEN, ONE, RED, SEATS, SIX, THREE, TWO, WHITE, FamilyTable, with_question

LONG_NAMES = {"fox": "Grandmama Jo", "whale": "Maximiliane", "lion": "Mia 🦄"}
PEOPLE = [replace(person, name=LONG_NAMES.get(key, "")) for key, person in ANIMALS.items()]


class Tour(FamilyTable):
    def __init__(self, folder, seed=1, painted=True):
        folder.mkdir(exist_ok=True)
        self.screens, self.jobs = {}, []
        self.phone = PretendedPhone()
        self.download = VoiceDownload(folder, fits_in_memory=True)
        super().__init__(
            size=(320, 240),
            seed=seed,
            folder=folder,
            people=PEOPLE,
            painted=painted,
            run_later=self.jobs.append,
            power_off=lambda: False,
            config_mistake=prose(400),
            voice_download=self.download,
            phone=self.phone,
        )
        self.settings.change(voice_offered=True)
        self.folder = folder
        # A store in memory has no files, so the photo is handed to the roster.
        self.loop._stack._route(Destination.PEOPLE)
        self.loop._lookout._roster().remember(replace(ANIMALS["pig"], photo=jpeg("teal")))

    def _turn(self):
        super()._turn()
        screen = self.screen
        self.screens.setdefault(replace(screen, cursor=0, motions=(), lamps=frozenset()), screen)

    def visit_all(self):
        for visit in (
            menus,
            host,
            natural_voice,
            phones,
            wiring,
            questions,
            races,
            own_kinds,
            real_cards,
            touch,
            own_touch_cards,
            touch_often,
            table_judges,
            quiz_set_up,
            quiz_questions,
            quiz_moments,
            quiz_ends,
            campaign,
            saves,
            people,
            restores,
            even_races,
            company,
            rivals,
            buzzer_quiz,
        ):
            visit(self)
            self.home()

    def work(self):
        self.jobs.pop()()
        self.wait(0.2)
        return self

    def tap(self, *controls):
        for control in controls:
            self.answer(control)
        return self

    def home(self):
        while self.name != "title":
            self.hold(WHITE)
            if self.name == "menu":
                self.choose("leave")
        return self

    def read_the_examples(self):
        while self.name.startswith("example-"):
            while isinstance(clip := self.screen.body, Clip) and clip.number + 1 < clip.count:
                self.wait(clip.seconds)
            self.tap(GREEN)
        return self

    def watch_the_examples(self):
        while self.name.startswith("example-"):
            self.wait(12)
            self.tap(GREEN)
        return self

    def leaf_through_the_rules(self):
        self.menu("rules")
        while any(hint.label == pgettext("cursor", "Next") for hint in self.screen.hints):
            self.press(WHITE)
        return self.home()


def tour(folder):
    with Tour(folder) as table:
        table.visit_all()
        return list(table.screens.values())


def menus(table):
    table.go("play-on").settings.change(welcomed=False)
    table.tap(ONE).go("play").wait_for("trailer").wait_for("title").go(
        "switch-off", "yes", "settings", "touch_cards", "teach"
    )
    table.scan(UIDS[Texture.BASKETBALL])
    table.go("back", "check").scan("00112233")
    table.home().go("braintopia").join(6).go(
        "level", "tests", "memory", "our-own", "cubes", "back", "head-starts"
    ).tap(ONE)


def host(table):
    table.go("settings", "host").voice.available = True
    table.go("host-mode", "host-mode", "host-mode", "family-reads", "family-reads").home()
    table.settings.change(examples=True)
    table.go("braintopia").join(6).go("start").menu("settings", "host").home()
    table.go("continue", "same-seats")
    while not table.name.startswith("example-"):
        table.tap(GREEN)
    table.tap(RED).go("yes").store.games.discard("braintopia")
    table.voice.available = False


# No process is started, and the visit itself says how each try goes.
@patch("pi_app.speech.download.background.Thread")
def natural_voice(table, _thread):
    with patch.object(table.download, "size", lambda language: None):
        table.go("settings", "host", "natural-voice", "back")
    with patch.object(table.download, "size", lambda language: 197_000_000):
        table.go("natural-voice", "download")
        for obstacle in (*Obstacle, None):
            table.download.attempt.progress = 0.62
            table.wait(0.3)
            table.download.attempt.obstacle, table.download.attempt.running = obstacle, False
            table.wait(0.3)
            table.choose("again" if obstacle else "play-on")


def phones(table):
    table.go("phone").phone.opening.end(PageState.NO_NETWORK)
    for ending in (PageState.IDLE, PageState.FAILED):
        table.wait(0.3)
        opening = table.go("again").phone.come_up()
        table.wait(0.3)
        for change in (None, *Change):
            opening.visited, opening.last_change = True, change
            table.wait(0.3)
        opening.end(ending)
    table.wait_for("phone-closed")


def saves(table):
    table.store.games.save("chess", "unknown", 0, "")
    table.store.games.save("braintopia", "unreadable", 0, "")
    table.wait(1.1)
    table.go("continue").tap(GREEN)
    for slot in ("chess", "braintopia"):
        table.store.games.discard(slot)


def wiring(table):
    kinds = (OutputKind.TELEVISION, OutputKind.JACK, OutputKind.OTHER)
    table.sound.outputs = outputs = tuple(map(Output, kinds, kinds, ("HDMI 0", "", prose(80))))
    table.go("settings", "margin").tap(RED, WHITE, GREEN).go("sound_output").sound.in_use = outputs[2]
    table.go("jack").home()
    table.go("settings", "table_test").tap(ONE).scan(UIDS[Texture.ROPE])
    table.press(TWO, 0.001)
    table.press(THREE, 6)
    table.wiring.unplug_reader()
    table.hold(RED)
    table.tap(GREEN, RED, WHITE, GREEN).home().go("settings", "touch_cards")
    table.wiring.plug_reader()


def questions(table):
    name = "Questions for the summer holidays at Grandma's, second try (final).csv"
    table.go("settings", "questions", "packs", "back", "retired", "back", "import").work()
    (table.folder / name).write_text("Question,Answer,Mood\nWho?,Me,x\n" + f"{prose(900)},a,b\n" * 4)
    (table.folder / "list.json").write_text('{"milk": 2}')
    long = (f"{prose(300)} {number},{prose(120)}" for number in range(3))
    (table.folder / "long.csv").write_text("\n".join(["Question,Answer", *long]))
    (table.folder / "wide.csv").write_text(f"{','.join([prose(80)] * 9)}\n" * 5)
    (table.folder / "numbers.csv").write_text(
        "Question,A,B,C,Answer\nWho barks?,Cat,Dog,Hen,2\nWho moos?,Cow,Dog,Hen,1\n"
    )
    (table.folder / "geography").write_text("#Q Who?\n^ Me\nA Me\nB You\n")
    table.go("look-again").work().go("long.csv").work().go("columns", "A", "back", "back").hold(WHITE)
    table.go("wide.csv").work().go("columns", "A", "B").work().hold(WHITE)
    table.go("numbers.csv").work().work().go("count").work().hold(WHITE)
    table.go("geography").work().go("no").tap(GREEN)
    table.go("list.json").work().go("back", name).work().go("yes", "all").work()
    table.go("details").tap(WHITE, GREEN).go("done", "back", "packs", name, "remove")


def races(table):
    for level in Level:
        # Only a count makes an expert's words differ from the standard ones.
        kinds = [kind for kind in Kind if level is not Level.EXPERT or spec_of(kind).counts]
        trials = tuple(Trial(kind, level) for kind in kinds)
        table.resume(braintopia.game(players=6, trials=trials)).leaf_through_the_rules()
    table.settings.change(examples=True)
    for trial in (Trial(kind, level) for kind in Kind for level in (Level.JUNIOR, Level.STANDARD)):
        table.resume(braintopia.game(trial.kind, trials=(trial,))).read_the_examples().home()
    table.resume(braintopia.even_game(-0.9, 1.4)).read_the_examples().home()
    game = braintopia.game(
        braintopia.MAZE, braintopia.COORDINATION, players=6, head_starts=(0, 0, 0, 0, 0, 2)
    )
    table.resume(game.wrong(0)).read_the_examples().settings.change(examples=False)
    table.tap(GREEN, TWO).wait_for("race").wait(3)
    table.wiring.drive(TWO, True)
    table.press(THREE)
    table.wiring.drive(TWO, False)
    table.wait(13)
    table.tap(GREEN, GREEN).race().tap(SIX, GREEN, RED).race().hold(RED)
    full = braintopia.game(Kind.MAZE, players=6).give(
        0, *(set(RULEBOOK_KINDS) - {Kind.MAZE, Kind.COLOUR, Kind.MEMORY})
    )
    table.home().resume(full.right(0)).home()
    table.resume(braintopia.game(Kind.MAZE, Kind.MAZE, players=1, table_judges=True).pick_right(0, 12.5))
    for players in (1, 6):
        won = braintopia.game(*[Kind.COORDINATION] * 2, players=players).right(0, 12.25)
        table.home().resume(won.give(0, Kind.COORDINATION, pieces=3).buzz(0, 11)).tap(GREEN, GREEN).watch()
    hot = braintopia.game(Kind.MEMORY, Kind.COLOUR, Kind.MAZE, Kind.MAZE, Kind.COLOUR, players=4)
    hot.right(0, 9).right(0, 9).right(0, 9).give(0, Kind.MAZE, Kind.COLOUR, pieces=2)
    table.home().resume(hot.buzz(0, 8)).tap(GREEN, GREEN).race().tap(ONE, GREEN, GREEN).watch()
    table.home().go("settings", "people", "fox", "best-times").tap(GREEN)


def own_kinds(table):
    """Their names where room is short: a full hand, the podium and the best times."""
    trials, (first, *others) = tuple(map(Trial, Kind)), (*OWN_KINDS, *RULEBOOK_KINDS)[:5]
    table.resume(braintopia.game(first, players=6, trials=trials).give(0, *others).right(0)).home()
    game = braintopia.game(*OWN_KINDS, Kind.MAZE, players=6, trials=trials)
    for player in range(len(OWN_KINDS)):
        game.right(player % 5, 12.25)
    table.resume(game.give(5, Kind.MAZE, pieces=3).buzz(5, 11)).tap(GREEN, GREEN).watch()
    table.home().go("settings", "people", "fox", "best-times")


def touch(table):
    def challenge():
        return braintopia.game(Kind.MAZE, None, players=6).right(0)

    table.go("braintopia").join(6).go("start").scan("00112233")
    table.hold(RED)
    table.go("back")
    table.home().go("braintopia", "back", "continue").tap(ONE).home()
    table.settings.change(examples=True)
    table.resume(braintopia.game(Kind.MAZE, None, players=6).buzz(0)).tap(
        GREEN, GREEN
    ).watch().read_the_examples()
    table.settings.change(examples=False)
    table.home().resume(challenge()).scan(UIDS[Texture.BASKETBALL])
    table.tap(GREEN, ONE, GREEN).home().resume(challenge()).tap(GREEN, ONE, GREEN, GREEN)
    table.home().resume(challenge()).scan("00112233")
    table.tap(GREEN, ONE, GREEN, RED).home().resume(challenge().do(race.HandOver())).tap(GREEN).wait(11)


def quiz_set_up(table):
    (table.folder / "cities.toml").write_text('[one]\nname = "One"\n[two]\nname = "Two"\n[three]\nname = 3\n')
    table.go("quiztopia").hold(SIX)
    table.go("no-buzzer", "back", "go-on", "levels", "back", "question-languages").tap(ONE, ONE, ONE)
    table.go("back", "translations", "translations", "translations", "question-media").tap(*[ONE] * 4).go(
        "back"
    )
    table.home().go("quiztopia", "go-on", "mistakes").tap(GREEN)
    table.go("challenges", "fog", "one-way-streets").tap(GREEN)
    table.go("downtown", "film-studios", "rush-hour", "austerity", "back", "source")
    add(table.store, table.folder, sums(30), name="sums.csv")
    table.go("start", "back")
    for edition in table.store.packs.editions():
        table.store.packs.switch(edition.name, False)
    table.go("start", "yes")
    while table.name != "draw-building":
        table.tap(GREEN)
    table.go("draw").wait_for("run-out").go("go-on").leaf_through_the_rules()


def quiz_questions(table):
    def game(*challenges, **options):
        return quiztopia.game(*challenges, players=6, help=list(Help), **options)

    longest = {"answer": prose(limits.ANSWER), "note": prose(limits.NOTE)}
    longest["also_accepted"] = (prose(limits.ALSO_ACCEPTED),)
    open_question = with_question(game("rush-hour", expert=True), text=prose(limits.QUESTION), **longest)
    table.resume(open_question).go("start-clock", "help", "data-leak", "help", "insider-tip").tap(TWO, GREEN)
    table.press(TWO, 2)
    table.go("help", "alternative-facts", "one-word", "plenary", "penalty", "blurt").wait(31)
    table.tap(WHITE).home()
    options = {
        "text": prose(limits.QUESTION),
        "options": (prose(limits.OPTION),) * limits.OPTIONS,
    }
    table.resume(with_question(game(expert=True), **options)).go("help", "data-leak", "mime").home()
    media = {"picture": "🦁 👑", "sound": next(each.sound for each in all_shipped() if each.sound)}
    for words in ({"text": prose(limits.QUESTION), **longest}, options):
        table.resume(with_question(game(expert=True), **words, **media))
        table.go("help", "data-leak", "mime", "show-answer").home()
    table.resume(with_question(game("rush-hour"), **media)).go("start-clock", "show-answer").home()
    table.resume(with_question(quiztopia.game(expert=True, help=["strike"]), **media)).home()
    few = quiztopia.game(players=6, help=["alternative-facts", "benefit-show", "strike"])
    table.resume(few.ask(), (*SEATS[:5], replace(SEATS[5], buzzer=None))).go("benefit-show", "pig").tap(
        GREEN
    ).home()
    own = game(own_cards=True).ask().do(quiz.PlayHelp(Help.DATA_LEAK))
    table.resume(own).go("help", "benefit-show").tap(TWO, GREEN, GREEN).go("show-answer").tap(WHITE).home()
    table.resume(game(expert=True).ask().arrange(cards_left=1, tips_active=0)).go("buy-tip").home()
    table.resume(game()).go("art", "show-answer").tap(WHITE).go("yes").home()
    add(table.store, table.folder, f"Question,Answer\n{prose(limits.QUESTION)},Al", name="long.csv")
    (long,) = (each for each in contents(table.store) if each.pack == "long.csv")
    table.resume(with_question(game(), id=long.id)).go("show-answer").tap(WHITE).go("yes").home()
    table.go("settings", "questions", "retired", long.id)


def quiz_ends(table):
    downtown, elsewhere = quiztopia.DOWNTOWN, quiztopia.ELSEWHERE
    crowded = quiztopia.game("downtown", "hanseatic-city", "one-way-streets", players=6, help=list(Help)[1:])
    crowded.arrange(help=replace(crowded.help, deck=(Help.CAST,)))
    table.resume(crowded.lay_out().ask(downtown[1])).go("show-answer").tap(RED).go("buy-back").home()
    table.resume(crowded.judge(False).arrange(cards_left=4)).go("concede", "yes").home()
    table.resume(quiztopia.game(players=6, difficulty="hell", help=["cast"]).lose_one().lose_one()).home()
    clean = quiztopia.game(players=6).lay_out(colourful=downtown + elsewhere[:1], won=elsewhere[1:])
    table.resume(clean.right()).go("bakery", "keep-win").home()


def quiz_moments(table):
    def answer(game, building, verdict):
        table.home().resume(game).go(building, "show-answer").tap(verdict)

    downtown, elsewhere = quiztopia.DOWNTOWN, quiztopia.ELSEWHERE
    table.settings.change(examples=True)
    table.resume(quiztopia.game(players=6, expert=True).arrange(tips_active=1))
    table.watch_the_examples().go("history").watch_the_examples()
    table.settings.change(examples=False)
    table.go("show-answer").tap(GREEN)
    mixed = {"colourful": (Category.ART, Category.EARTH), "won": elsewhere[:2], "lost": elsewhere[6:]}
    for building in ("history", "art"):
        for verdict in (GREEN, RED):
            answer(quiztopia.game(players=6, deck=["data-leak"]).lay_out(**mixed), building, verdict)
    answer(quiztopia.game("austerity", "downtown").lay_out(), "history", RED)
    answer(quiztopia.game("downtown").lay_out(colourful=downtown[:1], won=downtown[1:]), "sport", GREEN)
    answer(quiztopia.game(players=6).lay_out(won=elsewhere[:3], lost=elsewhere[4:]), "history", RED)
    answer(quiztopia.game(players=6).arrange(cards_left=1), "history", GREEN)
    nearly = quiztopia.game(players=6).lay_out(colourful=downtown[:1], won=elsewhere + downtown[1:])
    answer(nearly.arrange(won=True), "sport", GREEN)
    table.home().resume(quiztopia.game(help=["cast"], difficulty="beginner").lay_out(lost=elsewhere[2:7]))
    table.go("cast", "art").home()


def campaign(table):
    table.settings.change(examples=True)
    table.go("campaign").watch_the_examples().go("new-team", "spell")
    for _ in range(18):
        table.go("GHIJKL", "H")
    table.go("done", "difficulty", "difficulty", "difficulty", "found")
    cities = [*table.tap(GREEN, GREEN).keys[:-1], "quizcity"]
    team = table.go("back").keys[0]
    table.go("disband", team, "back", "back")
    table.choose(team)
    table.go("encore-bay").tap(WHITE, WHITE, RED)
    for played, won in ((cities[:1], False), (cities[:1], True), (cities[1:-1], True), (cities[-1:], True)):
        if played == ["quizcity"]:
            table.tap(GREEN, WHITE, GREEN).join(6).go("back", "back").tap(RED)
        for city in played:
            result = CityResult(city, won)
            table.store.games.save(f"campaign:{team}", str(result), 0, "", result=result, finished=True)
        table.go("back", team)
        while table.name not in ("map", "campaign-won"):
            table.go("yes") if table.name == "take-support" else table.tap(GREEN)


def restores(table):
    stack = table.loop._stack
    for ending in (None, *RestoreEnding):
        restoring = partial(RestoreFlow, lambda no_return, ending=ending: ending, table.jobs.append)
        stack.grant(Open(RestoreQuestionFlow(restoring, lambda: None, lambda: None)), table.clock())
        table.wait(1)
        table.go("now").wait(0.3)
        table.work().wait(0.3)
        table.wait_for("title") if ending is RestoreEnding.RESTORED else table.tap(GREEN)


def people(table):
    table.settings.change(examples=False)
    table.go("settings", "people", "pig", "photo", "back")
    roster = table.loop._lookout._roster()
    roster.remember(visitor := replace(PEOPLE[0], id="visitor"))
    table.go("back", "visitor")
    roster.remove(visitor)
    table.tap(WHITE).home()
    table.go("settings", "people", "new-person", "spell").tap(WHITE, WHITE, WHITE, WHITE, GREEN).hold(WHITE)
    table.go("grandma", "owl", "orange", "senior", "lion", "age", "small", "sticker")
    table.scan(UIDS[Texture.ROPE])
    table.wait(1)
    table.scan("00112233")
    table.go("sticker", "back", "remove", "back").home().go("quiztopia").scan("99112233")
    table.scan("00112233")
    table.go("seat-buzzer1", "edit", "back", "guest")


# As if the window were wide enough for three cards.
@patch("pi_app.games.braintopia.session.WIDE_SCREEN", (0, 0))
def even_races(table):
    for numbers in ((-0.9, 0, 1.4), (-0.9, 1.4, 1.4, 1.4, 1.4, 1.4), (-0.9, 0, 1.4) * 2):
        for kind in (Kind.COLOUR, Kind.COORDINATION):
            table.home().resume(braintopia.even_game(*numbers, top=[kind]))
            table.tap(GREEN, TWO).wait_for("race").wait(4)
            table.hold(RED)
    table.leaf_through_the_rules()
    table.resume(braintopia.game(Kind.MAZE, players=6)).menu("skip", "back", "settings", "back", "players")


def company(table):
    table.go("settings", "people", "fox", "reads", "reads", *["media"] * 4).home()
    table.resume(quiztopia.game(players=6, expert=True)).menu("settings", "helper-fox", "back", "resume")
    table.go("art").home()
    table.resume(quiztopia.game(players=1).ask()).home()
    sure = quiztopia.game(players=6).lay_out(
        colourful=quiztopia.DOWNTOWN, won=quiztopia.ELSEWHERE[1:], lost=quiztopia.ELSEWHERE[:1]
    )
    sure.arrange(answers=(Answer(0, Category.ART, True),) * 16)
    table.resume(sure.ask()).go("show-answer").tap(GREEN).go("suggestions", "fox").home()
