"""Every link here leads to a server that the test starts on loopback."""

import asyncio
import socket
import time
from urllib.parse import quote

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
        "to/%2F200": ("ok", "HTTP 200"),
        "to/%2F410": ("failed", "HTTP 410"),
        "404": ("failed", "HTTP 404"),
        "503": ("failed", "HTTP 503"),
        "loop": ("failed", "more than 5 redirects"),
        "hang-up": ("failed", "ServerDisconnectedError"),
        "403": ("inconclusive", "HTTP 403"),
        "429": ("inconclusive", "HTTP 429"),
        "to/magnet:": ("inconclusive", "not an HTTP address"),
    }
    expected = {f"{server.url}/{path}": outcome for path, outcome in expected.items()}
    assert probe(expected) == expected
    assert {wanted for _, _, wanted in server.requests} == {"bytes=0-0"}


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
