"""Tidies a cell's text, and undoes the escapes that files wrap it in."""

import ast
import hashlib
import html
import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import unquote_plus

from pi_app.rules.question import Question

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")
_MAY_NEED_MENDING = re.compile("[ÃÂ\u00ad\u0180-\U0010ffff]")
_READ_AS_WINDOWS = re.compile("[ÃÂ][^\x00-\x7f]|â€")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_PERCENT_ENCODED = re.compile(r"(?:[A-Za-z0-9_.~*'()!+-]|%[0-9A-Fa-f]{2})*+")
_ENCODED_SPACE = re.compile(r"%20|[A-Za-z]\+[A-Za-z]{2,}(?:\+|%3F)")
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")
_EMPHASIS = re.compile(r"<(b|i|u|p|em|strong|div)>(.{1,999})</\1>(?:&nbsp;|<br ?/?>| )*|\*\*([^*]+)\*\*")
# Signs that fonts tend to lack, and that have a plain twin.
_TWINS = {"\u2010": "-", "\u2011": "-", "℃": "°C", "℉": "°F", "㎡": "m²"}
_HAS_A_TWIN = re.compile(f"[{''.join(_TWINS)}]")
# How a script that turns JSON into CSV writes a list.
_PYTHON_LIST = re.compile(r"""\[(?:(?:'[^'\\]*'|"[^"\\]*")(?:, ?)?){1,20}\]""")
_BAR = re.compile(r"(?<!\\)\|")


def tidy(text: str) -> str:
    """One line, with single spaces and composed accents."""
    # Most text with accents needs no mending, and one search is quicker than four.
    if not text.isascii() and _MAY_NEED_MENDING.search(text):
        if _READ_AS_WINDOWS.search(text):
            # UTF-8 that a spreadsheet once opened as Windows text, and saved like that.
            with suppress(UnicodeError):
                text = b"".join(_windows_byte(character) for character in text).decode()
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
        text = _HAS_A_TWIN.sub(lambda sign: _TWINS[sign[0]], text)
    return " ".join(text.rstrip("\x00").split())


def without_emphasis(question: str) -> str:
    """Takes off markup around the whole of it. Markup within may be what the question is about."""
    while match := _EMPHASIS.fullmatch(question):
        question = (match[2] or match[3]).strip()
    return question


def fingerprint(question: str, answer: str, picture: str = "", sound: str = "") -> int:
    """The same for the same question, answer and media, in any case. Stored, so it must never change."""
    media = _INVISIBLE.sub("", f"\n{picture}\n{sound}") if picture or sound else ""
    key = f"{question}\n{answer}{media}".casefold().encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest()) >> 1


def fingerprint_of(question: Question) -> int:
    return fingerprint(question.text, question.answer, question.picture, question.sound)


def without_entities(text: str) -> str:
    # html.unescape alone would also rewrite "R&D&copy", which has no semicolon.
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text) if "&" in text else text


def is_percent_encoded(text: str) -> bool:
    return " " not in text and bool(_ENCODED_SPACE.search(text) and _PERCENT_ENCODED.fullmatch(text))


def without_percent_encoding(text: str) -> str:
    return unquote_plus(text)


def guarded(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for a formula."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def unguarded(text: str) -> str:
    if not text.startswith(("'", "=")):
        return text
    if text.startswith("'") and _LIKE_A_FORMULA.match(text):
        return text[1:]
    # The other way of keeping a cell as text: ="007".
    return text[2:-1] if text.startswith('="') and text.endswith('"') and text.count('"') == 2 else text


def join_list(values: Iterable[str]) -> str:
    return " | ".join(value.replace("|", "\\|") for value in values)


def split_list(cell: str, or_else: str = "") -> list[str]:
    """Splits at bars; if there are none, at the first of the characters `or_else` that occurs."""
    if cell.startswith('["'):
        with suppress(ValueError, RecursionError):
            return [str(value) for value in json.loads(cell)]
    if _PYTHON_LIST.fullmatch(cell):
        with suppress(ValueError, SyntaxError):
            return list(ast.literal_eval(cell))
    separator = None if "|" in cell else next((sign for sign in or_else if sign in cell), None)
    parts = cell.split(separator) if separator else _BAR.split(cell)
    return [part.strip().replace("\\|", "|") for part in parts if part.strip()]


def _windows_byte(character: str) -> bytes:
    return character.encode("latin-1" if character <= "\xff" else "windows-1252")
