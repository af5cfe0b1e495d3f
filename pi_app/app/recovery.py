"""What the table does about an error that nobody foresaw."""

import logging
from collections.abc import Callable
from math import inf

from pi_app.app.notices import Notices
from pi_app.devices.driver import Clock
from pi_app.flows.flow import Flow
from pi_app.flows.requests import Home, Open
from pi_app.flows.stack import FlowStack
from pi_app.language import _
from pi_app.storage.notice import SaveState
from pi_app.storage.store import Store

REPEAT_SECONDS = 2.0
MOST_REPEATS = 50
_log = logging.getLogger(__name__)


class Recovery:
    """The answer to an unforeseen error: back to the saved game, or else the title, or else a restart."""

    def __init__(
        self,
        stack: FlowStack,
        saved_game: Callable[[str], Flow | None],
        notices: Notices,
        store: Store,
        clock: Clock,
    ) -> None:
        self._stack = stack
        self._saved_game = saved_game
        self._notices = notices
        self._store = store
        self._clock = clock
        self._last_at = -inf
        self._repeats = 0

    def __call__(self, error: Exception) -> None:
        now = self._clock()
        self._repeats = self._repeats + 1 if now - self._last_at < REPEAT_SECONDS else 0
        self._last_at = now
        _log.error("Unforeseen error", exc_info=error)
        if self._repeats >= MOST_REPEATS:
            raise error
        slot = self._stack.slot_in_play
        self._stack.grant(Home(), now)
        self._notices.announce(
            _("The table stumbled. The details are in topia.log.")
            if self._store.save_state is SaveState.FAILING
            else _("The table stumbled, but your game is saved. The details are in topia.log.")
        )
        if slot and not self._repeats:
            try:
                if game := self._saved_game(slot):
                    self._stack.grant(Open(game), now)
            except Exception:
                _log.exception("The saved game did not open")
