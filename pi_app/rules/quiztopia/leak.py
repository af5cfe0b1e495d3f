"""What Data Leak gives away."""

import re
import unicodedata

BLANK = "_"
_ENGLISH_ARTICLE = re.compile(r"(an?|the) (?=\w\w)", re.IGNORECASE)
_GERMAN_ARTICLE = re.compile(r"(der|die|das|eine?) (?=\w\w)", re.IGNORECASE)
_GERMAN_QUESTION = re.compile(
    r"\b(wie|wer|wen|wo(mit|her|hin|für)?|welche[mnrs]?|ist|sind|heißt|nennt|eine?)\b", re.I
)
_WORKS = (
    "film|movie|book|novel|story|tale|poem|play|opera|operetta|ballet|musical|song|album|series|show|sitcom|"
    "cartoon|painting|picture|mural|fresco|sculpture|video game|comedy|tragedy|epic|concertos?|"
    "buch|roman|märchen|gedicht|stück|oper|ballett|lied|serie|gemälde|titel"
)
_ASKS_FOR_A_TITLE = re.compile(
    rf"\b(which|welche[mnrs]?|heißt|name of)( (?!in\b|of\b|from\b|aus\b|im\b)[\w'’-]+){{0,4}} ({_WORKS})\b"
    r"|\b(title|titel)\b",
    re.I,
)


def leak_pattern(question: str, answer: str) -> str:
    """The first letter or digit, and a blank for each other one: "New York" gives "N__ ____"."""
    pattern = _loose_article(question, answer)
    letters = 0
    for character in unicodedata.normalize("NFC", answer.removeprefix(pattern)):
        if character.isalnum():
            letters += 1
            pattern += character if letters == 1 else BLANK
        # An accent or vowel sign belongs to the letter before it, and is hidden with it.
        elif letters <= 1 or not unicodedata.category(character).startswith("M"):
            pattern += character
    return pattern


def _loose_article(question: str, answer: str) -> str:
    """A leading article that is no part of a title: the first letter of "An octopus" would be no help."""
    # In an English question, "Die Hard" and "Das Boot" are names.
    articles = _GERMAN_ARTICLE if _GERMAN_QUESTION.search(question) else _ENGLISH_ARTICLE
    if not (article := articles.match(answer)):
        return ""
    return "" if _ASKS_FOR_A_TITLE.search(question) and not answer[article.end()].islower() else article[0]
