"""Importing a question file from a phone."""

import json
import re
import tempfile
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from pi_app.backup.restore import Restorer
from pi_app.backup.writing import backup_pieces
from pi_app.phone.changes import Change
from pi_app.phone.upload import desk, sent
from pi_app.phone.upload.section import upload_section
from pi_app.questions import importing, limits
from pi_app.questions.bank import Bank, Pack
from pi_app.questions.export import imported_questions
from pi_app.rules.question import Category
from pi_app.storage.store import Store
from tests.phone.visitor import Visitor
from tests.questions.importing import sums
from tests.questions.test_rounds import ASKED, document, workbook


class Sender:
    """A phone at a table whose slow jobs and clock are in the test's hands."""

    def __init__(self, store, home, spool):
        self.jobs, self.now, self.store, self._spool = [], 0, store, spool
        self.phone = Visitor.of(store, home, [upload_section(lambda: self.now, self.jobs.append)])

    def post(self, path, fields=None, files=None, wait=True):
        answer = self.phone.post(path, fields, files)
        if not (wait and self.jobs):
            return answer
        while self.jobs:
            self.jobs.pop(0)()
        return self.phone.get(answer.path)

    def send(self, content, name="ours.csv", photos=(), wait=True):
        sheet = (name, content.encode() if isinstance(content, str) else content)
        return self.post("/packs/sent", files={"sheet": sheet, "photos": list(photos)}, wait=wait)

    def confirm(self, preview, wait=True, **fields):
        attempt = re.search(r'name="attempt" value="(\w+)"', preview.html)[1]
        fields = {name.replace("_", "-"): value for name, value in fields.items()}
        return self.post(f"{preview.path}/import", {"attempt": attempt, **fields}, wait=wait)

    @property
    def pairs(self):
        return [(each.text, each.answer) for each in imported_questions(self.store)]

    @property
    def files_left(self):
        return [path.name for path in self._spool.rglob("*") if path.is_file()]


@pytest.fixture
def sender(home, tmp_path, monkeypatch):
    (spool := tmp_path / "spool").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(spool))
    with Store.open(home, background=False) as store:
        yield Sender(store, home, spool)


def photo(seed):
    """Of about 60 kB, so that two are more than bottle would take by itself."""
    Image.frombytes("RGB", (140, 140), Random(seed).randbytes(58800)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def test_a_file_is_shown_as_read_and_saved_only_after_a_yes(sender):
    preview = sender.send(sums(5) + "art,child,Who has no answer?,\n")
    assert re.findall(r"What is (\d) plus one", preview.text) == ["0", "2", "4"]
    assert "Row 7: There is no answer." in preview.text
    assert (sender.pairs, sender.phone.changes) == ([], [])
    summary = sender.confirm(preview)
    assert "5 added, 0 already known, 1 skipped" in summary.text
    assert "Row 7: There is no answer." in summary.text
    assert sender.confirm(preview).text == summary.text
    assert (len(sender.pairs), sender.phone.changes, sender.files_left) == (5, [Change.QUESTIONS], [])


@pytest.mark.parametrize("content", [document(), workbook("About Oma", "About Opa")], ids=["docx", "ods"])
def test_a_document_and_a_workbook_come_with_their_rounds(sender, content):
    preview = sender.send(content, "quiz")
    assert "About Opa" in preview.text
    sender.confirm(preview, category="history")
    assert sender.pairs == ASKED
    assert {each.category for each in imported_questions(sender.store)} == {Category.HISTORY}


def test_unclear_columns_are_picked_by_sight_and_an_old_yes_does_not_count(sender):
    refused = sender.send("Who barks?,Cat,Dog\nWho moos?,Hen,Cow\n")
    assert "not clear which columns" in refused.text
    picker = f"{refused.path}/columns"
    assert re.search("Column C.*Dog.*Cow", sender.phone.get(picker).text, re.DOTALL)
    for answer in ("0", "7", "", "x"):
        assert sender.post(picker, {"question": "0", "answer": answer}).status == 422
    misread = sender.post(picker, {"question": "0", "answer": "1"})
    right = sender.post(picker, {"question": "0", "answer": "2"})
    assert sender.confirm(misread).status == 409
    sender.confirm(right)
    assert sender.pairs == [("Who barks?", "Dog"), ("Who moos?", "Cow")]


def test_numbered_answers_can_be_counted_from_the_other_start(sender):
    preview = sender.send("Question,A,B,C,Answer\nWho barks?,Cat,Hen,Dog,2\nWho moos?,Hen,Cow,Dog,1\n")
    assert "counted from 1." in preview.text
    sender.confirm(sender.post(f"{preview.path}/again", {"first": "0"}))
    assert sender.pairs == [("Who barks?", "Dog"), ("Who moos?", "Cow")]


def test_a_guessed_encoding_can_be_corrected(sender):
    assert "Do letters look wrong?" not in sender.send(sums(1)).text
    preview = sender.send("Question,Answer\nWhich town?,Sűr\n".encode("cp1250"))
    assert "Sûr" in preview.text
    again = f"{preview.path}/again"
    assert "Do letters look wrong?" in sender.post(again, {"encoding": "utf-8"}).text
    sender.confirm(sender.post(again, {"encoding": "windows-1250"}))
    assert sender.pairs == [("Which town?", "Sűr")]


def test_a_pack_is_replaced_only_by_somebody_who_was_warned(sender):
    first, unwarned = sender.send(sums(3)), sender.send(sums(1, first=10))
    assert "Replace it" not in unwarned.text
    sender.confirm(first)
    warned = sender.confirm(unwarned)
    assert "Its 3 questions go" in warned.text
    assert len(sender.pairs) == 3
    sender.confirm(warned, same_name="both")
    assert "3 removed" in sender.confirm(sender.send(sums(2, first=20)), same_name="replace").text
    assert Bank(sender.store).packs() == [Pack("ours (2).csv", 1, True), Pack("ours.csv", 2, True)]


def test_a_sheet_gets_the_photos_sent_with_it_and_no_other_file(sender, tmp_path):
    (outside := tmp_path / "secret.png").write_bytes(photo(0))
    cells = ["photos/OMA.png", "opa", outside, "../../secret.png", "sheet", "0", "ours.csv"]
    rows = "".join(f"Who is this?,Number {at},{cell}\n" for at, cell in enumerate(cells))
    photos = [("Oma.png", photo(1)), ("../../opa.png", photo(2))]
    summary = sender.confirm(sender.send(f"Question,Answer,Picture\n{rows}", photos=photos))
    assert "2 added, 0 already known, 5 skipped" in summary.text
    pictures = {each.picture for each in imported_questions(sender.store)}
    assert len(pictures) == 2
    assert all(map(Bank(sender.store).picture, pictures))
    assert not list(tmp_path.rglob("opa.png"))


@pytest.mark.parametrize(
    ("name", "pack"),
    [
        ("../../up.csv", "up.csv"),
        ("..", "?"),
        ("a\a<b>.csv", "a?<b>.csv"),
        ("ä" * 300, f"{'ä' * 100}…{'ä' * 19}"),
    ],
    ids=range(4),
)
def test_a_name_and_a_question_are_only_ever_text(sender, name, pack):
    preview = sender.send("question,answer,shown_options\nWhat is <script>?,<b>,\n", name)
    assert sender.files_left == ["sheet"]
    for page in (preview, sender.confirm(preview), sender.phone.get("/packs")):
        assert pack in page.text
        assert not re.search("<b>|<script>", page.html)


def test_what_is_beyond_the_limits_is_refused_and_leaves_nothing(sender, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    monkeypatch.setattr(sent, "MOST_FILES", 2)
    broken = {"Content-Type": "multipart/form-data; boundary=x"}
    for answer, words in (
        (sender.send(sums(9)), "too large"),
        (sender.send(""), "The file is empty."),
        (sender.send("x", photos=[(name, b"x") for name in "abc"]), "more than 2 photos"),
        (sender.send("x", photos=[("a", b"x")] * 2), "Two files are called “a”"),
        (sender.post("/packs/sent"), "Choose a question file."),
        (sender.phone.request("POST", "/packs/sent", b"--x\r\n\xff\r\n", broken), "could not read"),
        (sender.phone.request("POST", "/packs/sent", b"--x\r\n", broken), "could not read"),
        (sender.phone.post("/packs/sent", headers={"Content-Length": "101000000"}), "100 MB"),
    ):
        assert (answer.status // 100, words in answer.text) == (4, True), words
    assert not sender.files_left


def test_a_second_file_waits_its_turn_and_any_phone_can_come_back_to_it(sender):
    first = sender.confirm(sender.send(sums(2)), wait=False)
    second = sender.send(sums(1), "more.csv", wait=False)
    assert "waiting its turn" in second.text
    assert second.path in sender.phone.stranger().scan().get("/packs").html
    sender.jobs.pop(0)()
    over = [json.loads(sender.phone.get(f"{each.path}/progress").body)["over"] for each in (first, second)]
    assert over == [True, False]
    assert "2 added" in sender.phone.get(first.path).text


def test_an_import_that_is_discarded_before_its_end_changes_nothing(sender):
    saving = sender.confirm(sender.send(sums(2)), wait=False)
    sender.post(f"{saving.path}/discard")
    assert (sender.pairs, sender.files_left, sender.phone.get(saving.path).status) == ([], [], 404)


def test_few_files_wait_and_forgotten_ones_go(sender):
    waiting = [sender.send(sums(1)) for _ in range(desk.MOST_WAITING)]
    assert sender.send(sums(1)).status == 409
    assert len(sender.files_left) == desk.MOST_WAITING
    sender.now += 10 * 60
    sender.phone.get(waiting[0].path)
    assert sender.send(sums(1)).status == 200
    assert [sender.phone.get(each.path).status for each in waiting[:2]] == [200, 404]
    sender.now += desk.KEPT_MINUTES * 60
    sender.phone.get("/packs")
    assert not sender.files_left


def test_packs_are_switched_and_removed_also_in_german(sender):
    sender.confirm(sender.send(sums(2)))
    sender.phone.headers["Accept-Language"] = "de"
    assert "2 Fragen" in sender.post("/packs/change", {"pack": "ours.csv", "wish": "off"}).text
    assert Bank(sender.store).packs() == [Pack("ours.csv", 2, False)]
    sender.post("/packs/change", {"pack": "ours.csv", "wish": "remove"})
    assert not Bank(sender.store).packs()
    assert sender.post("/packs/change", {"pack": "ours.csv", "wish": "on"}).status == 404


def test_the_real_worker_reads_a_file_and_the_template_imports(phone):
    sheet = ("template.csv", phone.get("/packs/template.csv").body)
    page = phone.post("/packs/sent", files={"sheet": sheet})
    while "/progress" in page.html:
        page = phone.get(page.path)
    assert "A frog" in page.text


@pytest.mark.parametrize("when", ["waiting its turn", "comparing"])
def test_an_import_from_before_a_restore_does_not_land_on_the_restored_data(sender, home, monkeypatch, when):
    restorer = Restorer(home, home / "table.toml")
    backup = BytesIO(b"".join(backup_pieces(sender.store, home, home / "table.toml")))

    def restore():
        restorer.stage(restorer.check(backup).token)
        assert restorer.apply() == "restored"

    waiting = sender.confirm(sender.send(sums(3)), wait=False)
    with monkeypatch.context() as patch:
        if when == "comparing":
            patch.setattr(importing, "_ids_elsewhere", lambda store, pack: restore() or iter(()))
        else:
            restore()
        sender.jobs.pop()()
    refused = sender.phone.get(waiting.path)
    assert sender.pairs == []
    assert "a backup was restored" in refused.text
    sender.confirm(refused)
    assert len(sender.pairs) == 3
