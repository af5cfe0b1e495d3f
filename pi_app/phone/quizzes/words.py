"""Says in plain words how a written question will be played and shown."""

from dataclasses import replace

from pi_app.language import _, decimal
from pi_app.questions.bank import Bank
from pi_app.questions.findings import MediaKind
from pi_app.questions.pointing import pointed_at
from pi_app.questions.quizzes import as_played
from pi_app.rules.question import NumberScale
from pi_app.rules.ways import Way, way_for
from pi_app.storage.written_quizzes import WrittenQuestion
from pi_app.views.words.pages import race_pages


def how_played(written: WrittenQuestion) -> str:
    question = as_played(written)
    way = way_for(question)
    if question.scale:
        words = _("Closest wins: everyone stops a marker on a scale from {lowest} to {highest}.")
        return _with_ends(words, question.scale)
    if way is Way.WHEEL:
        words = _("Stop the wheel: {count} answers light up in turn. Buzz on the right one.")
        return words.format(count=len(question.wrong_answers) + 1)
    if way is Way.FASTEST:
        return _("Fastest finger: the first to buzz answers aloud.")
    if question.picture:
        return _("Picture: it comes slowly into focus, and the first to buzz answers aloud.")
    return _("Sound: it plays, and the first to buzz answers aloud.")


def how_paged(written: WrittenQuestion) -> str:
    """Nothing, for a question that is always shown whole."""
    question = as_played(written)
    shared = bool(question.scale or question.wrong_answers)
    usual, large = (len(race_pages(question.text, shared, each)) for each in (False, True))
    if usual > 1:
        words = _(
            "The television shows this long question in {count} pages, one after another. This is the first."
        )
        return words.format(count=usual)
    words = _("In large print, the television shows this question in {count} pages, one after another.")
    return words.format(count=large) if large > 1 else ""


def could_have_a_scale(written: WrittenQuestion) -> bool:
    return as_played(replace(written, aloud=False)).scale is not None


def warning_about(written: WrittenQuestion, bank: Bank) -> str:
    """It is no reason to refuse the question: the photo may come later, or the thing be in the room."""
    if written.picture and not bank.picture(written.picture):
        return _("Its photo is missing. Add it again.")
    if written.sound and not bank.sound(written.sound):
        return _("Its sound is missing. Add it again.")
    wanted = None if written.picture or written.sound else pointed_at(written.text)
    if wanted is MediaKind.PICTURE:
        return _("It seems to need a photo, but has none.")
    return _("It seems to need a sound, but has none.") if wanted else ""


def describe_screen(written: WrittenQuestion, revealed: bool) -> str:
    """The text that stands in for a picture of the television."""
    parts = [_("The television shows the question: {text}").format(text=written.text)]
    if written.picture:
        parts.append(_("Your photo is shown with it."))
    if revealed:
        parts += [_("The answer is shown: {answer}.").format(answer=written.answer), written.note]
    elif scale := as_played(written).scale:
        parts.append(_with_ends(_("The scale runs from {lowest} to {highest}."), scale))
    elif written.wrong_answers:
        answers = ", ".join(sorted((written.answer, *written.wrong_answers)))
        parts.append(_("The answers on offer: {answers}.").format(answers=answers))
    return " ".join(filter(None, parts))


def _with_ends(words: str, scale: NumberScale) -> str:
    lowest, highest = (
        decimal(end, len(f"{end:f}".partition(".")[2].rstrip("0"))) for end in (scale.lowest, scale.highest)
    )
    return words.format(lowest=lowest, highest=f"{highest} {scale.unit}".strip())
