"""Faults of the disk, made below the store so that SQLite raises its real errors."""

import sqlite3
import threading
from contextlib import closing


def make_newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")


class Disk:
    """While `fault` is "full", no file may grow; while it is "read-only", none may be written."""

    def __init__(self, monkeypatch):
        self.fault = None
        # While this is clear, a commit never ends.
        self.quick = threading.Event()
        self.quick.set()
        disk, connect = self, sqlite3.connect

        class Connection(sqlite3.Connection):
            def execute(self, sql, *parameters):
                if sql == "BEGIN IMMEDIATE" and self.on_disk:
                    super().execute(f"PRAGMA max_page_count = {1 if disk.fault == 'full' else 10**6}")
                    super().execute(f"PRAGMA query_only = {disk.fault == 'read-only'}")
                return super().execute(sql, *parameters)

            def __exit__(self, *error):
                disk.quick.wait()
                return super().__exit__(*error)

        def connect_through_disk(name, **options):
            connection = connect(name, factory=Connection, **options)
            connection.on_disk = name != ":memory:"
            return connection

        monkeypatch.setattr(sqlite3, "connect", connect_through_disk)
