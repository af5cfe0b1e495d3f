"""From the parsed table.toml to a checked TableConfig."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Mapping
from pathlib import Path

from pi_app.config.keys import DEFAULT_KEYS, NAMED_KEYS, READER_CHARACTERS
from pi_app.config.pins import BUTTON_PINS, LAMP_PINS
from pi_app.config.readers import Link, ReaderKind
from pi_app.config.section import BadSetting, Section, parse_size, unquoted
from pi_app.config.sources import DIRECTIONS, PadButton, PadIdentity, Pin, Source
from pi_app.config.table import ANIMALS, FORMAT, HEADER_PINS, MOST_PADS, Backend, BoxUse, TableConfig
from pi_app.errors import UserError
from pi_app.input.controls import Control
from pi_app.language import LANGUAGES
from pi_app.lettering.runs import signs

LONGEST_NAME = 12
NORMALLY_CLOSED = "normally_closed"
_PADS = {f"pad{number}": number for number in range(1, MOST_PADS + 1)}
_SETTINGS = ("format", "language", "size", "fullscreen", "backend")
_SECTIONS = ("pins", "lamps", "reader", "box", "keys", "gamepad", "names")
_KEY_NAMES = {name.lower(): name for name in NAMED_KEYS} | {"return": "Enter"}


def build_config(values: Mapping[str, object], path: Path, on_pi: bool) -> TableConfig:
    _check_format(values)
    _check_placement(values)
    top = Section("", values, _SETTINGS + _SECTIONS)
    backend = Backend(top.choice("backend", Backend) or Backend.AUTO)
    has_header = backend is not Backend.NONE and (on_pi or backend is not Backend.AUTO)
    reader, reader_port = _reader(top.section("reader", ("kind", "port")), has_header, backend)
    box = top.section("box", ("use", "port"))
    box_port = box.text("port", "/dev/ttyACM0")
    pins = top.section("pins", (*Control, NORMALLY_CLOSED))
    gamepad = top.section("gamepad", (*Control, NORMALLY_CLOSED, *_PADS))
    config = TableConfig(
        path=path,
        backend=backend,
        pins=_pins(pins, BUTTON_PINS, has_header, backend),
        lamps=_pins(top.section("lamps", Control), LAMP_PINS, has_header, backend),
        reader=reader,
        reader_port=reader_port,
        box=BoxUse(box.choice("use", BoxUse) or (BoxUse.ALWAYS if box_port else BoxUse.AUTO)),
        box_port=box_port,
        keys=_keys(top.section("keys", Control), reader),
        gamepad=_gamepad(gamepad),
        pads=_pads(gamepad),
        normally_closed=_normally_closed(pins, _pin, "GPIO (BCM) numbers, such as [5, 6]")
        | _normally_closed(gamepad, _pad_button, 'buttons, such as ["1:4", "1:5"]'),
        names=_names(top.section("names", ANIMALS)),
        size=_size(top),
        fullscreen=top.flag("fullscreen"),
        language=top.choice("language", LANGUAGES),
    )
    _check_clashes(config)
    return config


def _check_format(values: Mapping[str, object]) -> None:
    """Comes first: a newer file may have settings that this version would call mistakes."""
    version = next((unquoted(value) for key, value in values.items() if key.lower() == "format"), FORMAT)
    if type(version) is not int or version < 1:
        raise BadSetting(f"format cannot be {version!r}; write format = {FORMAT}")
    if version > FORMAT:
        raise BadSetting(f"format {version} is from a newer Topia Table; upgrade, or use another file")


def _check_placement(values: Mapping[str, object]) -> None:
    """A line added at the end of the file lands in the last section, which surprises people."""
    for name, section in values.items():
        for key in section if isinstance(section, dict) else ():
            if key.lower() in _SETTINGS:
                raise BadSetting(f"{key} stands under [{name}]; move it above the first [section]")


def _pins(
    section: Section, defaults: Mapping[Control, int], has_header: bool, backend: Backend
) -> dict[Control, int]:
    pins = dict(defaults) if has_header or section.values else {}
    for key, value in _by_control(section).items():
        if unquoted(value) is False:
            pins.pop(key, None)
        elif pin := _pin(value):
            pins[key] = pin.number
        else:
            raise section.wrong(key, "write a GPIO (BCM) number from 2 to 27, or false")
    return {} if backend is Backend.NONE else pins


def _by_control(section: Section) -> dict[Control, object]:
    return {Control(key): value for key, value in section.values.items() if key in tuple(Control)}


def _pin(value: object) -> Pin | None:
    number = unquoted(value)
    return Pin(number) if type(number) is int and number in HEADER_PINS else None


def _normally_closed(
    section: Section, read: Callable[[object], Source | None], form: str
) -> frozenset[Source]:
    value = section.values.get(NORMALLY_CLOSED, [])
    sources = [read(item) for item in (value if isinstance(value, list) else [value])]
    if None in sources:
        raise section.wrong(NORMALLY_CLOSED, f"write a list of {form}")
    return frozenset(filter(None, sources))


def _reader(section: Section, has_header: bool, backend: Backend) -> tuple[ReaderKind, str]:
    kind = ReaderKind(section.choice("kind", ReaderKind) or ("rc522" if has_header else "none"))
    port = section.text("port", "/dev/ttyUSB0")
    if kind.link is Link.SERIAL:
        if port is None:
            raise BadSetting(f'[reader] {kind} needs a port; add one, such as port = "/dev/serial0"')
        return kind, port
    if port is not None and "kind" not in section.values:
        serial = " or ".join(f'kind = "{each}"' for each in ReaderKind if each.link is Link.SERIAL)
        raise BadSetting(f"[reader] has a port but no kind; add {serial}")
    if kind.link is Link.SPI and backend is Backend.NONE:
        raise section.wrong("kind", 'it needs the pins, so remove backend = "none"')
    return kind, ""


def _keys(section: Section, reader: ReaderKind) -> dict[Control, tuple[str, ...]]:
    keys = dict(DEFAULT_KEYS)
    for key, value in section.values.items():
        listed = value if isinstance(value, list) else [] if value is False else [value]
        names = [_key_name(item) for item in listed]
        if "" in names:
            raise section.wrong(key, f"write one character in quotes, or one of {', '.join(NAMED_KEYS)}")
        if reader is ReaderKind.KEYBOARD and READER_CHARACTERS.intersection(names):
            raise section.wrong(key, "the reader types 0-9 and A-F, so choose another key")
        keys[Control(key)] = tuple(dict.fromkeys(names))
    return keys


def _key_name(item: object) -> str:
    if not isinstance(item, str):
        return ""
    name = unicodedata.normalize("NFC", item).strip()
    if len(name) == 1 and name.isprintable():
        # The capital of ß is two letters.
        return name.upper() if len(name.upper()) == 1 else name
    return _KEY_NAMES.get(name.lower().replace(" ", ""), "")


def _gamepad(section: Section) -> dict[Control, PadButton]:
    buttons = {}
    for key, value in _by_control(section).items():
        if (button := _pad_button(value)) is None:
            raise section.wrong(key, 'write "gamepad:button", counting from 1, such as "1:4" or "2:left"')
        buttons[key] = button
    return buttons


def _pad_button(value: object) -> PadButton | None:
    text = "".join(str(value).lower().split())
    match = re.fullmatch(rf"([1-9]\d?):([1-9]\d{{0,2}}|{'|'.join(DIRECTIONS)})", text)
    return PadButton(int(match[1]), int(match[2]) if match[2].isdigit() else match[2]) if match else None


def _pads(section: Section) -> dict[int, PadIdentity]:
    pads = {}
    for key in _PADS.keys() & section.values.keys():
        match = re.fullmatch(r"([0-9a-fA-F]{4}:[0-9a-fA-F]{4})(?:\s+(.*))?", str(section.values[key]).strip())
        if match is None:
            raise section.wrong(key, "remove the line, and assign that gamepad's buttons again")
        pads[_PADS[key]] = PadIdentity(match[1].lower(), match[2] or "")
    return pads


def _names(section: Section) -> dict[str, str]:
    names = {}
    for animal, value in section.values.items():
        if not isinstance(value, str):
            raise section.wrong(animal, 'write a name in quotes, such as "Grandma"')
        name = " ".join(unicodedata.normalize("NFC", value).split())
        # Only the joiner within an emoji may be unseen.
        if len(signs(name)) > LONGEST_NAME or not name.replace("\u200d", "").isprintable():
            raise section.wrong(animal, f"use at most {LONGEST_NAME} ordinary letters, so that it fits")
        if name:
            names[animal] = name
    return names


def _size(top: Section) -> tuple[int, int] | None:
    text = top.text("size", "1280x720")
    try:
        return None if text is None else parse_size(text)
    except UserError as error:
        raise top.wrong("size", str(error)) from None


def _check_clashes(config: TableConfig) -> None:
    _check_distinct(
        [(f"[pins] {control}", pin) for control, pin in config.pins.items()]
        + [(f"[lamps] {control}", pin) for control, pin in config.lamps.items()]
        + [(f"the {config.reader} reader's {wire}", pin) for wire, pin in config.reader_pins.items()],
        "GPIO {}; give one another pin, or set it to false",
    )
    _check_distinct(
        [(f"[keys] {control}", name) for control, names in config.keys.items() for name in names],
        "the key {}; give one another key",
    )
    _check_distinct(
        [(f"[gamepad] {control}", button) for control, button in config.gamepad.items()],
        "gamepad button {}; give one another button",
    )
    if config.box is not BoxUse.NEVER and config.box_port == config.reader_port:
        raise BadSetting(f"[box] and [reader] both use {config.box_port}; give each its own port")


def _check_distinct(uses: Iterable[tuple[str, Hashable]], complaint: str) -> None:
    users: dict[Hashable, str] = {}
    for user, thing in uses:
        if users.setdefault(thing, user) != user:
            raise BadSetting(f"{users[thing]} and {user} both use {complaint.format(thing)}")
