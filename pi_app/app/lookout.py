"""Looks twice a second, on another thread and never in a race, for what a phone's process has left."""

from collections.abc import Callable
from functools import partial
from math import inf

from pi_app.app.services import Services
from pi_app.config.paths import config_file
from pi_app.family.roster import Roster, StoredPeople
from pi_app.family.touch_sets import StoredTouchSets, TouchSets
from pi_app.flows.flow import Flow
from pi_app.flows.requests import Close, Open, Restart
from pi_app.flows.stack import FlowStack
from pi_app.menus.restoring import RestoreFlow, RestoreQuestionFlow
from pi_app.storage.restore_folder import RestoreEnding, RestoreFolder

LOOK_SECONDS = 0.5


class Lookout:
    """The table's eye on its data folder: for changed people and touch cards, and for a backup to restore."""

    def __init__(
        self,
        services: Services,
        stack: FlowStack,
        roster: Callable[[], Roster | None],
        touch_sets: Callable[[], TouchSets | None],
    ) -> None:
        """There is no `roster`, and there are no `touch_sets`, until the first screen that needs them."""
        self._services = services
        self._stack = stack
        self._roster = roster
        self._touch_sets = touch_sets
        self._steps = RestoreFolder(services.store.folder) if services.store.folder else None
        self._due = -inf
        self._looking = False
        self._seen: tuple[StoredPeople | None, StoredTouchSets | None, str] | None = None
        self._asked = self._answered = ""

    def turn(self, now: float, in_a_race: bool) -> bool:
        """Whether the screen has changed."""
        top = self._stack.top
        if self._steps is None or in_a_race or isinstance(top, RestoreFlow):
            return False
        if self._services.store.has_stopped_saving:
            # An error has closed the restore's screen. No game may be played that can't be saved.
            self._stack.grant(Restart(), now)
        if now >= self._due and not self._looking:
            self._looking = True
            self._services.look_later(partial(self._look, self._steps, self._roster(), self._touch_sets()))
        if self._seen:
            (people, cards, staged), self._seen = self._seen, None
            self._due, self._looking = now + LOOK_SECONDS, False
            if people and (roster := self._roster()) and roster.take_up(people):
                self._stack.outdate()
            if cards and (sets := self._touch_sets()) and sets.take_up(cards):
                self._stack.outdate()
            self._heed(self._steps, staged, now)
        return self._stack.top is not top or not top.is_fresh

    def _look(self, steps: RestoreFolder, roster: Roster | None, sets: TouchSets | None) -> None:
        seen: tuple[StoredPeople | None, StoredTouchSets | None, str] = (None, None, "")
        try:
            staged = steps.staged_token
            # A restore would give up on a long import, and then end it by starting afresh.
            if staged not in ("", self._asked) and steps.awaits_an_import():
                staged = ""
            seen = (roster.read_again() if roster else None, sets.read_again() if sets else None, staged)
        finally:
            self._seen = seen

    def _heed(self, steps: RestoreFolder, staged: str, now: float) -> None:
        """Takes the token of the restore that is staged. Each is asked about once, and tried once."""
        stack = self._stack
        if isinstance(stack.top, RestoreQuestionFlow):
            if staged != self._asked:
                stack.grant(Close(), now)
        elif staged in ("", self._answered):
            return
        elif not stack.game_in_play:
            stack.grant(Open(self._restoring(staged)), now)
        elif staged != self._asked:
            self._asked = staged
            self._services.look_later(partial(steps.note_asked, put_off=False))
            question = RestoreQuestionFlow(
                partial(self._restoring, staged),
                partial(self._services.look_later, partial(steps.note_asked, put_off=True)),
                partial(self._decline, steps, staged),
            )
            stack.grant(Open(question), now)

    def _decline(self, steps: RestoreFolder, staged: str) -> None:
        self._answered = staged
        self._services.look_later(partial(steps.withdraw, RestoreEnding.DECLINED))

    def _restoring(self, staged: str) -> Flow:
        self._answered = staged
        return RestoreFlow(self._apply, self._services.run_later)

    def _apply(self, no_return: Callable[[], None]) -> RestoreEnding | None:
        # Imported late: most tables never restore anything.
        from pi_app.backup.restore import Restorer

        def stop_saving() -> None:
            no_return()
            self._services.store.stop_saving()

        assert self._steps
        config = self._services.rig.config.path or config_file()
        return Restorer(self._steps.home, config).apply(before=stop_saving)
