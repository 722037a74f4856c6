"""Past a limit, a file is refused quickly. Each is read in a process with little memory and time."""

import bz2
import gzip
import subprocess
import sys
import tarfile
from functools import reduce

import pytest
from reading.samples import docx_of, pdf_of, rss_of, warc_of, zip_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")

CAPPED = """
import os, resource, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
resource.setrlimit(resource.RLIMIT_AS, (768 << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from evidex import EvidexError
from evidex.readers import find_inputs
for source in find_inputs(sys.argv[1:]):
    try:
        print(source.read().text[:50])
    except EvidexError as error:
        print(error)
"""
MEGABYTE = b"a" * (1 << 20)
LAUGHS = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(12))
DOCTYPE = f'<!DOCTYPE a [<!ENTITY a0 "ha">{LAUGHS}]>'


def gigabytes(count):
    return gzip.compress(MEGABYTE) * (count << 10)


def tar_bomb(kind):
    entry = tarfile.TarInfo("a.txt")
    entry.size, entry.type = 4 << 30, kind
    return gzip.compress(entry.tobuf()) + gigabytes(4)


def nested(depth):
    return reduce(lambda inner, _: zip_of({"a.zip": inner}), range(depth - 1), zip_of({"a.txt": "Reached"}))


CASES = {
    "text.txt.gz": (lambda: gigabytes(2), "limit of 32 MB"),
    "line.jsonl.bz2": (lambda: bz2.compress(MEGABYTE) * 4096, "250 times its size"),
    "member.tgz": (lambda: tar_bomb(tarfile.REGTYPE), "250 times its size"),
    "name.tgz": (lambda: tar_bomb(tarfile.GNUTYPE_LONGNAME), "header is too long"),
    "layers.zip": (
        lambda: zip_of(dict.fromkeys((f"{n}.txt.gz" for n in range(200)), gigabytes(1)[:70_000])),
        "250 times",
    ),
    "deep.zip": (lambda: nested(5), "more than 4 deep"),
    "allowed.zip": (lambda: nested(4), "Reached"),
    "header.warc.gz": (lambda: gzip.compress(warc_of({"http://a/": ("", b"a")})) + gigabytes(2), "header is too long"),
    "markup.docx": (lambda: docx_of("<p/>" * (8 << 20)), "Unpacks to more than"),
    "deep.docx": (lambda: docx_of("<p>" * 100_000), "1000 deep"),
    "laughs.docx": (lambda: docx_of("<p><r><t>&a12;</t></r></p>", DOCTYPE), "DTDForbidden"),
    "laughs.xml": (lambda: rss_of("&a12;", prolog=DOCTYPE), "&a12"),
    "pages.pdf": (lambda: pdf_of(*["a"] * 10_001), "10,000 pages"),
    "parts.eml": (lambda: b"Content-Type: message/rfc822\n\n" * 20_000, "damaged"),
    "header.eml": (lambda: b'Subject: Reached\nContent-Type: text/plain; name="%s\n\na' % (b";" * 999_999), "Reached"),
    "tags.html": (lambda: b"<p>a" * 5_000_000, "2,000,000 tags"),
    "deep.html": (lambda: b"<div>" * 300_000 + b"Reached", "Reached"),
    "spans.html": (lambda: b"<table>" + b"<td rowspan=0 colspan=9999>a" * 1000 + b"<tr><td>b" * 99_000, "cells span"),
}


@pytest.mark.parametrize("name", CASES)
def test_under_a_cap(save, name):
    make, said = CASES[name]
    command = [sys.executable, "-c", CAPPED, save(name, make()), save("next.txt", "The next file")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout.endswith("The next file\n"), done.stderr
    assert said in done.stdout
