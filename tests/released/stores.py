"""Opens what a release stored."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager

from pi_app.storage.store import Store
from tests.table import FamilyTable

STORE = "topia.sqlite3"


def stored(release, areas):
    """The area and the JSON of each record whose area is LIKE that."""
    with closing(sqlite3.connect(f"{(release / STORE).as_uri()}?immutable=1", uri=True)) as connection:
        rows = connection.execute("SELECT area, value FROM records WHERE area LIKE ?", [areas])
        return [(area, json.loads(value)) for area, value in rows]


@contextmanager
def table_of(release, home):
    shutil.copytree(release, home)
    with Store.open(home) as store, FamilyTable(store, size=(320, 240)) as table:
        yield table
        assert store.notices == ()
