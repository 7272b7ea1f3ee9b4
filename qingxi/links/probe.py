"""Asks for the first byte of each link, politely and within limits."""

import asyncio
import errno
import re
import socket
import time
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal
from urllib.parse import quote, urljoin, urlsplit

import aiohttp
from yarl import URL

from qingxi.links.guard import host_key, may_connect

Outcome = Literal["ok", "failed", "inconclusive", "refused"]

MAX_REDIRECTS = 5
REDIRECTS = {301, 302, 303, 307, 308}
# The server is there but turns this client away, which says nothing about viewers.
TURNED_AWAY = {401, 403, 407, 429, 451}
# This machine is offline, or has run out of sockets.
OUR_FAULTS = {errno.ENETUNREACH, errno.ENETDOWN, errno.EMFILE, socket.EAI_AGAIN}
# OpenSSL's code for an issuer that this machine lacks. A viewer's browser may know it, or fetch it.
UNKNOWN_ISSUER = 20
HEADERS = {"Range": "bytes=0-0", "User-Agent": "qingxi-check-links"}


@dataclass
class Attempt:
    host: str
    has_dialled: bool = False


current_attempt: ContextVar[Attempt] = ContextVar("current_attempt")


@dataclass(frozen=True)
class Limits:
    concurrency: int
    timeout: float
    per_host_rate: float
    allowed_hosts: Collection[str] = ()


@dataclass(frozen=True)
class Probe:
    url: str
    outcome: Outcome
    detail: str
    probed_at: str


class RefusedAddress(OSError):
    pass


class Prober:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.slots = asyncio.Semaphore(limits.concurrency)
        self.turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.next_request_at: defaultdict[str, float] = defaultdict(float)

    async def probe_all(self, urls: Iterable[str], report: Callable[[Probe], None]) -> None:
        # Workers take a host each, so that one host's rate limit holds up no other host.
        waiting: defaultdict[str, deque[str]] = defaultdict(deque)
        for url in urls:
            waiting[url.partition("//")[2].partition("/")[0]].append(url)
        # Look-ups run in threads, and a slow one outlives its request. The default few would keep the others waiting.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(4 * self.limits.concurrency))
        async with aiohttp.TCPConnector(limit=0, force_close=True, socket_factory=self.open_socket) as connector:

            async def work_through(links: deque[str]) -> None:
                while links:
                    url = links.popleft()
                    async with self.new_session(connector) as session:
                        outcome, detail = await self.probe(session, url)
                    report(Probe(url, outcome, detail, datetime.now(UTC).isoformat(timespec="microseconds")))

            async with asyncio.TaskGroup() as workers:
                for links in waiting.values():
                    for _ in range(min(len(links), self.limits.concurrency)):
                        workers.create_task(work_through(links))

    def new_session(self, connector: aiohttp.BaseConnector) -> aiohttp.ClientSession:
        """One for each link, since some servers redirect until their cookie comes back."""
        return aiohttp.ClientSession(
            connector=connector,
            connector_owner=False,
            cookie_jar=aiohttp.CookieJar(unsafe=True, quote_cookie=False),  # "unsafe" lets in hosts that are addresses
            headers=HEADERS,
            timeout=aiohttp.ClientTimeout(total=self.limits.timeout),
            auto_decompress=False,
            max_field_size=2**16,
        )

    async def probe(self, session: aiohttp.ClientSession, link: str) -> tuple[Outcome, str]:
        try:
            for _ in range(MAX_REDIRECTS + 1):
                url = as_written(link)
                if url.scheme not in ("http", "https"):
                    return "inconclusive", "not an HTTP address"
                status, location = await self.request(session, url)
                if status not in REDIRECTS or not location:
                    return judge(status), f"HTTP {status}"
                link = urljoin(link, location)
        except aiohttp.ClientConnectorCertificateError as error:
            is_unknown = getattr(error.certificate_error, "verify_code", None) == UNKNOWN_ISSUER
            return "inconclusive" if is_unknown else "failed", type(error).__name__
        except aiohttp.ClientConnectorError as error:
            if isinstance(error.__cause__, RefusedAddress):
                return "refused", str(error.__cause__)
            return "inconclusive" if error.errno in OUR_FAULTS else "failed", type(error).__name__
        except TimeoutError:
            if not current_attempt.get().has_dialled:
                return "inconclusive", f"no answer from DNS in {self.limits.timeout:g} s"
            return "failed", f"no answer in {self.limits.timeout:g} s"
        except aiohttp.ClientResponseError:  # players forgive more than this parser does
            return "inconclusive", "unreadable answer"
        except (aiohttp.ClientError, ValueError) as error:
            return "failed", type(error).__name__
        return "failed", f"more than {MAX_REDIRECTS} redirects"

    async def request(self, session: aiohttp.ClientSession, url: URL) -> tuple[int, str | None]:
        """The body is never read."""
        host = host_key(url.host or "")
        async with self.turns[host]:
            await asyncio.sleep(self.next_request_at[host] - time.monotonic())
            await self.slots.acquire()
            self.next_request_at[host] = time.monotonic() + 1 / self.limits.per_host_rate
        try:
            current_attempt.set(Attempt(host))
            async with session.get(url, allow_redirects=False) as response:
                return response.status, response.headers.get("Location")
        finally:
            self.slots.release()

    def open_socket(self, target: aiohttp.AddrInfoType) -> socket.socket:
        """Guards the very address that is about to be dialled, so a second DNS answer cannot slip past."""
        family, kind, protocol, _, (address, *_) = target
        attempt = current_attempt.get()
        if not may_connect(attempt.host, str(address), self.limits.allowed_hosts):
            raise RefusedAddress(f"{attempt.host} is not a public address")
        attempt.has_dialled = True
        return socket.socket(family, kind, protocol)


def as_written(link: str) -> URL:
    """yarl alone respells escapes, which breaks a signature, and drops the bytes of a Location in GBK."""
    parts = urlsplit(link)
    return URL(link).join(URL.build(path=escaped(parts.path), query_string=escaped(parts.query), encoded=True))


def escaped(text: str) -> str:
    return quote(re.sub("%(?![0-9A-Fa-f]{2})", "%25", text), safe="%/?:@!$&'()*+,;=", errors="surrogateescape")


def judge(status: int) -> Outcome:
    if 200 <= status < 300:
        return "ok"
    return "inconclusive" if status in TURNED_AWAY else "failed"
