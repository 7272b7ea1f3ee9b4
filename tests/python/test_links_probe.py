"""Every link here leads to a server that the test starts on loopback."""

import asyncio
import json
import socket
import ssl
import subprocess
import sys
import time
from urllib.parse import quote

import duckdb
import pytest
from origins import origin

from qingxi.links.probe import Limits, Prober


@pytest.fixture
def server():
    with origin() as running:
        yield running


@pytest.fixture
def other_server():
    with origin("127.0.0.2") as running:
        yield running


def probe(urls, concurrency=8, timeout=20, rate=1000, allowed=("127.0.0.1",)):
    probes = []
    asyncio.run(Prober(Limits(concurrency, timeout, rate, allowed)).probe_all(urls, probes.append))
    return {probe.url: (probe.outcome, probe.detail) for probe in probes}


def test_each_answer_has_its_outcome(server):
    expected = {
        "200": ("ok", "HTTP 200"),
        "206/狂飙 05.mp4": ("ok", "HTTP 206"),
        "huge": ("ok", "HTTP 200"),
        "cookie": ("ok", "HTTP 200"),
        "long-header": ("ok", "HTTP 200"),
        "brotli": ("ok", "HTTP 200"),
        "to/%2F200": ("ok", "HTTP 200"),
        "to/%2F410": ("failed", "HTTP 410"),
        "404": ("failed", "HTTP 404"),
        "503": ("failed", "HTTP 503"),
        "loop": ("failed", "more than 5 redirects"),
        "hang-up": ("failed", "ServerDisconnectedError"),
        "403": ("inconclusive", "HTTP 403"),
        "429": ("inconclusive", "HTTP 429"),
        "bad-header": ("inconclusive", "unreadable answer"),
        "to/magnet:": ("inconclusive", "not an HTTP address"),
    }
    expected = {f"{server.url}/{path}": outcome for path, outcome in expected.items()}
    assert probe(expected) == expected
    assert {wanted for _, _, wanted in server.requests} == {"bytes=0-0"}


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        ("/200/a%7E%3D?sign=a%2Fb%3a&t=1+2", "/200/a%7E%3D?sign=a%2Fb%3a&t=1+2"),
        ("/200/a/../飙 100%.mp4?n=a b#t=1", "/200/%E9%A3%99%20100%25.mp4?n=a%20b"),
        ("//200", "/200"),  # the server folds the slashes; they must not be taken for a host
        ("/to/%2F200%3Fsign=a%252Fb", "/200?sign=a%2Fb"),
        ("/to/%2F200%2F%BF%F1.mp4", "/200/%BF%F1.mp4"),  # a Location in bare GBK
    ],
)
def test_a_link_is_asked_for_as_it_is_written(server, link, asked):
    probe([server.url + link])
    assert server.requests[-1][1] == asked


def test_slow_name_servers_fail_no_link(server, monkeypatch):
    def look_up(host, port, *arguments, **options):
        if host != "video.example":
            time.sleep(1.5)
            raise socket.gaierror(socket.EAI_AGAIN, "no answer")
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", ("127.0.0.1", port))]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    hosts = [f"{number}.example" for number in range(40)] + ["video.example"]
    found = probe([f"http://{host}:{server.server_port}/" for host in hosts], 32, timeout=1, allowed=hosts)
    assert [found[f"http://{host}:{server.server_port}/"][0] for host in hosts] == ["inconclusive"] * 40 + ["ok"]


def test_an_issuer_that_this_machine_lacks_fails_no_link(project):
    create = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    project.run(*f"{create} -subj /CN=issuer -keyout issuer.key -out issuer.pem".split())
    project.run(*f"{create} -subj /CN=site -keyout site.key -out site.pem -CA issuer.pem -CAkey issuer.key".split())
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(project.folder / "site.pem", project.folder / "site.key")
    with origin(tls=tls) as server:
        assert probe([server.url])[server.url][0] == "inconclusive"


def test_a_closed_port_or_a_broken_link_fails_without_ending_the_run():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        found = probe([f"http://127.0.0.1:{deaf.getsockname()[1]}/", "http://[broken", "http://"])
    assert [outcome for outcome, _ in found.values()] == ["failed"] * 3


def test_a_slow_server_times_out(server):
    assert list(probe([f"{server.url}/slow/5"], timeout=0.2).values()) == [("failed", "no answer in 0.2 s")]


def test_loopback_is_refused_unless_allowed(server):
    assert list(probe([f"{server.url}/200"], allowed=()).values()) == [("refused", "127.0.0.1 is not a public address")]
    assert server.requests == []


def test_a_redirect_is_guarded_too(server, other_server):
    url = f"{server.url}/to/{quote(other_server.url + '/200', safe='')}"
    assert probe([url])[url][0] == "refused"
    assert (len(server.requests), other_server.requests) == (1, [])
    assert probe([url], allowed=("127.0.0.1", "127.0.0.2"))[url][0] == "ok"


def test_concurrency_is_bounded_across_hosts(server, other_server):
    servers = (server, other_server)
    urls = [f"{each.url}/slow/0.3?{number}" for each in servers for number in range(5)]
    probe(urls, concurrency=3, allowed=("127.0.0.1", "127.0.0.2"))
    starts = [start for each in servers for start, _, _ in each.requests]
    ends = [end for each in servers for end in each.answered]
    at_once = [sum(start <= now for start in starts) - sum(end <= now for end in ends) for now in starts]
    assert (len(starts), max(at_once)) == (10, 3)


def test_the_rate_limit_holds_for_each_host_and_delays_no_other(server, other_server):
    began = time.monotonic()
    urls = [f"{server.url}/200/{number}" for number in range(6)] + [f"{other_server.url}/200"]
    probe(urls, concurrency=2, rate=5, allowed=("127.0.0.1", "127.0.0.2"))
    arrivals = sorted(start - began for start, _, _ in server.requests)
    assert all(arrival >= number / 5 for number, arrival in enumerate(arrivals))
    assert other_server.requests[0][0] - began < arrivals[-1]


def list_links(project, urls):
    """The little of a warehouse that check-links reads."""
    with duckdb.connect(project.database) as connection:
        connection.execute("create schema main_qingxi_store; create view feed_balance as select 1")
        connection.execute(
            "create table catalog_resources as select unnest(?) as url, url as resource_id,"
            " 'approved' as status, false as is_portal, null as probed_at",
            [urls],
        )


def test_a_run_that_a_scheduler_stops_keeps_its_results(project, server):
    list_links(project, [f"{server.url}/200/{number}" for number in range(500)])
    command = [sys.executable, "-m", "qingxi", "check-links", "--allow-host", "127.0.0.1", "--rate", "10"]
    with subprocess.Popen([*command, "--concurrency", "1"], env=project.env) as process:
        while len(server.requests) < 3 and process.poll() is None:
            time.sleep(0.05)
        process.terminate()
    (saved,) = project.folder.glob("warehouse.inbox/probes/*.jsonl")
    assert {json.loads(line)["outcome"] for line in saved.read_text().splitlines()} == {"ok"}


def test_an_inbox_that_cannot_be_written_is_named(project, server):
    list_links(project, [server.url])
    project.write("warehouse.inbox", "a file where the folder should be")
    output = project.qingxi("check-links", "--database", project.env.pop("QINGXI_DB"), succeeds=False)
    assert output.startswith("Error: Cannot write") and "warehouse.inbox" in output
