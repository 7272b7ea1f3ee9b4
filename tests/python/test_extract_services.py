"""`qingxi extract`, against a paged HTTP service that these tests start on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
from extraction import SECRET, Extraction

from qingxi.extract.landing import Landing


@pytest.fixture
def extraction(project):
    return Extraction(project)


class PagedService(BaseHTTPRequestHandler):
    """Newest first, 50 rows a page at most, and `since` leaves out the rows at that very time."""

    def do_GET(self):
        server, query = self.server, dict(parse_qsl(urlsplit(self.path).query))
        server.queries.append(query)
        rows = [row for row in reversed(server.rows) if row["at"] > query.get("since", "")]
        start = int(query.get("offset", (int(query.get("page", 1)) - 1) * 50))
        following = start + 50 if start + 50 < len(rows) else None
        link = following and f"{server.next_server}/rows?offset={following}"
        page = rows[start : start + 50]
        status, body = 200, {"data": {"items": page}, "next": link, "more": following}
        body |= {"next_or_blank": link or "", "read_up_to": start + len(page)}
        if SECRET not in (query.get("key"), self.headers.get("X-Key"), self.headers.get("Authorization", "")[7:]):
            status, body = 401, {}
        elif start == server.fails_at:
            body = {"code": 500, "msg": f"quota of {SECRET} used up"}
        elif start == server.stalls_at:
            server.released.wait(120)
            return
        self.send_response(status)
        self.send_header("Content-Type", server.content_type)
        self.end_headers()
        text = json.dumps(body, ensure_ascii=False).replace("/", "\\/")  # as PHP does
        self.wfile.write((server.instead or text).encode(server.encoding))

    def log_message(self, *arguments):
        pass


def readings(ids):
    return [{"id": n, "at": f"2024-01-{1 + n // 70:02} 08:00:00", "value": {"浊度": 7}} for n in ids]


@pytest.fixture
def start_service():
    servers = []

    def start():
        server = ThreadingHTTPServer(("127.0.0.1", 0), PagedService)
        server.next_server = f"http://127.0.0.1:{server.server_port}"
        server.rows, server.queries, server.released = readings(range(400)), [], threading.Event()
        server.fails_at = server.stalls_at = server.instead = None
        server.content_type, server.encoding = "application/json", "utf-8"
        server.settings = {
            "url": f"{server.next_server}/rows",
            "rows": "data.items",
            "cursor": "at",
            "cursor_parameter": "since",
            "paging": {"type": "page", "first": 1},
            "batch_rows": 60,
        }
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.released.set()
        server.shutdown()
        server.server_close()


def test_a_killed_service_extraction_resumes_exactly(extraction, start_service):
    service = start_service()
    service.stalls_at = 200
    extraction.declare(**service.settings)
    extraction.kill_after(3)
    assert len(extraction.rows()) == 180
    service.stalls_at = None
    service.rows += readings(range(400, 410))  # shifts every page
    extraction.run()
    service.rows += readings(range(410, 500))  # the first ten share the newest time so far
    extraction.run()
    assert extraction.ids() == list(range(500))
    assert service.queries[-1]["since"] == "2024-01-05 08:00:00"


@pytest.mark.parametrize(
    "settings",
    [
        {"paging": {"type": "offset", "size": 500}, "secret_header": "X-Key"},
        {"paging": {"type": "link", "path": "next"}, "secret_parameter": "key"},
        {"paging": {"type": "token", "path": "more", "parameter": "offset"}},
        {"paging": {"type": "link", "path": "next_or_blank"}},
        {"paging": {"type": "token", "path": "read_up_to", "parameter": "offset"}},
    ],
)
def test_each_kind_of_paging_gives_every_row(extraction, start_service, settings):
    service = start_service()
    extraction.declare(**service.settings | settings)
    extraction.run()
    assert sorted(extraction.rows(), key=lambda row: row["id"]) == service.rows


@pytest.mark.parametrize(
    "content_type, encoding",
    [("text/html", "utf-8"), ("application/json", "gbk"), ("text/json;charset=utf-16", "utf-16")],
)
def test_chinese_lands_intact(extraction, start_service, content_type, encoding):
    service = start_service()
    service.content_type, service.encoding = content_type, encoding
    extraction.declare(**service.settings)
    extraction.run()
    assert extraction.rows()[0]["value"] == {"浊度": 7}


def test_a_failure_is_never_taken_for_the_last_page(extraction, start_service):
    service, other = start_service(), start_service()
    extraction.declare(**service.settings, secret_parameter="key")
    assert "401" in extraction.run(succeeds=False, secret="another made-up one")
    service.fails_at = 100
    assert "quota of *** used up" in extraction.run(succeeds=False)
    service.instead = "<html>请登录"
    assert "in the answer '<html>请登录'" in extraction.run(succeeds=False)
    service.fails_at, service.instead, service.next_server = None, None, other.next_server
    for paging, message in [
        ({"type": "page", "first": 1, "parameter": "pageNo"}, "same page twice"),
        ({"type": "link", "path": "next"}, "not followed"),
    ]:
        extraction.declare(**service.settings | {"paging": paging})
        assert message in extraction.run(succeeds=False)
    assert other.queries == []
    extraction.declare(**service.settings)
    extraction.run()
    assert extraction.ids() == list(range(400))


def test_a_batch_recorded_but_not_renamed_is_recovered_and_runs_do_not_overlap(extraction, start_service):
    service = start_service()
    extraction.declare(**service.settings)
    extraction.run()
    last = max(extraction.folder.glob("*.jsonl"))
    last.rename(last.with_name(f".{last.name}.part"))
    (extraction.folder / ".unrecorded.jsonl.part").write_text('{"id": ')
    running = Landing(extraction.folder, service.settings["url"], "at", "someone")
    assert "another extraction" in extraction.run(succeeds=False)
    running.finish("complete")
    assert extraction.ids() == list(range(400))
    assert list(extraction.folder.glob("*.part")) == []
