"""`topia questions`: import, export and manage questions."""

import argparse
import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TextIO

from pi_app.cli.store import open_store, print_notices
from pi_app.errors import UserError
from pi_app.progress import stage
from pi_app.questions.bank import Bank
from pi_app.questions.export import imported_questions, own_files, template, write_csv, write_files
from pi_app.questions.findings import ColumnChoice, ImportRefused, Refusal, TableSample
from pi_app.questions.formats.choice import column_name
from pi_app.questions.importing import commit, suggested_category
from pi_app.questions.reading import Reading, pack_name, read_file
from pi_app.questions.samples import filled_columns, sample_rows
from pi_app.questions.shipped import QUESTION_LANGUAGES, all_shipped
from pi_app.rules.question import Category
from pi_app.storage.media_files import OWN
from pi_app.storage.store import Store
from pi_app.views.words import imports as words
from pi_app.views.words.excerpt import cell_excerpt
from pi_app.views.words.storage import describe_notice

SPREAD = "all"
BAR_WIDTH = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def action(name: str, act: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        subparser = actions.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(act=act)
        return subparser

    importer = action("import", _import, "make a file of questions a pack, or update its pack")
    importer.add_argument("file", type=Path, metavar="FILE")
    importer.add_argument(
        "--category",
        type=str.lower,
        choices=[*map(str, Category), SPREAD],
        metavar="SLUG",
        help=f"for rows that name none of ours: {', '.join(Category)}; or '{SPREAD}' to spread them",
    )
    importer.add_argument("--dry-run", action="store_true", help="give the summary, and change nothing")
    importer.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help="of a text file, if the guess is wrong"
    )
    for part in ("question", "answer"):
        importer.add_argument(
            f"--{part}-column",
            metavar="COLUMN",
            help=f"of a table's {part}s: its heading, its letter, or its number from 1",
        )
    importer.add_argument(
        "--first-option",
        type=int,
        choices=(0, 1),
        help="the first option's number, where answers are numbers",
    )
    exporter = action("export", _export, "write questions as CSV")
    exporter.add_argument("--source", choices=["all", "shipped", "imported"], default="all")
    exporter.add_argument(
        "--language",
        type=str.lower,
        choices=QUESTION_LANGUAGES,
        default="en",
        help="of the shipped questions",
    )
    for writer in (exporter, action("template", _template, "write a CSV file to start from")):
        writer.add_argument("--out", type=Path, metavar="FILE", help="a new file, marked as UTF-8 for Excel")
    action("packs", _packs, "list the imported packs")
    for name, act, summary in (
        ("enable", _enable, "switch a pack on"),
        ("disable", _disable, "switch a pack off"),
        ("remove", _remove, "remove a pack"),
    ):
        action(name, act, summary).add_argument("pack", metavar="PACK")
    action("retired", _retired, "list the questions that the table has retired")
    action("restore", _restore, "bring retired questions back").add_argument("ids", nargs="+", metavar="ID")


def run(arguments: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Questions come in any language, whatever the console's code page.
        sys.stdout.reconfigure(encoding="utf-8")
    arguments.act(arguments)
    return 0


def _encoding(name: str) -> str:
    try:
        codecs.lookup(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"there is no encoding '{name}'; try utf-8 or cp1252") from None
    return name


def _import(arguments: argparse.Namespace) -> None:
    columns = ColumnChoice(arguments.question_column, arguments.answer_column, arguments.first_option)
    try:
        with _store() as store, _progress_bar() as bar:
            as_of = store.last_restore()
            reading = read_file(arguments.file, stage(bar, 0, 0.7), arguments.encoding, columns)
            category = suggested_category(store, reading)
            if arguments.category:
                category = None if arguments.category == SPREAD else Category(arguments.category)
            # Copying files takes far longer than reading did, so the bar starts again.
            saving = stage(bar, 0 if reading.waiting else 0.7, 1)
            summary = commit(store, reading, category, saving, arguments.dry_run, as_of)
    except ImportRefused as refusal:
        raise UserError(f"{arguments.file}: {words.describe_refusal(refusal)}{_cure(refusal)}") from None
    _show_samples(reading)
    for line in chain(
        map(words.describe_skip, summary.skips), words.describe_details(summary, category or "")
    ):
        print(line)
    if summary.uncategorised and not arguments.category:
        print("To choose their category, import the file again with --category.")
    trial = " (dry run: nothing was changed)" if arguments.dry_run else ""
    print(f"{summary.pack}: {words.describe_counts(summary)}{trial}")


def _cure(refusal: ImportRefused) -> str:
    if refusal.reason is Refusal.COUNTING_UNCLEAR:
        return " Give --first-option 0 or 1; with --dry-run, that only shows the answers."
    return _how_to_choose(refusal.table) if refusal.table else ""


def _how_to_choose(table: TableSample) -> str:
    top = table.headings if any(table.headings) or not table.rows else table.rows[0]
    columns = ", ".join(
        f"{column_name(each)} “{cell_excerpt(top[each], 30)}”" for each in filled_columns(table)
    )
    return f" Choose with --question-column and --answer-column from: {columns}."


def _show_samples(reading: Reading) -> None:
    """On stderr, as programs read the summary."""
    if rows := sample_rows(reading):
        _tell("Read as:")
        for row in rows:
            _tell(f"  {row.text}\n    → {row.answer}")
    if reading.table:
        _tell(f"{'Misread?' if rows else 'Wrong columns?'}{_how_to_choose(reading.table)}")


def _export(arguments: argparse.Namespace) -> None:
    questions = [] if arguments.source == "imported" else all_shipped(arguments.language)
    with Store.in_memory() if arguments.source == "shipped" else _store() as store:
        questions += imported_questions(store, arguments.language)
        names = own_files(questions)
        with _output(arguments.out) as file:
            lost = write_files(names, store, arguments.out.parent) if arguments.out else []
            write_csv(questions, file)
    if names and not arguments.out:
        _tell(f"Pictures and sounds left behind: {len(names)}. With --out FILE they are written beside it.")
    elif len(names) > len(lost):
        folder, count = arguments.out.parent / OWN, len(names) - len(lost)
        _tell(f"Pictures and sounds written to {folder}: {count}. Keep that folder beside the file.")
    for question in questions:
        if question.picture in lost or question.sound in lost:
            _tell(f"The picture or sound of “{question.text}” is lost; import {question.pack} again.")


def _tell(line: str) -> None:
    print(line, file=sys.stderr)


def _template(arguments: argparse.Namespace) -> None:
    with _output(arguments.out) as file:
        file.write(template())


def _packs(arguments: argparse.Namespace) -> None:
    with _store() as store:
        packs = Bank(store).packs()
    for pack in packs:
        print(f"{pack.name}\t{pack.count}\t{'on' if pack.enabled else 'off'}")
    if not packs:
        print("There are no packs yet; add one with 'topia questions import FILE'.", file=sys.stderr)


def _enable(arguments: argparse.Namespace) -> None:
    with _changing() as store:
        Bank(store).switch_pack(name := _pack_called(arguments.pack, store), True)
    print(f"{name} is switched on")


def _disable(arguments: argparse.Namespace) -> None:
    with _changing() as store:
        Bank(store).switch_pack(name := _pack_called(arguments.pack, store), False)
    print(f"{name} is switched off")


def _remove(arguments: argparse.Namespace) -> None:
    with _changing() as store:
        Bank(store).remove_pack(name := _pack_called(arguments.pack, store))
        store.packs.sweep()
    print(f"{name} is removed")


def _retired(arguments: argparse.Namespace) -> None:
    with _store() as store:
        for question in Bank(store).retired():
            print(f"{question.id}\t{question.text}\t{question.answer}")


def _restore(arguments: argparse.Namespace) -> None:
    with _changing() as store:
        retired = store.packs.retired()
        if unknown := [question_id for question_id in arguments.ids if question_id not in retired]:
            raise UserError(f"no retired question has the id '{unknown[0]}'; see 'topia questions retired'")
        for question_id in arguments.ids:
            Bank(store).restore(question_id)
    print(f"{len(set(arguments.ids))} restored")


def _pack_called(wanted: str, store: Store) -> str:
    """Its name, the path it came from, or its name in any case and without the ending."""
    names, name = [pack.name for pack in Bank(store).packs()], pack_name(Path(wanted))
    alike = [other for other in names if name.casefold() in (other.casefold(), Path(other).stem.casefold())]
    if name in names or len(alike) == 1:
        return name if name in names else alike[0]
    if alike:
        raise UserError(f"'{wanted}' could be {' or '.join(alike)}; give the whole name")
    raise UserError(f"there is no pack called '{wanted}'; see 'topia questions packs'")


@contextmanager
def _store() -> Iterator[Store]:
    with open_store() as store:
        told = store.notices
        yield store
    print_notices(notice for notice in store.notices if notice not in told)


@contextmanager
def _changing() -> Iterator[Store]:
    """A command has no later moment at which to save, so a failure is an error."""
    with open_store() as store:
        yield store
    if store.failing:
        raise UserError(f"Nothing was changed. {describe_notice(store.failing)}")


@contextmanager
def _output(path: Path | None) -> Iterator[TextIO]:
    if path is None:
        yield sys.stdout
        return
    try:
        file = path.open("x", encoding="utf-8-sig")
        try:
            with file:
                yield file
        except BaseException:
            # Half a file would pass for a whole one, and stand in the way of the next try.
            path.unlink()
            raise
    except OSError as error:
        failed = error.filename or path
        raise UserError(f"cannot write {failed} ({error.strerror}); choose another name or folder") from None


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    def draw(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:{BAR_WIDTH + 7}}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda done: draw(f"[{'#' * round(done * BAR_WIDTH):{BAR_WIDTH}}] {done:4.0%}")
    finally:
        draw("")
