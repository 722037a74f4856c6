"""Every name here is resolved by the test, to a server of its own. 127.0.0.1 plays a public address."""

import shutil
import ssl
import subprocess

import pytest

from evidex.audit import Network
from evidex.audit.network import is_public

PUBLIC, PRIVATE = "127.0.0.1", "127.0.0.2"


def world(resolve, **settings):
    return Network(resolve=resolve, is_public=lambda address: address == PUBLIC, **settings)


@pytest.mark.parametrize(
    "address",
    """127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 :: fe80::1 fc00::1 fec0::1
    ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1::""".split(),  # noqa: SIM905
)
def test_private_addresses(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::93.184.216.34"])
def test_public_addresses(address):
    assert is_public(address)


def test_a_name_is_resolved_once(audit, serve, pages):
    site, answers = serve(pages), iter([[PUBLIC]])
    done = audit(f"http://clinic.example:{site.port}", network=world(lambda name: next(answers, [PRIVATE])))
    assert done.sites[0].pages_read == 3
    assert set(site.hosts) == {f"clinic.example:{site.port}"}


def test_a_public_site_cannot_lead_to_a_private_address(audit, serve, pages):
    site = serve(pages)
    inside = serve(dict(pages), PRIVATE, port=site.port)
    pages["index.html"] += f'<a href="{inside.url}">Contact</a>'
    pages["about.html"] = (302, {"Location": f"http://www.clinic.example:{site.port}/about.html"}, "")
    pages["privacy.html"] = (302, {"Location": inside.url}, "")
    names = {"clinic.example": [PRIVATE, PUBLIC], "www.clinic.example": [PRIVATE]}
    done = audit(f"http://clinic.example:{site.port}", network=world(names.get))
    assert inside.asked == []
    assert done.sites[0].pages_read == 1
    assert any("private address" in (page.problem or "") for page in done.sites[0].pages)


def test_a_name_leads_to_a_private_address_only_if_that_is_allowed(audit, serve, pages):
    site = serve(pages)
    url = f"http://intranet.example:{site.port}"
    refused = audit(url, network=Network(resolve=lambda name: ["127.0.0.1"]))
    assert site.asked == []
    assert "--allow-private" in refused.sites[0].problem
    allowed = audit(url, network=Network(allow_private=True, resolve=lambda name: ["127.0.0.1"]))
    assert allowed.sites[0].pages_read == 3
    assert allowed.sites[0].changes == []


def test_the_certificate_is_checked_against_the_name(audit, serve, pages, tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not on the PATH")
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem -subj /CN=clinic.example"
    names = ["-addext", "subjectAltName=DNS:clinic.example"]
    subprocess.run([*request.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    server.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    site = serve(pages, tls=server)
    network = world(lambda name: [PUBLIC], tls=lambda: ssl.create_default_context(cafile=tmp_path / "cert.pem"))
    right, wrong = audit(
        *(f"https://{name}.example:{site.port}" for name in ("clinic", "other")), network=network
    ).sites
    assert right.pages_read == 3
    assert "certificate" in wrong.problem
