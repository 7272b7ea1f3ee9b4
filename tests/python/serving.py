"""Runs `qingxi serve` on a free loopback port, beside a project's warehouse."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection

TOKEN = "a-token-for-the-tests"


class Service:
    def __init__(self, process, port):
        self.process = process
        self.port = port

    def call(self, path, body=None, token=TOKEN, headers=None):
        """Posts the body, if there is one. Returns the status and the parsed answer."""
        sent = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        content = json.dumps(body).encode() if isinstance(body, list | dict) else body
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", path, content, sent | (headers or {}))
            response = connection.getresponse()
            return response.status, json.load(response)
        finally:
            connection.close()


@contextmanager
def serve(project):
    command = [sys.executable, "-m", "qingxi", "serve", "--port", "0"]
    env = project.env | {"QINGXI_TOKEN": TOKEN}
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=project.folder, env=env, **streams) as process:
        try:
            log = ""
            while not (listening := re.search(r"running on http://127\.0\.0\.1:(\d+)", log)):
                line = process.stderr.readline()
                assert line, log
                log += line
            yield Service(process, int(listening[1]))
        finally:
            process.kill()
