"""The `topia` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from pi_app.errors import UserError

COMMANDS = {
    "play": "open the table (the default)",
    "demo": "watch a game play itself",
    "cards": "write puzzle cards as pictures",
    "replay": "run a recorded trace through the arbiter",
    "doctor": "check the display, sound, voice, pins, reader and box",
    "questions": "import, export and manage questions",
    "phone": "serve the page for phones, without the table",
    "voice": "try the host's voice, or install the natural one",
    "odds": "simulate the chance of winning Quiztopia",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see '{self.prog} --help'")


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except UserError as error:
        print(f"topia: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    parser = _Parser(prog="topia", description="Three family games, on buzzers or a keyboard.")
    parser.add_argument("--version", action="version", version=_version() if words[0] == "--version" else "")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, to keep the start quick.
        if name == words[0]:
            module = import_module(f"pi_app.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)


def _version() -> str:
    from importlib.metadata import version

    return f"topia {version('topia-table')}"
