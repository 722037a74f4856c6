"""Abbreviations that a text defines, as in "World Food Programme (WFP)". After Schwartz and Hearst, 2003."""

import re
from collections.abc import Iterable

from evidex.core.result import Mention

_SHORT = re.compile(r"\( ?(\w[\w./&+ -]{0,10}?[\w.+]) ?[),;]")
_CLAUSE_END = re.compile(r"[.;:!?()]\s|\n\s*\n")
_LOOK_BACK = 200


def definitions(text: str, mentions: Iterable[Mention]) -> dict[str, str]:
    """Long forms by short form. A mention right before the bracket counts whole, even if its letters differ."""
    by_end = {mention.end: mention for mention in mentions}
    defined: dict[str, str] = {}
    for match in _SHORT.finditer(text):
        short, bracket = match[1], match.start()
        if short in defined or not is_abbreviation(short):
            continue
        before, own = by_end.get(bracket - 1) or by_end.get(bracket), by_end.get(match.end(1))
        spelled = _spelled_out(short, _CLAUSE_END.split(text[max(bracket - _LOOK_BACK, 0) : bracket])[-1])
        # "Springfield (USA)" defines nothing, while "myotonic dystrophy (DM)" does.
        if before and len(before.text) > len(short) and (spelled or (own and _shares_initials(short, before.text))):
            defined[short] = max(before.text, spelled or "", key=len) if not own else before.text
        elif spelled:
            defined[short] = spelled
    return defined


def is_abbreviation(text: str) -> bool:
    capitals = sum(map(str.isupper, text))
    return text.count(" ") < 2 and (capitals > 1 or (capitals == 1 and not text.isalpha() and len(text) < 5))


def _shares_initials(short: str, long: str) -> bool:
    initials = {word[0] for word in re.findall(r"\w+", long.lower())}
    return len(initials) > 1 and 2 * sum(letter in initials for letter in short.lower()) >= len(short)


def _spelled_out(short: str, before: str) -> str | None:
    """The shortest end of `before` that holds the short form's letters in order, the first at a word's start."""
    words = before.split()[-min(len(short) + 5, 2 * len(short)) :]
    long = " ".join(words)
    lower, at = "".join(letter.lower()[0] for letter in long), len(long)
    letters = [letter for letter in short.lower() if letter.isalnum()]
    for left, letter in reversed(list(enumerate(letters))):
        at = lower.rfind(letter, 0, at)
        while left == 0 and at > 0 and lower[at - 1].isalnum():
            at = lower.rfind(letter, 0, at)
        if at < 0:
            return None
    return long[at:] if len(long) - at > len(short) + 1 and short not in long[at:] else None
