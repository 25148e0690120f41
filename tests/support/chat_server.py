"""A stand-in for an OpenAI-compatible server on the loopback interface. It keeps its connections, as real ones do."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def delta(content=None, **others):
    return {"delta": {"content": content, **others}}


WORDS = [delta("Guten "), delta("Tag")]
END = {"delta": {}, "finish_reason": "stop"}


def event(choice):
    return f"data: {json.dumps({'choices': [choice]})}\n\n".encode()


def send(handler, chunks, status=200, **headers):
    handler.send_response(status)
    for name, value in (headers | {"Transfer_Encoding": "chunked"}).items():
        handler.send_header(name.replace("_", "-"), value)
    handler.end_headers()
    for chunk in chunks:
        handler.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
    handler.wfile.write(b"0\r\n\r\n")


def stream(handler, choices=(*WORDS, END)):
    send(handler, [*map(event, choices), *[b"data: [DONE]\n\n"] * bool(choices and "finish_reason" in choices[-1])])


def whole(handler, content):
    body = json.dumps({"choices": [{"message": {"content": content}, "finish_reason": "stop"}]})
    send(handler, [body.encode()], Content_Type="application/json")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        self.server.connections.append(self.connection)
        with suppress(OSError):  # The client has given up.
            super().handle()

    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(self.body)
        self.server.reply(self)

    def log_message(self, *_):
        pass


@contextmanager
def running_chat_server(reply=stream, tls=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.reply, server.requests, server.connections = reply, [], []
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
            for connection in server.connections:
                with suppress(OSError):
                    connection.shutdown(2)
