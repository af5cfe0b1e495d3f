"""One touch card: its name, and its photo or picture."""

from bottle import abort

from pi_app.decks.touch_ideas import touch_ideas
from pi_app.family.touch_sets import LONGEST_TOUCH_NAME, PLAIN_PICTURE, OwnCard, new_key
from pi_app.language import _
from pi_app.lettering.emoji import emoji_file
from pi_app.phone.media import MEDIA_MEGABYTES
from pi_app.phone.names import checked_name
from pi_app.phone.pages import Declined, Reply, page, typed
from pi_app.phone.section import Loan, Routes
from pi_app.phone.touch.opened import START, ListedCard, OpenedSet
from pi_app.questions.converter.process import PORTRAIT
from pi_app.questions.quiz_editing import digest_of

_NEW, _CARD = f"{START}/<set_key>/new", f"{START}/<set_key>/cards/<key>"


class TouchCardPages:
    """The handlers for a card's form. Each checks before a photo is converted, and again afterwards."""

    def __init__(self, routes: Routes, loan: Loan) -> None:
        self._loan = loan
        routes.get(_NEW)(self._blank_form)
        routes.post(_NEW, megabytes=MEDIA_MEGABYTES)(self._add)
        routes.get(_CARD)(self._form)
        routes.post(_CARD, megabytes=MEDIA_MEGABYTES)(self._change)
        routes.post(f"{_CARD}/no-photo")(self._take_photo_off)
        routes.get(f"{_CARD}/remove")(self._ask_before_removing)
        routes.post(f"{_CARD}/remove")(self._remove)

    def _blank_form(self, set_key: str) -> Reply:
        opened = OpenedSet.to_change(self._loan, set_key)
        return _form_page(opened, f"{opened.path}/new", None, PLAIN_PICTURE)

    def _form(self, set_key: str, key: str) -> Reply:
        opened = self._holding(set_key, key)
        if not (own := opened.sets.find_card(key)):
            return self._ask_before_removing(set_key, key)
        return _form_page(opened, _path(opened, key), opened.card(key), "" if own.photo else own.emoji)

    def _add(self, set_key: str) -> Reply:
        name, emoji = checked_name(typed("name"), LONGEST_TOUCH_NAME), _new_emoji() or PLAIN_PICTURE
        # The same form with the same name is the same card, however often it is sent.
        key = digest_of((typed("id") or new_key(), name))
        OpenedSet.to_change(self._loan, set_key).refuse_twin(name, but=key)
        with self._loan.media.taken(photo=PORTRAIT) as files:
            opened = OpenedSet.to_change(self._loan, set_key)
            opened.refuse_twin(name, but=key)
            if key not in opened.keys:
                opened.sets.add_card(set_key, OwnCard(key, name, emoji, files["photo"]))
            elif files["photo"]:
                opened.sets.set_photo(key, files["photo"])
        return opened.saved(_("{name} is saved.").format(name=name))

    def _change(self, set_key: str, key: str) -> Reply:
        """Only what differs from how the form began, as the table may have changed the rest."""
        emoji = _new_emoji()
        self._new_name(self._holding(set_key, key), key)
        with self._loan.media.taken(photo=PORTRAIT) as files:
            opened = self._holding(set_key, key)
            if name := self._new_name(opened, key):
                opened.sets.rename_card(key, name)
            if emoji:
                opened.sets.set_emoji(key, emoji)
            if files["photo"]:
                opened.sets.set_photo(key, files["photo"])
        if emoji:
            self._loan.store.media.sweep()
        return opened.saved(_("{name} is saved.").format(name=opened.card(key).name))

    def _take_photo_off(self, set_key: str, key: str) -> Reply:
        opened = self._holding(set_key, key)
        opened.sets.set_photo(key, "")
        self._loan.store.media.sweep()
        news = _("{name} has no photo now.").format(name=opened.card(key).name)
        return opened.saved(news, _path(opened, key))

    def _ask_before_removing(self, set_key: str, key: str) -> Reply:
        opened = self._holding(set_key, key)
        card = opened.card(key)
        return page(
            "touch_card_removal",
            card.name,
            back=opened.path,
            opened=opened,
            card=card,
            is_lost=card.is_own and len(opened.sets.sets_with(key)) == 1,
        )

    def _remove(self, set_key: str, key: str) -> Reply:
        opened = self._holding(set_key, key)
        opened.sets.take_out(set_key, key)
        self._loan.store.media.sweep()
        return opened.saved(_("{name} has been removed.").format(name=opened.card(key).name))

    def _holding(self, set_key: str, key: str) -> OpenedSet:
        opened = OpenedSet.to_change(self._loan, set_key)
        return opened if key in opened.keys else abort(404)

    def _new_name(self, opened: OpenedSet, key: str) -> str:
        """Empty if it is to stay. It must be the only one in every set that holds the card."""
        if not opened.sets.find_card(key):
            abort(404)
        if typed("name") == typed("was-name"):
            return ""
        name = checked_name(typed("name"), LONGEST_TOUCH_NAME)
        for each in opened.sets.sets_with(key):
            OpenedSet(self._loan, each.key, opened.sets).refuse_twin(name, but=key)
        return name


def _path(opened: OpenedSet, key: str) -> str:
    return f"{opened.path}/cards/{key}"


def _new_emoji() -> str:
    """Empty if the picture is to stay. One that is typed goes before one that is ticked."""
    emoji = typed("own-emoji") or typed("emoji")
    if emoji and not emoji_file(emoji):
        raise Declined(_("The table has no picture for that. Type one emoji, or none."), field="own-emoji")
    return "" if emoji == typed("was-emoji") else emoji


def _form_page(opened: OpenedSet, action: str, card: ListedCard | None, emoji: str) -> Reply:
    pictures = {PLAIN_PICTURE: _("Hand")} | {idea.emoji: idea.name for idea in touch_ideas()}
    return page(
        "touch_card",
        card.name if card else _("New card"),
        back=opened.path,
        action=action,
        card=card,
        new_id=new_key(),
        emoji=emoji,
        pictures=({emoji: emoji} if emoji else {}) | pictures,
        longest=LONGEST_TOUCH_NAME,
        megabytes=MEDIA_MEGABYTES,
    )
