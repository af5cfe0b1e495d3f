"""A workbook's cell as the sheet shows it: 1969 rather than 1969.0, 25% rather than 0.25."""

import calendar
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from pi_app.language import current_language, decimal

_GERMAN_MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
_GERMAN_DAYS = "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag"
_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|am/pm|general|y+|m+|d+|h+|s+|[#0?][#0?,.]*(?:e[+-]0+)?|.', re.IGNORECASE
)
_CHARACTER_CODE = re.compile(r"_x([0-9A-F]{4})_")
# Stands for "this computer's short date", which a file does not record.
_LOCAL_DATE = "mm-dd-yy"


def cell_text(value: object, number_format: str) -> str:
    if isinstance(value, str):
        return _CHARACTER_CODE.sub(lambda code: chr(int(code[1], 16)), value) if "_x" in value else value
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        hours = f"{minutes // 60}:{minutes % 60:02}" if "h" in number_format.lower() else str(minutes)
        return f"{hours}:{seconds:02}" if "s" in number_format.lower() else hours
    if isinstance(value, time):
        return _moment(datetime.combine(date(1900, 1, 1), value), number_format)
    if isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        if moment.time() == time():
            number_format = re.sub(r"\\? h+:mm(:ss)?", "", number_format, flags=re.IGNORECASE)
        return _moment(moment, number_format)
    return "" if value is None else str(value)


def _number(value: float, number_format: str) -> str:
    sections = number_format.split(";")
    has_own_sign = value < 0 and len(sections) > 1 and sections[1] != "@"
    tokens = _TOKEN.findall(sections[has_own_sign])
    digits = [token for token in tokens if token[0] in "#0?" or token.lower() == "general"]
    sign = "-" * (value < 0 and not has_own_sign)
    size = Decimal(f"{abs(value):.15g}") * (100 if "%" in tokens else 1)
    if "/" in tokens and len(digits) > 1:
        whole, part = divmod(Fraction(size).limit_denominator(10 ** len(digits[-1]) - 1), 1)
        return sign + (" ".join(str(piece) for piece in (whole, part) if piece) or "0")
    if len(digits) != 1:
        return "-" * (value < 0) + _digits(size, "general")
    return sign + "".join(_digits(size, token) if token in digits else _literal(token) for token in tokens)


def _digits(size: Decimal, pattern: str) -> str:
    whole, _, decimals = pattern.lower().partition("e")[0].partition(".")
    if pattern.lower() == "general":
        # A sheet shows about ten digits of a third.
        shown = f"{size if size == size.to_integral() else Context(prec=10).normalize(size):f}"
    elif "e" in pattern.lower():
        shown = f"{float(size):.{len(decimals)}E}"
    else:
        rounded = size.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP, Context(prec=400))
        before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
        after = after.rstrip("0").ljust(decimals.count("0"), "0")
        shown = before.zfill(whole.count("0")) + (f".{after}" if after else "")
    return shown.translate(str.maketrans(".,", ",.")) if "," in decimal(0, 1) else shown


def _moment(moment: datetime, number_format: str) -> str:
    german = current_language() == "de" or "-407]" in number_format
    if number_format == _LOCAL_DATE or not re.search("[ymdhs]", number_format, re.IGNORECASE):
        number_format = "dd.mm.yyyy" if german else "yyyy-mm-dd"
    month = _GERMAN_MONTHS.split()[moment.month - 1] if german else calendar.month_name[moment.month]
    day = _GERMAN_DAYS.split()[moment.weekday()] if german else calendar.day_name[moment.weekday()]
    tokens = _TOKEN.findall(number_format.split(";")[0])
    codes = [token.lower() for token in tokens]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second, "y": moment.year % 100}
    words = {"mmm": month[:3], "mmmm": month, "ddd": day[:3], "dddd": day, "yyyy": str(moment.year)}
    words["am/pm"] = "AM" if moment.hour < 12 else "PM"
    shown = []
    for index, code in enumerate(codes):
        if code in words:
            shown.append(words[code])
        elif code[0] in numbers:
            is_minute = code[0] == "m" and any(":" in near for near in codes[max(index - 1, 0) : index + 2])
            shown.append(str(moment.minute if is_minute else numbers[code[0]]).zfill(min(len(code), 2)))
        else:
            shown.append(_literal(tokens[index]))
    return "".join(shown)


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]  # a currency, as in [$€-407]
    if token[0] in "[_*":
        return ""  # colours and padding
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")
