"""Loopback web servers for the link checker to probe. The path says how to answer."""

import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

HEADERS = {
    "huge": ("Content-Length", str(10**12)),
    "cookie": ("Set-Cookie", "seen=a/b="),
    "long-header": ("Content-Security-Policy", "a" * 12_000),
    "bad-header": ("Served By", "a"),
    "brotli": ("Content-Encoding", "br"),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((time.monotonic(), self.path, self.headers["Range"]))
        action, _, argument = self.path[1:].partition("/")
        if action == "slow":
            time.sleep(float(argument.partition("?")[0]))
        self.server.answered.append(time.monotonic())
        if action == "hang-up":
            return
        # Latin-1 sends the argument's bytes as they are.
        location = {"to": unquote(argument, "latin-1"), "loop": "/loop"}.get(action)
        if action == "cookie" and self.headers["Cookie"] != "seen=a/b=":
            location = self.path
        self.send_response(302 if location else int(action) if action.isdigit() else 200)
        if location:
            self.send_header("Location", location)
        if action in HEADERS:
            self.send_header(*HEADERS[action])
        self.end_headers()

    def log_message(self, *arguments):
        pass


class Origin(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host):
        super().__init__((host, 0), Handler)
        self.url = f"http://{host}:{self.server_port}"
        self.requests = []
        self.answered = []


@contextmanager
def origin(host="127.0.0.1", tls=None):
    with Origin(host) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
            server.url = server.url.replace("http", "https")
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
