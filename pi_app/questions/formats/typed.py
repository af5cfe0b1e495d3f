"""Quizzes as people type them: tells one from a table or from prose, and reads it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pi_app.progress import Progress, stage
from pi_app.questions.findings import Entry, Place, Skip, SkipReason
from pi_app.questions.formats.headers import is_header
from pi_app.questions.formats.typed_answers import Habit, answered, is_letter, is_settled, unlabelled_answers
from pi_app.questions.formats.typed_blocks import Block, ListedAnswer, TypedQuestion
from pi_app.questions.formats.typed_grouping import BlockReader
from pi_app.questions.formats.typed_lines import (
    CHAT_STAMP,
    LONGEST_LINE,
    LineKind,
    TextLine,
    from_markdown,
    is_question,
    quiz_lines,
)
from pi_app.questions.formats.typed_lists import paired
from pi_app.questions.spool import Spool

SAMPLE_LINES = 300
_LABEL = re.compile(r"\W{0,3}(?:\d+|[a-z]\d*|[^\W\d]+(?: \w+)?(?=:))[.):]{0,2}", re.IGNORECASE)
_LABELLED = re.compile(r"(?:answer|antwort|lösung|a) ?:|\(?a\)", re.IGNORECASE)
_LETTER_START = re.compile(r"(?:dear|hi|hello|hey|liebe[rs]?|hallo|sehr geehrte)\b", re.IGNORECASE)


class TypedQuiz:
    """A text, grouped into questions. Reading it takes a second pass, as the whole file shows its habits."""

    def __init__(self, lines: Iterable[TextLine]) -> None:
        self._blocks = Spool[Block]()
        self._counts = Counter[str]()
        self._habits = Counter[Habit]()
        self._samples: dict[Habit, list[str]] = {habit: [] for habit in Habit}
        reader = BlockReader()
        for block in reader.read(quiz_lines(self._watched(lines))):
            self._blocks.append(block)
            self._count(block)
        self._counts["loose"] += reader.loose_lines
        self._usual = self._usual_habits()

    @property
    def is_quiz(self) -> bool:
        """Prose has question marks too, and a shopping list numbers."""
        counts = self._counts
        if counts["settled"] > counts["loose"] / 20 or (counts["announced"] and counts["asking"]):
            return True
        if counts["greeting"] and not counts["numbered"]:
            return False
        if counts["loose"] and counts["one_word"] == counts["questions"]:
            return False  # a list with a few things in doubt: "Eggs?"
        if self._usual:
            return counts["loose"] < counts["questions"] / 2 + 2
        # Questions with no certain answers, of which each is to be told.
        return counts["asking"] > max(1, counts["questions"] / 2, counts["loose"]) and (
            counts["numbered"] > 1 or counts["loose"] < 2
        )

    def read(self, progress: Progress) -> Iterator[Entry | Skip]:
        questions, answers = Spool[TypedQuestion](), Spool[ListedAnswer]()
        has_lists = self._counts["listed"] > 0
        for done, block in enumerate(self._blocks):
            progress(done / len(self._blocks))
            if isinstance(block, Skip):
                yield block
            elif isinstance(block, ListedAnswer):
                answers.append(block)
            elif not has_lists:
                yield self._answered(block, None)
            else:
                if answers:
                    yield from self._read_with_list(questions, answers)
                    questions, answers = Spool(), Spool()
                questions.append(block)
        yield from self._read_with_list(questions, answers)

    def _read_with_list(
        self, questions: Spool[TypedQuestion], answers: Spool[ListedAnswer]
    ) -> Iterator[Entry | Skip]:
        for question, answer in paired(questions, answers):
            if answer is None and answers and not is_settled(question):
                yield Skip(Place(question.row), SkipReason.LIST_DOES_NOT_FIT, str(answers[0].row))
            else:
                yield self._answered(question, answer)

    def _answered(self, question: TypedQuestion, from_list: str | None) -> Entry | Skip:
        counts = self._counts
        # Unless most answers repeat their question's number, it may be their own: "3. Mai".
        if _repeats_its_number(question) and counts["repeating"] <= counts["questions"] / 2:
            question = replace(question, is_unclear=question.is_unclear or not is_settled(question))
        letters_point = counts["letters"] > 1 and counts["letters"] > counts["questions"] / 3
        return answered(question, from_list, self._usual, letters_point or counts["pointers"] > 0)

    def _watched(self, lines: Iterable[TextLine]) -> Iterator[TextLine]:
        for line in lines:
            if line.row < 8 and _LETTER_START.match(line.text) and line.text.endswith((",", "!")):
                self._counts["greeting"] += 1
            if stamp := CHAT_STAMP.match(line.text):
                self._counts["messages"] += 1
                line = from_markdown(line.row, line.text[stamp.end() :])
            yield line

    def _count(self, block: Block) -> None:
        counts = self._counts
        if isinstance(block, ListedAnswer):
            counts["listed"] += 1
            counts["announced"] += block.is_announced
            counts["letters"] += is_letter(block.text)
        elif isinstance(block, TypedQuestion):
            counts["questions"] += 1
            counts["numbered"] += block.is_labelled or block.number is not None
            counts["asking"] += is_question(block.text)
            if is_settled(block):
                counts["settled"] += bool(block.text)
                lettered = any(map(is_letter, block.answers))
                counts["pointers" if block.options else "letters"] += lettered
                return
            counts["one_word"] += block.number is None and block.text[:-1].isalpha()
            counts["repeating"] += _repeats_its_number(block)
            on_its_line = "?" in block.text and not block.text.endswith("?")
            counts["loose"] += max(len(block.below) - (not on_its_line), 0)
            for habit, (_question, answer) in unlabelled_answers(block).items():
                self._habits[habit] += 1
                counts["letters"] += is_letter(answer)
                if len(self._samples[habit]) < 50:
                    self._samples[habit].append(answer.casefold())

    def _usual_habits(self) -> set[Habit]:
        counts, habits = self._counts, self._habits
        # Beside labelled or listed answers, what stands in brackets is a hint.
        if counts["announced"] or counts["asking"] < counts["questions"] / 3:
            return set()
        families: list[tuple[Habit, ...]] = [
            (Habit.NEXT_LINE, Habit.NEXT_SENTENCE),
            (Habit.NEXT_PARAGRAPH,),
            (Habit.BRACKETS,),
            (Habit.SAME_LINE,),
        ]
        if counts["messages"] > 1:
            # The next message may be anyone's guess.
            families = [(Habit.BRACKETS,), (Habit.SAME_LINE,)]
        usual = set()
        for family in families:
            count = sum(habits[habit] for habit in family)
            sample = [answer for habit in family for answer in self._samples[habit]]
            # The same words after every question are an instruction.
            if count > max(1, counts["questions"] / 2 - (count > 2) / 2) and (
                len(set(sample)) > 1 or count < 3
            ):
                usual |= set(family)
        if habits[Habit.NEXT_SENTENCE] < habits[Habit.NEXT_LINE]:
            usual.discard(Habit.NEXT_SENTENCE)
        return usual


def _repeats_its_number(question: TypedQuestion) -> bool:
    return any(line.kind is LineKind.NUMBERED for line in question.below)


def typed_quiz_in(lines: Sequence[str], progress: Progress) -> TypedQuiz | None:
    """None if the text is a table, or no quiz at all."""
    if is_table(lines):
        return None

    def text_lines() -> Iterator[TextLine]:
        for row, line in enumerate(lines, 1):
            if not row % 100:
                progress(row / len(lines))
            yield from_markdown(row, line)

    quiz = TypedQuiz(text_lines())
    return quiz if quiz.is_quiz else None


def read_typed(lines: Sequence[str], progress: Progress) -> Iterator[Entry | Skip] | None:
    quiz = typed_quiz_in(lines, stage(progress, 0, 0.7))
    return quiz.read(stage(progress, 0.7, 1)) if quiz else None


def has_quiz_labels(start: str) -> bool:
    """Whether the top of a text has numbered questions or labelled answers, which flash cards lack."""
    lines = (from_markdown(row, line) for row, line in enumerate(start.splitlines(), 1))
    labelled = sum(
        line.kind in (LineKind.ANSWER, LineKind.QUESTION)
        or (line.kind is LineKind.NUMBERED and "?" in line.text)
        for line in quiz_lines(lines)
    )
    return labelled > max(1, start.count("?") / 2)


def is_table(lines: Iterable[str]) -> bool:
    """Whether its top has a header, or most rows fall into cells where a sentence would not."""
    sample = [line[:LONGEST_LINE] for line in islice(filter(str.strip, lines), SAMPLE_LINES)]
    sample = [CHAT_STAMP.sub("", line) for line in sample]
    if sample and sample[0].lstrip('"').lower().startswith("sep="):
        return True
    for separator in "\t;,|":
        try:
            rows = [row for row in csv.reader(sample, delimiter=separator) if any(row)]
        except csv.Error:
            continue
        cells = [[cell.strip() for cell in row] for row in rows]
        if any(len(row) > 1 and is_header(row) and not _is_typed_row(row) for row in cells[:50]):
            return True
        split = [row for row in rows if _falls_into_cells(row, separator)]
        asking = [row for row in rows if any("?" in cell for cell in row)]
        asking_split = sum(any("?" in cell for cell in row) for row in split)
        if asking_split > len(asking) / 2 and len(split) >= len(rows) / 3:
            return True
        if len(split) > 0.7 * len(rows):
            return True
    return False


def _is_typed_row(cells: list[str]) -> bool:
    return any(_LABELLED.match(cell) and _LABELLED.sub("", cell).strip() for cell in cells[1:2])


def _falls_into_cells(row: list[str], separator: str) -> bool:
    cells = [cell.strip() for cell in row if cell.strip()]
    if separator == "\t" and len(cells) > 1 and _LABEL.fullmatch(cells[0]):
        # As a word processor sets off a number or a letter.
        cells = cells[1:]
    if len(cells) < 2 or (_is_typed_row(cells) and (len(cells) == 2 or ":" in cells[-1][:10])):
        return False
    asking = next((index for index, cell in enumerate(cells) if "?" in cell), None)
    if separator in "\t|":
        return True
    tight = not any(cell.startswith(" ") for cell in row[1:])
    if asking is None:
        return tight or not re.match(r"\W*(?:\w{1,3}[.)]|[\w ]{1,20}:)", cells[0])
    cell = cells[asking].rstrip("\"'”“ ")
    if asking < len(cells) - 1:
        within_brackets = cell.count("(") > cell.count(")")
        in_a_number = cell[-1].isdecimal() and cells[asking + 1][:3].isdecimal()
        return cell.endswith(("?", ".", ")", "!", ":")) or (tight and not within_brackets and not in_a_number)
    return cell.endswith("?") and (tight or cell[0].isupper())
