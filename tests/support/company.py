"""A company's certificates and proxies, on the loopback interface."""

import os
import select
import socket
import ssl
import struct
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

import trustme

HOST = "intranet.test"
"""Only these proxies know it. They lead it to the port that the test gives them, and lead nowhere else."""


class Authority:
    def __init__(self, folder):
        self._authority = trustme.CA()
        folder.mkdir(exist_ok=True)
        self.file = folder / "company.pem"
        self._authority.cert_pem.write_to_path(self.file)

    def tls(self, *names):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._authority.issue_cert(*names or (HOST, "127.0.0.1")).configure_cert(context)
        return context


def forget_the_network(monkeypatch):
    """Takes away this machine's own settings."""
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)


class _Tunnel(StreamRequestHandler):
    rbufsize = 0

    def relay(self, greeting):
        with socket.create_connection(("127.0.0.1", self.server.target)) as far, suppress(OSError):
            self.wfile.write(greeting)
            others = {far: self.connection, self.connection: far}
            while True:
                for end in select.select(others, [], [])[0]:
                    if not (data := end.recv(2**16)):
                        return
                    others[end].sendall(data)


class Socks(_Tunnel):
    def handle(self):
        read, write = self.rfile.read, self.wfile.write
        if read(1) != b"\5":
            return
        read(read(1)[0])
        write(b"\5\2" if self.server.password else b"\5\0")
        if self.server.password:
            if not read(1):
                return
            _, password = read(read(1)[0]), read(read(1)[0])
            write(b"\1\0" if password.decode() == self.server.password else b"\1\1")
        if not (kind := read(4)[3:]):
            return
        host = read(read(1)[0]).decode() if kind == b"\3" else socket.inet_ntoa(read(4))
        self.server.requests.append((host, *struct.unpack("!H", read(2))))
        if host == HOST and self.server.target:
            self.relay(b"\5\0\0\1" + bytes(6))
        else:
            write(b"\5\2\0\1" + bytes(6))


class Http(_Tunnel):
    def handle(self):
        method, place, _ = self.rfile.readline().decode().split()
        while self.rfile.readline().strip():
            pass
        self.server.requests.append(place)
        if method == "CONNECT" and place == f"{HOST}:443" and self.server.target:
            self.relay(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            self.wfile.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")


class Silent(StreamRequestHandler):
    def handle(self):
        self.rfile.read()


@contextmanager
def running_proxy(kind, target=None, password=None, tls=None):
    with ThreadingTCPServer(("127.0.0.1", 0), kind) as proxy:
        proxy.daemon_threads = True
        proxy.requests, proxy.target, proxy.password = [], target, password
        proxy.place = f"127.0.0.1:{proxy.server_address[1]}"
        if tls:
            proxy.socket = tls.wrap_socket(proxy.socket, server_side=True)
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
