"""What the page says about a backup file: what is in it, why it is refused, and how its restore stands."""

from datetime import datetime

from pi_app.backup import layout
from pi_app.backup.layout import CARD_FILES, BackupRefused, Objection
from pi_app.decks.files import find_file
from pi_app.family.roster import Roster
from pi_app.family.touch_sets import TouchSets
from pi_app.language import N_, _
from pi_app.storage.restore_folder import RestoreEnding, Waiting
from pi_app.storage.store import Store
from pi_app.views.words.backup import describe_ending
from pi_app.views.words.excerpt import excerpt
from pi_app.views.words.people import badge_of

_LONGEST_DETAIL = 80
_OBJECTIONS = {
    Objection.NOT_OURS: N_(
        "This is not a backup of Topia Table. Choose the zip file that “Download a backup” gave you."
    ),
    Objection.CUT_SHORT: N_("The file is not complete: its end is missing. Download or copy it again."),
    Objection.DAMAGED: N_(
        "The backup is damaged: “{detail}” is missing or has been changed. Use another copy."
    ),
    Objection.NEWER: N_("This backup is from a newer version of Topia Table. Update this table first."),
    Objection.TOO_BIG: N_(
        "Unzipped, this file is too large, or has too many parts. The limit is {megabytes} MB."
    ),
    Objection.LEADS_ELSEWHERE: N_(
        "This file names places outside its own folder, which no backup does. Use another copy."
    ),
    Objection.SEVERAL: N_("This file holds several backups. Send only one."),
    Objection.PACKED_ODDLY: N_(
        "This zip file has a password, or is packed in a way that the table can't read. Zip it again plainly."
    ),
    Objection.NO_ROOM: N_("The table's disk has no room for this backup. Free {detail} MB on it."),
    Objection.DISK_FAULT: N_("The table could not write to its disk. Check its card."),
    Objection.BUSY: N_("Another restore is under way. Wait until it has ended."),
    Objection.SUPERSEDED: N_("This is no longer the file that was checked. Send it again."),
}
_WAITING = {
    Waiting.TABLE: N_("The table is running, and will take the backup up in a moment. Look at its screen."),
    Waiting.ANSWER: N_("A game is being played. The table is asking whether to restore the backup now."),
    Waiting.END_OF_GAME: N_("The table will restore the backup once the players have left their game."),
    Waiting.DISK: N_("The backup is being restored. Leave the table switched on."),
}


def describe_refusal(refusal: BackupRefused) -> str:
    if refusal.objection is Objection.NO_ROOM and not refusal.detail:
        return describe_ending(RestoreEnding.NO_ROOM)
    words = _(_OBJECTIONS[refusal.objection]).format(
        detail=excerpt(refusal.detail, _LONGEST_DETAIL), megabytes=layout.UNZIPPED_MEGABYTES
    )
    return f"{words} {_('Nothing was changed.')}"


def describe_waiting(waiting: Waiting, table_runs: bool) -> str:
    if table_runs or waiting is Waiting.DISK:
        return _(_WAITING[waiting])
    return _("The table was closed before it took the backup up. It will restore it at its next start.")


def counts_in(store: Store) -> dict[str, int]:
    """By their labels. No quiz is named, as it may be a surprise."""
    assert store.folder and store.media.folder
    editions = store.packs.editions()
    return {
        _("People"): len(Roster(store.documents).people),
        _("Games played"): store.games.count_results(),
        _("Unfinished games"): len(store.games.unfinished()),
        _("Written quizzes"): sum(not quiz.deleted for quiz in store.quizzes.all().values()),
        _("Imported questions"): sum(sum(edition.sizes.values()) for edition in editions),
        _("Own touch cards"): len(TouchSets(store.documents).cards),
        _("Photos and sounds"): sum(1 for _file in store.media.folder.glob("*")),
        _("Card files"): sum(find_file(store.folder, name) is not None for name in CARD_FILES),
    }


def names_in(store: Store) -> str:
    return ", ".join(badge_of(person).name for person in Roster(store.documents).people)


def date_in_words(when: datetime | str) -> str:
    """Empty for a text that is no date."""
    try:
        when = datetime.fromisoformat(when) if isinstance(when, str) else when
    except ValueError:
        return ""
    return _("{year}-{month:02}-{day:02} at {hour:02}:{minute:02}").format(
        year=when.year, month=when.month, day=when.day, hour=when.hour, minute=when.minute
    )
