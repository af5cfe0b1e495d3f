"""Lists of terms and definitions, as Quizlet exports them: with any two separators, and no quoting."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise
from typing import NamedTuple

from pi_app.progress import Progress, no_progress
from pi_app.questions.findings import (
    NO_CHOICE,
    ColumnChoice,
    Entry,
    Finding,
    ImportRefused,
    Place,
    Refusal,
    Remark,
    RemarkKind,
    Skip,
    SkipReason,
    listed,
)
from pi_app.questions.formats.choice import column_name, sample_of
from pi_app.questions.formats.delimited import SEPARATORS, read_delimited
from pi_app.questions.formats.headers import is_header
from pi_app.questions.formats.sides import chosen_sides
from pi_app.questions.formats.typed_lines import CHAT_STAMP
from pi_app.questions.lines import START_LENGTH
from pi_app.questions.spool import Spool

FEWEST_CARDS = 3
# Far more than a question and its answer may have, so a card that is cut is never asked.
LONGEST_CARD = 20_000
_SIGNS = re.compile(r""" ?(?:[^\w\s.?!¿¡"'„“”‘’«»()]|_){1,20} ?""")
# Parts of sentences, sums and addresses.
_NO_SEPARATOR = re.compile(r", |; | ?[/@&%$€£°+×*\[\]{}<] ?|://")
_TABLE_SIGN = re.compile(r"\t|[,;|](?![ \d])|\D[,;|]\d|[?=] ?[,;|]")
_RETURNS = re.compile(r"\r\n?")
_HEADING = re.compile(r"terms?|words?|begriffe?|wort|definition(?:s|en)?|meaning|bedeutung", re.IGNORECASE)
# These head many a list, but could be cards too.
_SUBJECT = re.compile(
    r"english|german|french|spanish|italian|latin|dutch|polish|portuguese|deutsch|englisch|französisch"
    r"|spanisch|italienisch|latein(?:isch)?|niederländisch|polnisch|portugiesisch|français|español|italiano"
    r"|country|state|capital(?: city)?|(?:bundes)?land|(?:landes)?hauptstadt|word|wort|vokabel"
    r"|translation|übersetzung|meaning|bedeutung|singular|plural|element|symbol",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r"\d[\d.,/]* ?(?:x|k?g|m?l|lbs?|oz|liter|litres?|pints?|packs?|tins?|cans?|bottles?|bags?"
    r"|stück|stk|packung(?:en)?|dosen?|flaschen?|becher|bund)\.?",
    re.IGNORECASE,
)


class CardSeparators(NamedTuple):
    """What stands between two cards, and between a card's two sides."""

    cards: str
    sides: str

    def split(self, card: str) -> list[str]:
        # A comma or a semicolon before a space belongs to the sentence.
        sides = re.split(f"{self.sides}(?! )", card) if self.sides in ",;" else card.split(self.sides)
        sides = [side.strip() for side in sides]
        return sides if any(sides[2:]) else sides[:2]


def card_separators(start: str) -> CardSeparators | None:
    """None for prose, and for a table that has a header or shows by itself which column asks."""
    text = _RETURNS.sub("\n", start)
    is_cut = len(start) >= START_LENGTH
    lines = text.splitlines(keepends=True)[: -1 if is_cut else None]
    if any(
        is_header(line.strip().split(sign)) for line in lines[:3] if len(line) < 300 for sign in SEPARATORS
    ):
        return None
    if sum(bool(CHAT_STAMP.match(line)) for line in lines) > 1:
        return None
    runs = Counter(run for run in _SIGNS.findall(text) if not _NO_SEPARATOR.fullmatch(run))
    signs = list(dict.fromkeys(["\t", ",", ";", *(run for run, _count in runs.most_common(5))]))
    fits = {
        separators: _fit(text, separators, is_cut)
        for cards in ("\n", "\n\n", *signs[2:])
        for sides in signs
        if sides in text and (separators := CardSeparators(cards, sides)).cards.strip(" ") != sides.strip(" ")
    }
    best = max(fits, key=fits.__getitem__, default=None)
    if best is None or not fits[best]:
        return None
    if best.cards.isspace() and best.sides.strip(" ") in SEPARATORS and _is_a_table(lines, best.sides):
        return None
    return best


def _fit(text: str, separators: CardSeparators, is_cut: bool) -> float:
    """The share of the cards that have two sides, or 0 if they do not look like cards."""
    cards = [card.strip(" \n") for card in text.split(separators.cards)[: -1 if is_cut else None]]
    cards = [card for card in cards if card.strip()]
    pairs = [sides for sides in map(separators.split, cards) if len(sides) == 2 and all(sides)]
    if len(pairs) < max(FEWEST_CARDS, 0.75 * len(cards)):
        return 0
    # Signs that crowd into one line, such as a header's underscores, divide nothing else.
    if sum(len(term) + len(definition) for term, definition in pairs) < len(re.sub(r"\W", "", text)) / 2:
        return 0
    terms, definitions = zip(*pairs, strict=True)

    def most(found: Iterable[object]) -> bool:
        return sum(map(bool, found)) > len(pairs) / 2

    # "Q:" and "Answer 3:" are labels, and "3 -" is a question's number.
    labels = Counter(re.sub(r"\d+$", "", term) for term in terms if term[0].isalpha())
    if most(count > 1 for count in map(labels.__getitem__, labels.elements())):
        return 0
    if most("?" in definition and "?" not in term for term, definition in pairs):
        return 0
    # Single letters point at options, or label them.
    if any(most(re.fullmatch("[A-Fa-f]", side) for side in column) for column in (terms, definitions)):
        return 0
    if most("\n" in card for card in cards):
        return 0
    if separators.sides not in SEPARATORS:
        if most(_TABLE_SIGN.search(term) or _TABLE_SIGN.search(definition) for term, definition in pairs):
            return 0
        if most(
            term[-1].isdecimal() and definition[0].isdecimal() and "-" in separators.sides
            for term, definition in pairs
        ):
            return 0
    # Names with ages or prices, or a shopping list. "1 kg - 1000 g" is a card.
    if (separators.sides in ",;" and most(definition.isdecimal() for definition in definitions)) or most(
        _AMOUNT.fullmatch(amount) and not re.search(r"[\d?]", term) for term, amount in pairs
    ):
        return 0
    if separators.sides == "-" and most(" " in term and "?" not in term for term in terms):
        return 0
    could_be_prose = separators.cards.isspace() and separators.sides.strip(" ") in set("-–—,;:")
    if could_be_prose and most(term.count(" ") > 3 and "?" not in term for term in terms):
        return 0
    return len(pairs) / len(cards)


def _is_a_table(lines: list[str], sides: str) -> bool:
    unasked = sum("?" in line for line in lines) < 0.3 * len(lines)
    if unasked and sides == "," and any(", " in line and '"' not in line for line in lines):
        # As a table, its definitions would be cut at their own commas.
        return False
    try:
        list(read_delimited(Spool(lines), no_progress, NO_CHOICE))
    except ImportRefused as refusal:
        return not (unasked and refusal.reason in (Refusal.UNKNOWN_FORMAT, Refusal.COLUMNS_UNCLEAR))
    return True


def read_quizlet(
    pieces: Sequence[str], separators: CardSeparators, progress: Progress, columns: ColumnChoice
) -> Iterator[Finding]:
    cards = (
        (Place(number), list(map(_unquoted, separators.split(card))))
        for number, card in enumerate(_cards(pieces, separators.cards, progress), 1)
        if card.strip()
    )
    top = list(islice(cards, 50))
    first = top[0][1]
    header = top.pop(0)[1] if is_header(first) or all(map(_HEADING.fullmatch, first)) else []
    named = [card for card in top if len(card[1]) == 2][:2]
    if not header and [all(map(_SUBJECT.fullmatch, sides)) for _place, sides in named] == [True, False]:
        top.remove(named[0])
        place, header = named[0]
        yield Skip(place, SkipReason.HEADING, listed(header))
    sample = sample_of(header, (sides for _place, sides in top if len(sides) == 2))
    question, answer = chosen_sides(sample, columns)
    yield replace(sample, question=question, answer=answer)
    if not header and columns == NO_CHOICE:
        yield Remark(RemarkKind.NO_HEADER, f"{column_name(question)} {column_name(answer)}")
    for (place, sides), (_next, following) in pairwise(chain(top, cards, [(Place(0), [])])):
        # A piece with one side is most likely the rest of this definition, which had the separator in it.
        if len(sides) != 2 or len(following) == 1:
            yield Skip(place, SkipReason.CARD_UNCLEAR)
        else:
            yield Entry(place, sides[question], sides[answer])


def _cards(pieces: Sequence[str], separator: str, progress: Progress) -> Iterator[str]:
    rest, after_return = "", False
    for done, piece in enumerate(pieces):
        text = _RETURNS.sub("\n", piece.removeprefix("\n") if after_return else piece)
        after_return = piece.endswith("\r")
        *cards, rest = (rest + text).split(separator)
        if len(rest) > 2 * LONGEST_CARD:
            rest = rest[:LONGEST_CARD] + rest[-LONGEST_CARD:]
        progress(done / len(pieces))
        yield from cards
    yield rest


def _unquoted(side: str) -> str:
    """A list that has been through a spreadsheet has quotes after all."""
    inner = side[1:-1]
    is_quoted = len(side) > 2 and side[0] == side[-1] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if is_quoted else side
