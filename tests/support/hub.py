"""A model hub on the loopback interface."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer


class Hub(HTTPServer):
    content = b""
    status = 200
    cut_after = None
    honours_ranges = True
    tls = None
    gate = None
    """An event that the content waits for."""

    @property
    def url(self):
        return f"{'https' if self.tls else 'http'}://127.0.0.1:{self.server_port}"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append((self.path, self.headers["Range"]))
        start = int(self.headers["Range"][6:-1]) if self.headers["Range"] and hub.honours_ranges else 0
        self.send_response(206 if start else hub.status)
        self.send_header("Content-Length", str(len(hub.content) - start))
        self.end_headers()
        if hub.gate:
            hub.gate.wait()
        self.wfile.write(hub.content[start : hub.cut_after])

    def log_message(self, *_):
        pass


@contextmanager
def running_hub(tls=None):
    with Hub(("127.0.0.1", 0), _Handler) as hub:
        hub.requests, hub.tls = [], tls
        if tls:
            hub.socket = tls.wrap_socket(hub.socket, server_side=True)
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
