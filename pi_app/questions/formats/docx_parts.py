"""Streams one XML part of a DOCX archive."""

from collections.abc import Callable, Iterator
from xml.parsers import expat
from zipfile import ZipFile

from pi_app.progress import Progress, no_progress
from pi_app.questions.findings import Refusal
from pi_app.questions.formats.xml_parts import feed

DEEPEST = 500

Attributes = dict[str, str]


def parse_part(
    archive: ZipFile,
    name: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] = lambda tag: None,
    text: Callable[[str], None] | None = None,
    progress: Progress = no_progress,
) -> Iterator[None]:
    """Pauses after each chunk. Names lose their prefixes."""
    depth = 0

    def opened(tag: str, attributes: Attributes) -> None:
        nonlocal depth
        depth += 1
        if depth > DEEPEST:
            raise ValueError("nested deeper than any document")
        if attributes:
            attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        start(tag.rpartition(":")[2], attributes)

    def closed(tag: str) -> None:
        nonlocal depth
        depth -= 1
        end(tag.rpartition(":")[2])

    def declared(*_declaration: object) -> None:
        raise ValueError("Word declares no entities, and they could undo the limit on size")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text, declared
    with archive.open(name) as file:
        for _chunk in feed(parser, file, Refusal.BROKEN_DOCUMENT):
            progress(min(file.tell() / archive.getinfo(name).file_size, 1))
            yield
