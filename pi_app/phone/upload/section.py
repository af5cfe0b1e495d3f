"""The routes for sending a question file, checking it, and keeping the packs."""

import time
from collections.abc import Callable
from concurrent.futures import wait
from dataclasses import replace
from functools import partial

from bottle import request

from pi_app.job import RunLater
from pi_app.language import N_, _
from pi_app.phone.changes import Change
from pi_app.phone.pages import Declined, Reply, as_json, content, done, page, typed
from pi_app.phone.section import Loan, PhoneSection, Routes
from pi_app.phone.upload import steps
from pi_app.phone.upload.desk import Upload, UploadDesk
from pi_app.phone.upload.sent import MEGABYTES_IN_ALL, MOST_FILES, SentFiles
from pi_app.phone.upload.steps import HOME
from pi_app.questions import limits
from pi_app.questions.bank import Bank
from pi_app.questions.export import template
from pi_app.questions.findings import ColumnChoice
from pi_app.questions.samples import filled_columns
from pi_app.rules.question import Category
from pi_app.views.words.storage import describe_notice

_SENT = f"{HOME}/sent/<key>"
# A small file is done by then, and needs no page of progress.
_PATIENCE_SECONDS = 1.0


def upload_section(
    clock: Callable[[], float] = time.monotonic, run_later: RunLater | None = None
) -> PhoneSection:
    def add_routes(routes: Routes, loan: Loan) -> None:
        desk = UploadDesk(loan, clock, run_later)
        _add_pack_routes(routes, loan, desk)
        _add_upload_routes(
            routes, loan, desk, partial(_on_to, patience=0 if run_later else _PATIENCE_SECONDS)
        )

    hint = N_("Import a spreadsheet, a document or flash cards")
    return PhoneSection(HOME, "📥", N_("Question files"), hint, add_routes)


def _add_pack_routes(routes: Routes, loan: Loan, desk: UploadDesk) -> None:
    bank = Bank(loan.store)

    @routes.get(HOME)
    def packs() -> Reply:
        return page(
            "upload_packs",
            _("Question files"),
            packs=bank.packs(),
            waiting=[(upload.files.name, steps.path_of(upload)) for upload in desk.waiting()],
            limits=limits,
            in_all=MEGABYTES_IN_ALL,
            most_files=MOST_FILES,
        )

    @routes.get(f"{HOME}/template.csv")
    def blank() -> Reply:
        reply = content(template().encode("utf-8-sig"), "text/csv; charset=utf-8")
        reply.set_header("Content-Disposition", 'attachment; filename="template.csv"')
        return reply

    @routes.post(f"{HOME}/change")
    def change() -> Reply:
        name, wish = typed("pack"), typed("wish")
        if all(pack.name != name for pack in bank.packs()) or wish not in ("on", "off", "remove"):
            raise Declined(_("This is not here, or not any more."), 404)
        if wish == "remove":
            desk.remove_pack(name)
        else:
            bank.switch_pack(name, wish == "on")
        loan.changed(Change.QUESTIONS)
        if failure := loan.store.failing:
            raise Declined(describe_notice(failure), 507)
        news = {
            "on": _("“{name}” is switched on."),
            "off": _("“{name}” is switched off."),
            "remove": _("“{name}” is removed."),
        }
        return done(HOME, news[wish].format(name=name))


def _add_upload_routes(
    routes: Routes, loan: Loan, desk: UploadDesk, on_to: Callable[[Upload], Reply]
) -> None:
    @routes.post(f"{HOME}/sent", megabytes=MEGABYTES_IN_ALL)
    def send() -> Reply:
        return on_to(desk.add(SentFiles(request)))

    @routes.get(_SENT)
    def step(key: str) -> Reply:
        return steps.step_page(desk.find(key), loan.store)

    # Not `polled`: the page must stay open for as long as an import is watched.
    @routes.get(f"{_SENT}/progress")
    def progress(key: str) -> Reply:
        return as_json(steps.progress_of(desk.find(key)))

    @routes.get(f"{_SENT}/columns")
    def columns(key: str) -> Reply:
        table = steps.table_of(upload := desk.find(key))
        return steps.columns_page(upload, table) if table and not upload.is_saved else step(key)

    @routes.post(f"{_SENT}/columns")
    def pick_columns(key: str) -> Reply:
        if table := steps.table_of(upload := desk.find(key)):
            desk.read_again(upload, _picked(filled_columns(table)), upload.attempt.encoding)
        return on_to(upload)

    @routes.post(f"{_SENT}/again")
    def read_again(key: str) -> Reply:
        attempt = (upload := desk.find(key)).attempt
        if typed("first") in ("0", "1"):
            desk.read_again(
                upload, replace(attempt.columns, first_number=int(typed("first"))), attempt.encoding
            )
        elif typed("encoding") in steps.encodings():
            desk.read_again(upload, attempt.columns, typed("encoding") or None)
        return on_to(upload)

    @routes.post(f"{_SENT}/import")
    def confirm(key: str) -> Reply:
        upload = desk.find(key)
        name, wish = upload.files.name, typed("same-name")
        name = steps.free_name(name, loan.store) if wish == "both" else name
        category = next((each for each in Category if each == typed("category")), None)
        desk.save(upload, typed("attempt"), name, wish == "replace", category)
        return on_to(upload)

    @routes.post(f"{_SENT}/discard")
    def discard(key: str) -> Reply:
        if not (upload := desk.find(key)).is_saved:
            desk.discard(upload)
        # It may have been too late to stop.
        return on_to(upload) if upload.saving and upload.is_saved else done(HOME)


def _picked(columns: list[int]) -> ColumnChoice:
    by_number = {str(column): column for column in columns}
    question, answer = by_number.get(typed("question")), by_number.get(typed("answer"))
    if question is None or answer is None or question == answer:
        raise Declined(_("Pick one column for the questions, and another for the answers."))
    return ColumnChoice(question, answer)


def _on_to(upload: Upload, patience: float) -> Reply:
    wait([upload.job.outcome], patience)  # type: ignore[misc]
    return done(steps.path_of(upload))


UPLOAD = upload_section()
