"""Plays on in a folder until it is killed: `python -m tests.app.victim GAME FOLDER SEED`.

Before each save it prints what is about to be saved, and "made" once the table has gone on from it.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from pi_app.games.quiztopia.usual import UsualQuiztopia
from pi_app.simulation.bot import Bot, prepare
from pi_app.storage.codec import encode
from pi_app.storage.store import Store
from tests.table import FamilyTable


def digest(snapshot):
    return sha256(encode(snapshot, type(snapshot)).encode()).hexdigest()


def reporting(store, save):
    def report_and_save(slot, game_id, depth, snapshot, **rest):
        # People take longer over a move than a disk takes over a save. The bot doesn't.
        store.flush()
        won = getattr(rest["result"], "won", False) and rest["result"].city
        print(json.dumps([slot, digest(snapshot), game_id, won]), flush=True)
        save(slot, game_id, depth, snapshot, **rest)
        print("made", flush=True)

    return report_and_save


def main(game, folder, seed):
    store = prepare(Store.open(Path(folder)), UsualQuiztopia())
    store.games.save = reporting(store, store.games.save)
    table = FamilyTable(store, size=(320, 240), seed=int(seed))
    if store.games.unfinished():
        table.go("continue", "same-seats")
    bot = Bot(table, int(seed), players=3)
    while bot.play(game).name != "campaign-won":
        table.choose("rematch")


if __name__ == "__main__":
    main(*sys.argv[1:])
