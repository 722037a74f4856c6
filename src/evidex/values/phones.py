"""Phone numbers in international form, and the country that a page's numbers are in.

phonenumbers is imported where it is used, since it is slow to load and most ontologies have no phone numbers.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from evidex.core.document import Document
from evidex.values.reading import Reading, Setting

_COUNTRIES_OF_LANGUAGE = {
    "en": ("US", "GB", "AU"),
    "cs": ("CZ",),
    "de": ("DE", "AT", "CH"),
    "es": ("ES", "MX", "CO", "AR"),
    "fi": ("FI",),
    "fr": ("FR", "BE", "CH", "CA"),
    "el": ("GR", "CY"),
}
_MIN_DIGITS, _MAX_DIGITS = 6, 18
_DOMAINS = {"UK": "GB", "EDU": "US", "GOV": "US", "MIL": "US"}
_VANITY_DOMAINS = ("IO", "TV", "ME", "AI", "CC", "FM", "LY", "WS", "TO", "GG", "SH")
_CALLING_CODE = re.compile(r"\+ ?\(?([1-9]\d{0,2})[ \d().-]{7}")
_MAIL_DOMAIN = re.compile(r"@[\w.-]{1,60}\.([a-z]{2,3})\b")
_EXTENSION = re.compile(r"[\s,(]*(?:ext|x|kl|linka|dw|durchwahl|app|poste|εσωτ)[^\W\d]*[.:\s]*(\d{1,6})\)?$", re.I)


def parse_phone(text: str, setting: Setting) -> Reading:
    """A number that is valid in none of the page's countries keeps the digits that were written."""
    extension = _EXTENSION.search(text)
    number = text[: extension.start()] if extension else text
    tail = f";ext={extension[1]}" if extension else ""
    written = re.sub(r"[^\w+]", "", number.replace("(0)", "") if "+" in number else number)
    if not _MIN_DIGITS <= len(written) <= _MAX_DIGITS:
        return Reading(written + tail, False)
    # Pages often give the country code with no plus before it.
    spellings = [(written, region) for region in setting.regions] + [(f"+{written}", "")] * (len(written) > 10)
    for spelling, region in [(written, "")] if written.startswith("+") else spellings:
        if international := _international(spelling, region):
            return Reading(international + tail, True)
    return Reading(written + tail, False)


@lru_cache(maxsize=1 << 14)
def _international(number: str, region: str) -> str | None:
    import phonenumbers

    try:
        parsed = phonenumbers.parse(number, region or None)
    except phonenumbers.NumberParseException:
        return None
    if not phonenumbers.is_valid_number(parsed):
        return None
    # Where national numbers start with 0, one without it lacks its area code, however valid the rest may look.
    trunk = phonenumbers.ndd_prefix_for_region(region, True) if region else None
    if trunk == "0" and not number.startswith(("0", str(parsed.country_code))) and len(number) < 10:
        return None
    return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)


def is_region(code: str) -> bool:
    import phonenumbers

    return code in phonenumbers.SUPPORTED_REGIONS


def likely_regions(document: Document, addresses: Iterable[str] = ()) -> tuple[str, ...]:
    """Countries by the votes of the page's domain, addresses, international numbers, e-mail and language."""
    votes: Counter[str] = Counter()
    text = document.text[:200_000]
    site = str(document.meta.get("site", ""))
    if "." in site:
        votes[_domain_region(site.rpartition(".")[2])] += 8
    votes.update(dict.fromkeys(addresses, 3))
    votes.update(dict.fromkeys(map(_calling_region, _CALLING_CODE.findall(text)), 3))
    votes.update(dict.fromkeys(map(_domain_region, _MAIL_DOMAIN.findall(text)), 2))
    votes[str(document.meta.get("declared_lang", "")).replace("_", "-").partition("-")[2].upper()] += 1
    for rank, region in enumerate(_COUNTRIES_OF_LANGUAGE.get(document.lang or "", ())):
        votes[region] += 1 if rank else 2
    return tuple(region for region, _ in votes.most_common() if is_region(region))[:4]


def _domain_region(domain: str) -> str:
    return "" if domain.upper() in _VANITY_DOMAINS else _DOMAINS.get(domain.upper(), domain.upper())


def _calling_region(digits: str) -> str:
    import phonenumbers

    regions = (phonenumbers.region_code_for_country_code(int(digits[:size])) for size in (1, 2, 3))
    return next(filter(is_region, regions), "")
