"""Chromium at phone size writes a quiz on `topia phone`, and the table plays it. `.ci/run` runs this."""

import subprocess
import sys
from urllib.parse import urlsplit

import pygame
import pytest
from PIL import Image

from pi_app.games.buzzer_quiz.views import RevealedAnswer, Studio
from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.simulation.bot import Bot, prepare
from pi_app.storage.store import Store
from tests.programs import REPO
from tests.table import FamilyTable

WIDTH, HEIGHT = 360, 700
ORIENTATION, GPS = 0x112, 0x8825
# Top left, top right, bottom left and bottom right of the upright photo. The table's look has none of them.
QUARTERS = ((0, 255, 255), (255, 0, 255), (0, 110, 0), (120, 120, 0))
NEXT = "Save and write the next"
CAT = 'What is <b>our</b> "cat" called?'


@pytest.fixture
def served():
    """The process, and the link that it prints."""
    command = [sys.executable, "-m", "pi_app", "phone", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, cwd=REPO, stdout=subprocess.PIPE, text=True) as process:
        yield process, process.stdout.readline().strip()
        process.terminate()


class Phone:
    """Finds things by their labels, as a screen reader does, and notes all that the pages ask for."""

    def __init__(self, browser, link):
        size = {"width": WIDTH, "height": HEIGHT}
        self.context = browser.new_context(viewport=size, is_mobile=True, has_touch=True, locale="en-GB")
        self.hosts, self.errors = set(), []
        self.context.on(
            "request", lambda asked: self.hosts.add(urlsplit(asked.url.removeprefix("blob:")).netloc)
        )
        self.open_tab(link)

    def open_tab(self, link):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error))
        # What the page's policy forbids is never asked for.
        self.page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line.text))
        self.page.goto(link)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, **fields):
        for label, text in fields.items():
            self.field(label).fill(text)

    def control(self, words):
        button, link = (self.page.get_by_role(role, name=words) for role in ("button", "link"))
        return button.or_(link).first

    def tap(self, words):
        self.check_width()
        # A page that reloads itself first changes its address, which would count as a navigation.
        with self.page.expect_event("load"):
            self.control(words).tap()

    def sees(self, words):
        self.page.get_by_text(words).first.wait_for()

    def check_width(self):
        assert self.page.evaluate("document.documentElement.scrollWidth") <= WIDTH, self.page.url

    def size_of(self, description):
        image = self.page.get_by_role("img", name=description).first
        return image.evaluate("image => image.decode().then(() => [image.naturalWidth, image.naturalHeight])")


def sideways_photo(path, width):
    """As a camera saves a photo that was taken upright, with the place where that was."""
    upright = Image.new("RGB", (2, 2))
    upright.putdata(QUARTERS)
    upright = upright.resize((width, width * 3 // 2), Image.Resampling.NEAREST)
    exif = Image.Exif()
    exif[ORIENTATION], exif[GPS] = 6, {1: "N", 2: (52.0, 31.0, 0.0)}
    upright.transpose(Image.Transpose.ROTATE_90).save(path, exif=exif)
    return path


def shows_the_photo_upright(surface):
    masks = (pygame.mask.from_threshold(surface, colour, (12, 12, 12)) for colour in QUARTERS)
    boxes = [mask.connected_component().get_bounding_rects() for mask in masks]
    if not all(boxes):
        return False
    (first,), (right,), (below,), (last,) = boxes
    across = first.right <= right.left and below.right <= last.left
    return across and first.bottom <= below.top and right.bottom <= last.top and first.h > first.w > 20


def write_with_a_photo_and_a_reload(phone, photo):
    phone.fill(Question="Who is in this photo?")
    phone.field("Choose a photo").set_input_files(photo)
    phone.sees("The table has the file.")
    news, header = (phone.page.locator(each).bounding_box() for each in ("#status", "header"))
    assert news["y"] + news["height"] <= header["y"] + header["height"] + 1, "the news covers the form"
    phone.control(NEXT).tap()
    assert phone.page.get_by_role("alert").inner_text() == "Type the answer."
    assert phone.page.evaluate("document.activeElement.name") == "answer"
    phone.page.get_by_text("Put it in a round").tap()
    phone.fill(**{"Answer": "Opa", "Name of the round": "Long ago"})
    phone.page.reload()
    assert phone.field("Question").input_value() == "Who is in this photo?"
    width, height = phone.size_of("The chosen photo")
    assert width < height
    phone.tap("Save and see it on the television")
    assert phone.size_of("The answer is shown: Opa.") == [960, 540]
    phone.tap("Add a question")


def write_without_a_connection(phone, photo):
    phone.context.set_offline(True)
    phone.fill(Question="Whose kite is this?", Answer="Mia's")
    phone.field("Take a photo").set_input_files(photo)
    phone.control(NEXT).tap()
    phone.sees("Trying again")
    with phone.page.expect_navigation():
        phone.context.set_offline(False)

    form = phone.page.url
    phone.context.set_offline(True)
    phone.fill(Question="How old is Oma?", Answer="70")
    with pytest.raises(Exception, match="ERR_INTERNET_DISCONNECTED"):
        phone.page.reload()
    # The tab is gone, as after a long time with the screen locked.
    phone.page.close()
    phone.context.set_offline(False)
    phone.open_tab(form)
    phone.sees("Closest wins")
    phone.tap(NEXT)


def test_a_quiz_from_a_phone_is_played_to_its_end(served, browser, home, tmp_path):
    process, link = served
    phone = Phone(browser, link)
    phone.tap("Write a quiz")
    phone.fill(**{"Name of the quiz": "Oma is 70"})
    phone.page.get_by_label("It is a surprise").check()
    phone.tap("Start writing")
    # The browser shrinks the large one, and sends the small one as it is.
    write_with_a_photo_and_a_reload(phone, sideways_photo(tmp_path / "large.jpg", 2000))
    write_without_a_connection(phone, sideways_photo(tmp_path / "small.jpg", 400))
    phone.page.get_by_text("Wrong answers to choose from").tap()
    phone.fill(**{"Question": CAT, "Answer": "Minka", "Wrong answer 1": "Donaudampfschiff" * 4})
    phone.tap("Save and see all questions")
    phone.tap("Move question 4 up")
    assert phone.page.evaluate("document.activeElement.ariaLabel") == "Move question 3 up"
    phone.tap("Back")
    assert (phone.hosts, phone.errors) == ({urlsplit(link).netloc}, [])
    process.terminate()
    assert process.wait() == 0

    photos = [Image.open(path) for path in (home / "media").iterdir()]
    assert [(dict(each.getexif()), each.width < each.height) for each in photos] == [({}, True)] * 2

    titles, asked, upright = set(), [], set()

    def watch(table):
        titles.add(table.screen.title)
        centre = table.screen.body.centre if isinstance(table.screen.body, Studio) else None
        if table.name in ("buzzing", "wheel", "scale"):
            asked.append((table.name, centre.poser.text))
        elif (
            isinstance(centre, RevealedAnswer) and centre.picture and shows_the_photo_upright(table.picture())
        ):
            upright.add(centre.answer)

    with (
        Store.open(home, background=False) as store,
        FamilyTable(prepare(store, UsualQuiztopia()), folder=home, painted=True) as table,
    ):
        table.settings.change(examples=False, animation=False)
        table.go("buzzer-quiz").join(3).go("our-quiz")
        assert "Oma" not in table.words
        table.go(table.keys[0], "start")
        Bot(table, seed=1, players=3, watch=watch).play("buzzer-quiz")
        assert table.name == "buzzer-quiz-end"
    assert list(dict.fromkeys(asked)) == [
        ("buzzing", "Who is in this photo?"),
        ("buzzing", "Whose kite is this?"),
        ("wheel", CAT),
        ("scale", "How old is Oma?"),
    ]
    assert {"Oma is 70", "Long ago"} <= titles
    assert upright == {"Opa", "Mia's"}


def test_a_photo_on_its_side_would_be_noticed(tmp_path):
    sideways = pygame.image.load(sideways_photo(tmp_path / "photo.jpg", 100))
    turned = [pygame.transform.rotate(sideways, -90 * quarters) for quarters in range(4)]
    assert [shows_the_photo_upright(each) for each in turned] == [False, True, False, False]


def test_a_touch_card_gets_a_photo_that_the_table_shows_upright(served, browser, home, tmp_path):
    _process, link = served
    phone = Phone(browser, link)
    for words in ("Touch cards", "Make the set", "Ideas from around the house"):
        phone.tap(words)
    phone.tap("Add this")
    phone.tap("Done")
    phone.tap("New card")
    phone.fill(Name="sponge")
    phone.field("Photo").set_input_files(sideways_photo(tmp_path / "hat.jpg", 2000))
    phone.control("Save").tap()
    phone.sees("has a card called “sponge” already")
    # The photo need not be chosen again.
    phone.fill(Name="Oma's <b>hat")
    phone.tap("Save")
    phone.tap("Play with this set")
    phone.tap("Oma's <b>hat")
    assert min(phone.size_of("The photo of Oma's <b>hat")) > 100
    assert (phone.hosts, phone.errors) == ({urlsplit(link).netloc}, [])

    with (
        Store.open(home, background=False) as store,
        FamilyTable(prepare(store, UsualQuiztopia()), folder=home, painted=True) as table,
    ):
        table.go("settings", "touch_cards", "check").wait(2)
        assert [card.name for card in table.screen.body.cards] == ["Sponge", "Oma's <b>hat"]
        first, right, below, _last = (
            pygame.mask.from_threshold(table.picture(), colour, (12, 12, 12)).connected_component().centroid()
            for colour in QUARTERS
        )
    assert first[0] + 20 < right[0] and first[1] + 20 < below[1]
