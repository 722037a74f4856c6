import gzip
import time
from itertools import pairwise

import pytest
from warcio.archiveiterator import ArchiveIterator


def states(done):
    return {page.id.partition("//")[2].partition("/")[2]: page for page in done.sites[0].pages}


def verdicts(done):
    return {name: outcome.verdict for name, outcome in done.sites[0].criteria.items()}


def test_a_crawl_keeps_an_archive_that_gives_the_same_audit(audit, serve, pages, tmp_path):
    pages["about.html"] = (200, {"Content-Encoding": "gzip"}, gzip.compress(pages["about.html"].encode()))
    done = audit(serve(pages).url)
    assert verdicts(done) == {"mission": "found", "funding": "not_found", "personal_data": "found"}
    assert done.exit_status == 0
    archive = tmp_path / "out" / done.sites[0].warc
    with archive.open("rb") as stream:
        kinds = [record.rec_type for record in ArchiveIterator(stream, check_digests="raise")]
    assert kinds == ["warcinfo", *["response"] * 4]
    again = audit(archive, folder="again")
    assert (again.sites[0].name, again.sites[0].criteria) == (done.sites[0].name, done.sites[0].criteria)


def test_likely_pages_come_first_and_categories_take_turns(audit, serve, pages):
    filler = [f'<a href="news/{n}">Story</a> <a href="staff/{n}">Contact</a>' for n in range(100)]
    pages["index.html"] = "".join(filler) + '<a href="p?id=7">Datenschutz</a> <a href="about.html">More</a>'
    pages["p?id=7"] = pages.pop("privacy.html")
    site = serve(pages)
    done = audit(site.url, max_pages=4)
    assert site.asked == ["/robots.txt", "/", "/staff/0", "/p?id=7", "/about.html"]
    assert verdicts(done)["personal_data"] == "found"
    assert states(done)["staff/1"].problem == "Past the limit of 4 pages"


def test_robots_rules_and_delay_are_obeyed(audit, serve, pages):
    rules = (
        "User-agent: *\nDisallow: /\n\nUser-agent: evidex\nDisallow: /priv*.html$\nDisallow: /hidden\nCrawl-delay: 0.1"
    )
    pages |= {"robots.txt": (200, {"Content-Type": "application/octet-stream"}, rules)}
    pages["about.html"] = (302, {"Location": "/hidden"}, "")
    site = serve(pages)
    done = audit(site.url)
    assert site.asked == ["/robots.txt", "/", "/about.html"]
    assert all(later - earlier >= 0.1 for earlier, later in pairwise(site.times))
    assert done.sites[0].criteria["personal_data"].unread == [f"{site.url}privacy.html"]
    assert verdicts(done)["personal_data"] == "doubtful"


@pytest.mark.parametrize("status", [500, 429])
def test_an_unreachable_robots_file_forbids_everything(audit, serve, pages, status):
    site = serve(pages | {"robots.txt": status})
    done = audit(site.url)
    assert site.asked == ["/robots.txt"]
    assert "robots.txt" in done.sites[0].problem
    assert set(verdicts(done).values()) == {"unchecked"}
    assert done.exit_status == 2


def test_no_link_or_redirect_leads_to_another_site(audit, serve, pages):
    other = serve(dict(pages))
    pages["index.html"] += f'<a href="{other.url}privacy.html">Privacy</a> <a href="mailto:a@b.example">Contact</a>'
    pages["about.html"] = (301, {"Location": f"{other.url}about.html"}, "")
    done = audit(serve(pages).url)
    assert other.asked == []
    assert "another site" in states(done)["about.html"].problem


def test_redirects_within_the_site_are_followed_but_not_in_circles(audit, serve, pages):
    pages |= {"new/%C3%A4": pages["about.html"], "about.html": (301, {"Location": "new/%C3%A4#top"}, "")}
    pages |= {"privacy.html": (302, {"Location": "/b"}, ""), "b": (302, {"Location": "/privacy.html"}, "")}
    site = serve(pages)
    done = audit(site.url)
    assert done.sites[0].criteria["mission"].findings[0].pages == [f"{site.url}new/%C3%A4"]
    assert states(done)["b"].state == "failed"
    assert len(site.asked) == len(set(site.asked))


@pytest.mark.parametrize(
    "page",
    [
        "x " * 100_000,
        (200, {"Content-Encoding": "gzip"}, gzip.compress(b"x " * 5_000_000)),
        (200, {"Content-Length": 999}, "<p>We store your"),
        (200, {"Content-Encoding": "gzip"}, gzip.compress(b"<p>We store your data. " * 9)[:-9]),
    ],
    ids=["large", "large once unpacked", "cut off", "cut off before packing"],
)
def test_a_page_that_is_too_large_or_cut_off_fails_alone(audit, serve, pages, page):
    done = audit(serve(pages | {"privacy.html": page}).url, max_megabytes=0.1)
    assert states(done)["privacy.html"].is_unread
    assert verdicts(done)["mission"] == "found"


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_server_that_drips_is_cut_off(audit, serve, pages, opening):
    def drip(handler):
        handler.wfile.write(opening)
        for _ in range(400):
            handler.wfile.write(b"x")
            time.sleep(0.05)

    done = audit(serve(pages | {"privacy.html": drip}).url, timeout=1)
    assert states(done)["privacy.html"].problem == "No whole answer within 1 s"
    assert done.exit_status == 1


def test_the_time_limit_ends_a_crawl(audit, serve, pages):
    site = serve(pages | {"robots.txt": "User-agent: *\nCrawl-delay: 86400"})
    done = audit(site.url, max_seconds=5)
    assert site.asked == ["/robots.txt"]
    assert "limit of 5 s" in done.sites[0].problem


def test_a_policy_in_a_pdf_is_named_and_assets_are_not_fetched(audit, serve, pages):
    pages["index.html"] = (
        '<p>Hello.</p><a href="privacy.pdf">Privacy</a><a href="a.pdf">Menu</a><a href="a.jpg">About</a>'
    )
    site = serve(pages)
    done = audit(site.url)
    assert site.asked == ["/robots.txt", "/"]
    assert done.sites[0].criteria["personal_data"].unread == [f"{site.url}privacy.pdf"]


def test_odd_headers_are_archived(audit, serve, pages):
    headers = {"X-Name": "M\xfcller \x85", "Content-Disposition": 'inline; filename="\xe4.html"', "X-Empty": ""}
    assert audit(serve(pages | {"about.html": (200, headers, pages["about.html"])}).url).sites[0].pages_read == 3


def test_odd_links_are_passed_over(audit, serve, pages):
    odd = ["http://[", "http://x:99999/", "//", "javascript:go()", "http://\x00/", "http://xn--/", "?" + "a" * 70_000]
    pages["index.html"] += "".join(f'<a href="{link}">Contact</a>' for link in odd)
    assert audit(serve(pages).url).exit_status == 0
