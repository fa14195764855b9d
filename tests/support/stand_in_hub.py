"""A Hub on loopback that treats a third-party exhibit as Exhibitera Hub 6 does."""

import json
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Lock, Thread

from tests.support.conditions import eventually

PAGE = """<!doctype html><button id="restart">Restart</button><p id="answer"></p>
<script>
restart.onclick = () => fetch("http://%s/core/system/restart").then(reply => reply.json())
  .then(reply => reply.success, String).then(text => answer.textContent = text)
</script>"""


class StandInHub(ThreadingTCPServer):
    """`shown` is what its console would show of the exhibit."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Ping)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.lock = Lock()
        self.shown, self.queue, self.identities, self.pings = {}, [], set(), 0
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def order(self, command):
        """A restart goes straight to the helper, and gives its HTTP status. The rest wait for a ping."""
        if command in ("restart", "shutdown"):
            return call(self.shown["helper_address"], f"/core/{command}")
        with self.lock:
            self.queue.append(command)
        return None

    def settle(self, meanwhile=lambda: None):
        """Until the exhibit has dealt with an answer that was given after this call."""
        enough = self.pings + 2
        eventually(lambda: self.pings >= enough, meanwhile=meanwhile)
        meanwhile()


class _Ping(BaseHTTPRequestHandler):
    def do_GET(self):
        """A page whose button calls the helper straight from the browser, and reads the answer."""
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write((PAGE % self.server.shown["helper_address"]).encode())

    def do_POST(self):
        hub, ping = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        assert self.path == "/core/ping"
        with hub.lock:
            if ping["uuid"] in hub.identities:
                del ping["id"]  # only the first name counts
            hub.identities.add(ping["uuid"])
            hub.shown = hub.shown | ping
            commands, hub.queue = hub.queue, []
            hub.pings += 1
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"success": True, "commands": commands, "definition": ""}).encode())

    def log_message(self, *_):
        pass


def call(address, path, source="127.0.0.1"):
    assert address.startswith("127.0.0.1:")
    with closing(HTTPConnection(address, timeout=60, source_address=(source, 0))) as connection:
        connection.request("GET", path)
        return connection.getresponse().status
