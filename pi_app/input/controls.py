"""The nine buttons, by the names that traces and table.toml use."""

from enum import StrEnum


class Control(StrEnum):
    """One of the table's nine buttons."""

    BUZZER1 = "buzzer1"
    BUZZER2 = "buzzer2"
    BUZZER3 = "buzzer3"
    BUZZER4 = "buzzer4"
    BUZZER5 = "buzzer5"
    BUZZER6 = "buzzer6"
    GREEN = "green"
    RED = "red"
    WHITE = "white"


BUZZERS = tuple(Control)[:6]
