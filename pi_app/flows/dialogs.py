"""Small screens that other flows open: a question, a message, a few pages to leaf through."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.flows.requests import Close, Request
from pi_app.language import _, pgettext
from pi_app.views.general import Message


def numbered(title: str, page: int, pages: int) -> str:
    return _("{title} ({page} of {pages})").format(title=title, page=page, pages=pages)


class Confirm(Flow):
    """A question before something hard to take back. The cursor starts on the harmless answer."""

    def __init__(
        self,
        name: str,
        title: str,
        message: Message | Callable[[], Message],
        yes: str,
        run: Callable[[], Sequence[Request] | None],
    ) -> None:
        super().__init__()
        self._name, self._title, self._message, self._yes, self._confirmed = name, title, message, yes, run

    def page(self, now: float) -> Page:
        yes = Action("yes", self._yes, lambda: self.ask(Close(), *(self._confirmed() or ())))
        page = partial(Page, self._name, self._title, choices=[self.back(), yes])
        return (
            page(self._message(), refresh_at=now + 0.25) if callable(self._message) else page(self._message)
        )


class Tell(Flow):
    """A message with only an OK."""

    def __init__(self, name: str, title: str, message: Message) -> None:
        super().__init__()
        self._name, self._title, self._message = name, title, message

    def page(self, now: float) -> Page:
        return Page(self._name, self._title, self._message, green=Action("ok", _("OK"), self.back().run))


class Leaflet(Flow):
    """Pages to leaf through."""

    def __init__(self, pages: Sequence[Page]) -> None:
        super().__init__()
        self._pages = pages
        self._index = 0

    @classmethod
    def of_texts(cls, name: str, title: str, emoji: str, texts: Sequence[str]) -> "Leaflet":
        return cls([Page(name, title, Message(emoji, text)) for text in texts])

    def page(self, now: float) -> Page:
        page, number, last = self._pages[self._index], self._index + 1, len(self._pages)
        forward = Action("next", pgettext("cursor", "Next"), partial(self._turn, 1))
        return replace(
            page,
            title=numbered(page.title, number, last) if last > 1 else page.title,
            green=forward if number < last else Action("done", _("Done"), self.back().run),
            red=Action("previous", _("Previous"), partial(self._turn, -1)) if number > 1 else None,
            white=forward if number < last else None,
        )

    def _turn(self, pages: int) -> None:
        self._index += pages
