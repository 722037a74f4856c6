"""Leaving out the people who have asked for it.

A record that holds a listed name, e-mail address or phone number goes as a whole. The text is part of a result, so
there all that is listed, and all that only such a record held, is blacked out. Offsets stay as they were.
"""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from evidex.core.document import Document
from evidex.core.files import PathLike
from evidex.core.result import Mention, Result, Span
from evidex.extractor.suppression_list import EMAIL, PHONE, WORD, Entries, digits_of, read_entries, words_of
from evidex.text.characters import fold
from evidex.values.email import MAYBE_DISGUISED, undisguised

MASK = "█"

_CALLING_CODE_DIGITS = 3
_MIN_DIGITS = 7
_DIGIT_GROUP = re.compile(r"[+(]{0,2}\d+")
_MOST_GROUPS = 16
_LONG_SPACE = re.compile(r"(?<=\s\s)\s")
"""Blanked out, since a disguise may hold space, and trying each length of a long run would take quadratic time."""
_MIDDLE_NAMES = re.compile(r"(?:[^\S\n](?:[^\W\d_]\.|[^\W\d_]{1,20})){1,2}[^\S\n]")
_FURTHER_WORDS = 3
"""A mention may have so many words beyond a listed name, such as middle names, and still be that name."""


class Suppression:
    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self._names, self._emails, self._phones = set(entries.names), set(entries.emails), set(entries.phones)
        self._national = {short for phone in self._phones for short in _without_calling_code(phone)}
        self._lengths = {len(name) for name in self._names}
        self._names_with: dict[str, list[set[str]]] = defaultdict(list)
        for name in self._names:
            self._names_with[max(name, key=len)].append(set(name))
        self._words = {word for name in self._names for word in name}

    @classmethod
    def read(cls, path: PathLike) -> "Suppression":
        return cls(read_entries(path))

    def apply(self, result: Result) -> Result:
        filling = [mention for record in result.records for own in record.slots.values() for mention in own]
        everything = {mention[1:3]: mention for mention in (*filling, *result.mentions)}
        found = self._spans(result.text)
        entities = {mention.entity for mention in everything.values() if self._is_listed(mention)} - {None}
        listed = {span for span, own in everything.items() if own.entity in entities or self._is_listed(own)}
        spans_of = [{mention[1:3] for own in record.slots.values() for mention in own} for record in result.records]
        dropped = {record.id for record, spans in zip(result.records, spans_of, strict=True) if spans & listed}
        kept_spans = {span for spans in spans_of if not spans & listed for span in spans}
        listed |= {span for spans in spans_of if spans & listed for span in spans} - kept_spans
        text = _masked(result.text, [*found, *listed])

        def cleaned(mentions: Iterable[Mention]) -> list[Mention]:
            return [_resliced(mention, text) for mention in mentions if mention[1:3] not in listed]

        records = [
            dataclasses.replace(
                record,
                slots={slot: cleaned(own) for slot, own in record.slots.items()},
                refers_to=tuple(other for other in record.refers_to if other not in dropped),
            )
            for record in result.records
            if record.id not in dropped
        ]
        meta = {key: value if key == "site" else self._scrubbed(value) for key, value in result.meta.items()}
        document = dataclasses.replace(result.document, text=text, meta=meta)
        if (tokens := document.segmentation) and tokens.columns:
            # A lemma gives its word away.
            hidden = [MASK in text[start:end] for start, end in zip(tokens.start, tokens.end, strict=True)]
            columns = {
                name: [MASK if is_hidden else cell for cell, is_hidden in zip(cells, hidden, strict=True)]
                for name, cells in tokens.columns.items()
            }
            document = dataclasses.replace(document, segmentation=dataclasses.replace(tokens, columns=columns))
        return dataclasses.replace(result, document=document, mentions=cleaned(result.mentions), records=records)

    def _is_listed(self, mention: Mention) -> bool:
        for text in {mention.text, mention.value if isinstance(mention.value, str) else mention.text}:
            if EMAIL.fullmatch(text):
                if self._is_email(text):
                    return True
            elif PHONE.fullmatch(number := text.partition(";ext=")[0]):
                if self._is_phone(number):
                    return True
            elif any(
                name <= words and len(words) <= len(name) + _FURTHER_WORDS
                for words in [set(words_of(text))]
                for word in words
                for name in self._names_with.get(word, ())
            ):
                return True
        return False

    def _is_email(self, address: str) -> bool:
        address = address.casefold()
        return address in self._emails or address[address.rindex("@") :] in self._emails

    def _is_phone(self, text: str) -> bool:
        """Either side may lack the country's calling code."""
        digits = digits_of(text)
        return digits in self._national or not self._phones.isdisjoint(_without_calling_code(digits))

    def _spans(self, text: str) -> list[Span]:
        """What is listed, whether or not it was found as a mention."""
        return [
            *(self._email_spans(text) if self._emails else ()),
            *(self._phone_spans(text) if self._phones else ()),
            *(self._name_spans(text) if self._names else ()),
        ]

    def _email_spans(self, text: str) -> Iterator[Span]:
        yield from (match.span() for match in EMAIL.finditer(text) if self._is_email(match[0]))
        for match in MAYBE_DISGUISED.finditer(_LONG_SPACE.sub("\0", text)):
            if "@" in (address := undisguised(match[0])) and self._is_email(address):
                yield match.span()

    def _phone_spans(self, text: str) -> Iterator[Span]:
        """Other digits may stand beside a number, so every stretch of groups is tried."""
        for run in PHONE.finditer(text):
            groups = [group.span() for group in _DIGIT_GROUP.finditer(text, *run.span())]
            for at, (start, _) in enumerate(groups):
                yield from (
                    (start, end) for _, end in groups[at : at + _MOST_GROUPS] if self._is_phone(text[start:end])
                )

    def _name_spans(self, text: str) -> Iterator[Span]:
        run: list[tuple[str, int]] = []
        last, last_start, last_end = "", 0, 0
        for match in WORD.finditer(text):
            if (word := fold(match[0])) not in self._words:
                run = []
                continue
            run = [*run[-max(self._lengths) :], (word, match.start())]
            for length in self._lengths:
                if length <= len(run) and tuple(sorted(own for own, _ in run[-length:])) in self._names:
                    yield run[-length][1], match.end()
            middle = _MIDDLE_NAMES.fullmatch(text, last_end, match.start())
            if middle and middle[0].istitle() and tuple(sorted((last, word))) in self._names:
                yield last_start, match.end()
            last, (last_start, last_end) = word, match.span()

    def _scrubbed(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._scrubbed(own) for key, own in value.items()}
        if isinstance(value, list):
            return list(map(self._scrubbed, value))
        if isinstance(value, int) and self._is_phone(str(value)):
            return MASK
        return _masked(value, self._spans(value)) if isinstance(value, str) else value


def _without_calling_code(digits: str) -> list[str]:
    return [digits[skip:] for skip in range(_CALLING_CODE_DIGITS + 1) if not skip or len(digits) - skip >= _MIN_DIGITS]


def _masked(text: str, spans: Iterable[Span]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            start = max(start, done)
            pieces += [text[done:start], re.sub(r"[^\n]", MASK, text[start:end])]
            done = end
    return "".join([*pieces, text[done:]])


def _resliced(mention: Mention, text: str) -> Mention:
    """A passage may quote what is listed."""
    own = text[mention.start : mention.end]
    if own == mention.text:
        return mention
    return mention._replace(text=own, value=own, entity=None, link=None, extra=None)


class SuppressingExtractor:
    def __init__(self, extractor: Any, suppression: Suppression) -> None:
        self._extractor, self._suppression, self.ontology = extractor, suppression, extractor.ontology

    def extract(self, document: Document | str) -> Result:
        return self._suppression.apply(self._extractor.extract(document))

    def explain(self, document: Document | str, text: str | None = None) -> Any:
        return self._extractor.explain(self.extract(document).document, text)
