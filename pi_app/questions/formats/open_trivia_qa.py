"""OpenTriviaQA's text: "#Q question", "^ answer", then options as "A option"."""

import re
from collections.abc import Iterator, Sequence

from pi_app.progress import Progress
from pi_app.questions.findings import Entry, Finding, Place, Skip, SkipReason, listed
from pi_app.questions.text import tidy, without_entities

# In characters. What has come by then is too long for any question already.
LONGEST_BLOCK = 50_000
_QUESTION = re.compile(r"\s*#Q(?:\s+|$)")
_OPTION = re.compile(r"[A-Z](?:\s+|$)")
_SIGNS = re.compile(r"(?:^|[\r\n])[ \t]*#Q\s.*?[\r\n][ \t]*\^", re.DOTALL)

Line = tuple[int, str]


def is_open_trivia_qa(content: str) -> bool:
    return bool(_SIGNS.search(content[:4000]))


def read_open_trivia_qa(lines: Sequence[str], name: str, progress: Progress) -> Iterator[Finding]:
    """The file's name is the category of all its questions."""
    block: list[Line] = []
    size, marks, count = 0, 0, len(lines)
    for number, line in enumerate(lines, 1):
        progress(number / count)
        if _QUESTION.match(line):
            yield from _read_block(block, name)
            block, size, marks = [], 0, 0
        if not (line := without_entities(line.strip())):
            continue
        is_mark = line.startswith("^")
        marks += is_mark
        if marks > 1:
            # An answer that has lost its question.
            if is_mark and _QUESTION.match(block[0][1]):
                yield Skip(Place(number), SkipReason.NO_QUESTION)
        elif is_mark or size < LONGEST_BLOCK:
            block.append((number, line))
            size += len(line)
    yield from _read_block(block, name)


def _read_block(block: list[Line], category: str) -> Iterator[Entry | Skip]:
    if not block:
        return
    place, lines = Place(block[0][0]), [line for _, line in block]
    marks = [index for index, line in enumerate(lines) if line.startswith("^")]
    if not _QUESTION.match(lines[0]):
        yield Skip(place, SkipReason.NO_QUESTION)
        return
    if not marks:
        yield Skip(place, SkipReason.NO_ANSWER)
        return
    # A question may run over several lines, and one of them may well begin with "A ".
    question = " ".join([lines[0].removeprefix("#Q"), *lines[1 : marks[0]]])
    answer, options = lines[marks[0]][1:], list[str]()
    for index in range(marks[0] + 1, len(lines)):
        if _OPTION.match(lines[index]):
            options.append(lines[index][1:])
        elif block[index][0] > block[index - 1][0] + 1:
            break  # After an empty line: no longer this question.
        elif options:
            options[-1] += f" {lines[index]}"
        else:
            answer += f" {lines[index]}"
    spellings = {tidy(option).casefold(): option for option in options}
    if tidy(answer) and options and tidy(answer).casefold() not in spellings:
        yield Skip(place, SkipReason.ANSWER_NOT_AN_OPTION, listed([tidy(answer)]))
    else:
        exact = answer if answer in options else spellings.get(tidy(answer).casefold(), answer)
        yield Entry(place, question, exact, tuple(options), category=category)
