"""Numbers written in digits, and times of day."""

import re

from evidex.values.reading import Reading, Setting

_NUMBER = re.compile(r"[-−]?\d{1,18}(?:[.,' \u00a0\u202f]\d{3}(?!\d)){0,5}(?:[.,]\d{1,18})?")
_TIME = re.compile(r"(\d{1,2})(?:\s?[:.h]\s?(\d\d))?(?:\s*([ap])\.?\s?m?\b)?", re.I)


def parse_number(text: str, setting: Setting) -> Reading:
    """The first number in the text. Before exactly three digits, the language says what a comma or a stop means."""
    if not (found := _NUMBER.search(text)):
        return Reading(None, False)
    digits = re.sub(r"[' \u00a0\u202f]", "", found[0]).replace("−", "-")
    *groups, last = re.split(r"[.,]", digits)
    marks = re.findall(r"[.,]", digits)
    decimal_mark = "." if setting.lang in (None, "en") else ","
    if marks and marks.count(marks[-1]) == 1 and (len(last) != 3 or len(marks) > 1 or marks[-1] == decimal_mark):
        return Reading(float(f"{''.join(groups)}.{last}"), True)
    return Reading(int("".join(groups) + last), True)


def parse_time(text: str, setting: Setting) -> Reading:
    """As `HH:MM`. Without "am" or "pm" the hour stays as written."""
    if not (found := _TIME.search(text)):
        return Reading(None, False)
    hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
    if minute > 59 or hour > 24 or (half == "a" and hour > 12):
        return Reading(None, False)
    if half:
        hour = hour % 12 + 12 * (half == "p")
    return Reading(f"{hour:02}:{minute:02}", True)
