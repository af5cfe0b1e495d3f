"""Python imports this as the table's service starts. It tells the host what is shown and what is saved.

It only looks: the table runs as it was installed. It must suit every release that the tests install.
"""

import json
import os
import sys
from zlib import crc32

PORT = "/dev/vport-watcher"


def digest(snapshot):
    from pi_app.storage.codec import encode

    return digest_of_text(encode(snapshot, type(snapshot)))


def digest_of_text(text):
    return crc32(json.dumps(in_order(json.loads(text))).encode())


def in_order(value):
    """Sets are saved as lists of words, in an order that changes from one start to the next."""
    if isinstance(value, dict):
        return {key: in_order(item) for key, item in value.items()}
    if isinstance(value, list):
        return sorted(value) if all(isinstance(item, str) for item in value) else list(map(in_order, value))
    return value


def watch():
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from pi_app.app.presenter import Presenter
    from pi_app.screen.scene import Text

    try:
        from pi_app.storage.saved_games import SavedGames
    except ImportError:  # Release 1
        from pi_app.storage.games import Games as SavedGames

    port = os.open(PORT, os.O_WRONLY)
    present, save, load = Presenter.present, SavedGames.save, SavedGames.load
    told = None

    def tell(event, **details):
        line = json.dumps({"event": event, **details}).encode() + b"\n"
        while line:
            line = line[os.write(port, line) :]

    def watched_present(presenter, stack):
        nonlocal told
        screen = present(presenter, stack)
        if presenter._display.scene is not told:
            told = presenter._display.scene
            words = " ".join(node.text for node in told.nodes(float("inf")) if isinstance(node, Text))
            keys = [choice.key for choice in screen.choices]
            tell("shown", name=screen.name, title=screen.title, keys=keys, cursor=screen.cursor, words=words)
        return screen

    def watched_save(games, slot, game_id, depth, snapshot, **options):
        tell("saving", slot=slot, state=digest(snapshot))
        save(games, slot, game_id, depth, snapshot, **options)
        tell("moved")

    def watched_load(games, slot, *rest):
        step = load(games, slot, *rest)
        # As it is stored: upgrading a save changes it.
        stored = step and games._records.get(f"step:{slot}", str(step.depth)).text
        tell("loaded", slot=slot, state=stored and digest_of_text(stored))
        return step

    Presenter.present, SavedGames.save, SavedGames.load = watched_present, watched_save, watched_load
    tell("started")


if "play" in sys.orig_argv:
    watch()
