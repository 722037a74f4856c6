"""Crawling one site into a WARC file: likely pages first, within limits, and only where robots.txt allows."""

import heapq
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from httpx import URL
from protego import Protego

from evidex.audit.categories import OTHER, category_of_link
from evidex.audit.network import AGENT, Fetcher, FetchError, Network
from evidex.audit.urls import is_asset, is_office_document, page_key, parse_url, site_of
from evidex.audit.warc import ROBOTS, Archive, Visit, is_wanted
from evidex.core.errors import EvidexError
from evidex.core.files import decode, writing
from evidex.readers.page import page_links

_MAX_REDIRECTS = 5
_MAX_KNOWN_LINKS = 50_000
_MAX_UNVISITED_NOTES = 20
_STARTING, _LIKELY, _UNLIKELY = range(3)


@dataclass(frozen=True, slots=True)
class Limits:
    max_pages: int = 50
    """For each site."""
    max_megabytes: float = 5
    """For each page."""
    max_seconds: float = 300
    """For each site."""
    timeout: float = 20
    """Seconds for each request, from connecting to the last byte."""
    delay: float = 1
    """Seconds between two requests to a site, unless its robots.txt asks for more."""

    def __post_init__(self) -> None:
        sizes = (self.max_pages, self.max_megabytes, self.max_seconds, self.timeout)
        if not (all(0 < size <= 1e7 for size in sizes) and 0 <= self.delay <= 1e7):
            raise EvidexError("A limit is out of range", "Give numbers above 0 and up to ten million; a delay may be 0")

    @property
    def max_bytes(self) -> int:
        return int(self.max_megabytes * (1 << 20))


def crawl(
    starts: Sequence[URL], known: Sequence[URL], path: Path, limits: Limits, network: Network, stop: threading.Event
) -> None:
    """`known` pages are asked for even if nothing links to them now, so that none is taken to have vanished."""
    # Under its final name `writing` would compress it a second time.
    draft = path.with_suffix(".part")
    with writing(draft) as stream:
        _Crawl(starts[0], Archive(stream, limits.max_bytes), limits, network, stop).run(starts, known)
    draft.replace(path)


class _OutOfTimeError(Exception):
    pass


class _Crawl:
    def __init__(self, start: URL, archive: Archive, limits: Limits, network: Network, stop: threading.Event) -> None:
        self.site, self.archive, self.limits, self.stop = site_of(start), archive, limits, stop
        self.fetcher = Fetcher(start, network)
        self.deadline = time.monotonic() + limits.max_seconds
        self.delay, self.last_request = limits.delay, -float("inf")
        self.robots: dict[URL, Protego | str] = {}
        """By origin: its rules, or why they cannot be had."""
        self.frontier: list[tuple[int, int, int, URL]] = []
        self.order = count()
        self.ranks: dict[str, int] = {}
        self.queued: dict[str, int] = {}
        """How many links of each category have been queued."""
        self.done: set[str] = set()
        self.requests = 0

    def run(self, starts: Sequence[URL], known: Sequence[URL]) -> None:
        for url in starts:
            self._queue(url, _STARTING, 0)
        for url in known:
            self._queue_link(url, "", is_known=True)
        budget, reason = self.limits.max_pages, f"Past the limit of {self.limits.max_pages} pages"
        while self.frontier and budget:
            entry, before = heapq.heappop(self.frontier), self.requests
            try:
                if page_key(str(entry[-1])) not in self.done:
                    self._follow_links(self._visit(entry[-1]))
                budget -= self.requests > before
            except _OutOfTimeError:
                heapq.heappush(self.frontier, entry)
                reason = f"Past the limit of {self.limits.max_seconds:g} s, at one request in {self.delay:g} s"
                break
        left = dict.fromkeys(url for *_, url in sorted(self.frontier) if page_key(str(url)) not in self.done)
        for url in list(left)[:_MAX_UNVISITED_NOTES]:
            self.archive.add_note(url, "skipped", reason)

    def _queue(self, url: URL, rank: int, turn: int) -> None:
        key = page_key(str(url))
        if rank < self.ranks.get(key, _UNLIKELY + 1) and len(self.ranks) < _MAX_KNOWN_LINKS:
            self.ranks[key] = rank
            heapq.heappush(self.frontier, (rank, turn, next(self.order), url))

    def _follow_links(self, visit: Visit | None) -> None:
        if visit is None or visit.state != "read":
            return
        try:
            links = page_links(decode(visit.body, str(visit.url)), str(visit.url))
        except EvidexError:
            return
        for target, text in dict.fromkeys(links):
            url = parse_url(target, visit.url)
            if url and site_of(url) == self.site and not is_asset(url.path):
                self._queue_link(url, text)

    def _queue_link(self, url: URL, text: str, is_known: bool = False) -> None:
        if self.ranks.get(page_key(str(url)), _UNLIKELY) < _UNLIKELY:
            return
        category = category_of_link(url.raw_path.decode(), text)
        if category != OTHER or is_known:
            # The categories take turns, or a hundred staff pages would crowd the privacy policy out.
            self.queued[category] = turn = self.queued.get(category, 0) + 1
            self._queue(url, _LIKELY, turn)
        elif not is_office_document(url.path):
            self._queue(url, _UNLIKELY, url.path.rstrip("/").count("/") + 2 * bool(url.query))

    def _visit(self, url: URL) -> Visit | None:
        """The end of the redirects, unless that has been seen before."""
        chain = [url]
        while True:
            visit = self._ask(url)
            self.done.add(page_key(str(url)))
            if visit.moved_to is None:
                return visit
            if problem := self._bad_redirect(visit.moved_to, chain):
                return self.archive.add_note(
                    url, "skipped" if site_of(visit.moved_to) != self.site else "failed", problem
                )
            url = visit.moved_to
            if page_key(str(url)) in self.done - {page_key(str(step)) for step in chain}:
                return None
            chain.append(url)

    def _bad_redirect(self, target: URL, chain: list[URL]) -> str | None:
        if site_of(target) != self.site:
            return f"It redirects to another site, {target}"
        return "It redirects in a circle, or too often" if target in chain or len(chain) > _MAX_REDIRECTS else None

    def _ask(self, url: URL) -> Visit:
        rules = self._rules(url)
        if isinstance(rules, str):
            return self.archive.add_note(url, "failed", rules)
        if not rules.can_fetch(str(url), AGENT):
            return self.archive.add_note(url, "skipped", "robots.txt forbids it")
        if is_office_document(url.path):
            return self.archive.add_note(url, "skipped", "Not a web page")
        return self._request(url)

    def _rules(self, url: URL) -> Protego | str:
        address = url.copy_with(raw_path=ROBOTS.encode())
        if address not in self.robots:
            self.robots[address] = rules = self._read_robots(address)
            if not isinstance(rules, str):
                self.delay = max(self.delay, rules.crawl_delay(AGENT) or 0)
        return self.robots[address]

    def _read_robots(self, url: URL) -> Protego | str:
        """As RFC 9309 has it, a file that is not there allows everything, and one that cannot be reached nothing."""
        chain = [url]
        while target := (visit := self._request(chain[-1])).moved_to:
            if problem := self._bad_redirect(target, chain):
                return f"Cannot read robots.txt. {problem}"
            chain.append(target)
        if visit.state == "read":
            return Protego.parse(visit.body.decode("utf-8-sig", "replace"))
        if 400 <= visit.status < 500 and visit.status != 429:
            return Protego.parse("")
        return f"Cannot read robots.txt. {visit.problem}" if visit.status else str(visit.problem)

    def _request(self, url: URL) -> Visit:
        start = max(self.last_request + self.delay, time.monotonic())
        if start >= self.deadline or self.stop.wait(start - time.monotonic()):
            raise _OutOfTimeError
        self.requests += 1
        seconds = min(self.limits.timeout, max(self.deadline - start, 0.1))
        try:
            response = self.fetcher.get(url, self.limits.max_bytes, seconds, is_wanted)
        except FetchError as error:
            return self.archive.add_note(url, "failed", str(error))
        finally:
            self.last_request = time.monotonic()
        if response.status == 429:
            self.delay = max(2 * self.delay, 1)
        return self.archive.add_response(url, response)
