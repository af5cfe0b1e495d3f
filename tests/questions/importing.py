"""Imports as the table does it, from text written in the test."""

from pi_app.questions.importing import commit
from pi_app.questions.reading import read_file


def read(folder, content, name="ours.csv", **options):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_file(path, **options)


def add(store, folder, content, category=None, name="ours.csv", **options):
    return commit(store, read(folder, content, name), category, **options)


def sums(count, category="art", level="child", first=0):
    rows = (
        f"{category},{level},What is {number} plus one?,{number + 1}\n"
        for number in range(first, first + count)
    )
    return "category,level,question,answer\n" + "".join(rows)


def contents(store):
    return [row.question for edition in store.packs.editions() for row in store.packs.contents(edition)]
