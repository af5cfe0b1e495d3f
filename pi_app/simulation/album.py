"""Saves a picture of each screen, the first time that it comes up."""

from pathlib import Path

from pi_app.errors import UserError
from pi_app.screen.png import save_png
from pi_app.simulation.table import Table


class Album:
    """A folder with one picture of each screen that has come up."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: set[tuple[str, str]] = set()

    def __call__(self, table: Table) -> None:
        screen = table.screen
        if (screen.name, screen.title) in self._seen:
            return
        self._seen.add((screen.name, screen.title))
        path = self._folder / f"{len(self._seen):03}-{screen.name}.png"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            save_png(table.picture(), path)
        except OSError as error:
            raise UserError(f"can't write {path} ({error.strerror}); choose another folder") from None
