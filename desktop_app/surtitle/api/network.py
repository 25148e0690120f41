"""The one HTTP client, for downloads and for servers. It trusts the system's certificates and follows its proxy."""

import os
import re
import socket
import ssl
import threading
from contextlib import suppress
from functools import partial
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx
import psutil
import truststore

from surtitle.api.errors import SurtitleError

# A presenter may talk for minutes between two slides, and on Windows a new connection to localhost takes 2 s.
_LIMITS = httpx.Limits(keepalive_expiry=180)
# GNOME writes socks://, and Python reads Windows's setting as socks4://. Such proxies speak version 5 too.
_SOCKS = re.compile(r"^socks(4a?)?://", re.IGNORECASE)
_CERTIFICATES_VARIABLE = "SSL_CERT_FILE"


def http_client(**options: Any) -> httpx.Client:
    """Takes httpx's options. A fault of a certificate or of the proxy is raised as a SurtitleError."""
    return httpx.Client(transport=_Router(), trust_env=False, **options)


def proxy_for(url: httpx.URL) -> httpx.URL | None:
    proxies = getproxies()
    # Python reads macOS's SOCKS setting as an http:// address.
    socks = proxies.get("socks") and f"socks5://{proxies['socks'].rpartition('://')[2]}"
    address = proxies.get(url.scheme) or proxies.get("all") or socks
    # A proxy would carry text that is meant for this machine away from it.
    if not address or _is_this_machine(url.host) or _is_exempt(url, proxies.get("no", "")):
        return None
    try:
        proxy = httpx.URL(_SOCKS.sub("socks5://", address if "://" in address else f"http://{address}"))
        if proxy.scheme in ("http", "https", "socks5", "socks5h") and proxy.host and (proxy.port or 0) < 2**16:
            return proxy
    except (httpx.InvalidURL, UnicodeError):
        pass
    # The address is left out, because it may hold a password.
    raise SurtitleError("The proxy's address should look like http://proxy:8080 or socks5://proxy:1080.")


def _is_exempt(url: httpx.URL, no_proxy: str) -> bool:
    """Python's own check knows no star within a list, no entry with a scheme and no range of addresses."""
    places = url.host, url.netloc.decode()
    for entry in map(str.strip, no_proxy.lower().split(",")):
        if entry == "*" or entry.rstrip("/").removeprefix(f"{url.scheme}://") in places:
            return True
        with suppress(ValueError):
            if ip_address(url.host) in ip_network(entry, strict=False):
                return True
    return any(map(proxy_bypass, places))


def _is_this_machine(host: str) -> bool:
    """No name is looked up: networks that block a site often answer with a loopback address."""
    host = host.rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        name = socket.gethostname().lower()
        short = name.partition(".")[0]
        return host in ("localhost", name, short, f"{short}.local") or host.endswith(".localhost")
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    own = (each.address.partition("%")[0] for card in psutil.net_if_addrs().values() for each in card)
    return address.is_loopback or address.is_unspecified or str(address) in own


class _Trace:
    """Follows the steps of one request, because httpx's errors do not say whose fault they are."""

    def __init__(self, seconds_to_connect: float | None) -> None:
        self._seconds_to_connect = seconds_to_connect
        self.past_the_proxy = False

    def __call__(self, event: str, facts: dict[str, Any]) -> None:
        match event:
            case "socks.setup_socks5_connection.started":
                # httpcore would wait for ever on a SOCKS proxy that says nothing, and leave a refused connection open.
                self._stream = facts["stream"]
                self._stream.read = partial(self._stream.read, timeout=self._seconds_to_connect)
            case "socks.setup_socks5_connection.failed":
                self._stream.close()
            case "socks.start_tls.started" | "proxy.start_tls.started":
                self.past_the_proxy = True
            case "http11.send_request_headers.started":
                self.past_the_proxy = facts["request"].method != b"CONNECT"


class _Router(httpx.BaseTransport):
    """Chooses for each request, because a redirect may lead to another host."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._routes: dict[tuple[str, bytes], tuple[httpx.URL | None, httpx.HTTPTransport]] = {}

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        proxy, transport = self._route(request.url)
        request.extensions["trace"] = trace = _Trace(request.extensions["timeout"]["connect"])
        try:
            response = transport.handle_request(request)
        except Exception as error:
            culprit = None if trace.past_the_proxy else proxy
            if refusal := _certificate_refusal(error):
                raise SurtitleError(
                    "The certificate of {host} is not trusted ({cause}). "
                    "If your company has its own, add it to this computer's certificates.",
                    (culprit or request.url).host,
                    refusal,
                ) from error
            if culprit:
                raise _proxy_fault(culprit, request.url, error) from error
            raise
        if proxy and response.status_code == httpx.codes.PROXY_AUTHENTICATION_REQUIRED:
            response.close()
            raise _proxy_fault(proxy, request.url, httpx.ProxyError(f"407 {response.reason_phrase}"))
        return response

    def close(self) -> None:
        for _, transport in self._routes.values():
            transport.close()

    def _route(self, url: httpx.URL) -> tuple[httpx.URL | None, httpx.HTTPTransport]:
        with self._lock:
            if (origin := (url.scheme, url.netloc)) not in self._routes:
                proxy = proxy_for(url)
                via = proxy and httpx.Proxy(proxy, ssl_context=_trust(proxy) if proxy.scheme == "https" else None)
                self._routes[origin] = proxy, httpx.HTTPTransport(verify=_trust(url), proxy=via, limits=_LIMITS)
            return self._routes[origin]


def _trust(url: httpx.URL) -> ssl.SSLContext:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # truststore reads this variable on Linux only.
    if url.scheme == "https" and (file := os.environ.get(_CERTIFICATES_VARIABLE)):
        try:
            context.load_verify_locations(file)
        except OSError as error:
            raise SurtitleError(
                "{variable} names {file}, which holds no certificate.", _CERTIFICATES_VARIABLE, file
            ) from error
    return context


def _certificate_refusal(error: BaseException | None) -> str | None:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return str(getattr(error, "verify_message", error)).rstrip(".") if error else None


def _proxy_fault(proxy: httpx.URL, url: httpx.URL, error: Exception) -> SurtitleError:
    place, cause = proxy.netloc.decode(), str(error).rstrip(".")
    if isinstance(error, httpx.ProxyError):
        return SurtitleError("The proxy at {place} refused to connect to {host} ({cause}).", place, url.host, cause)
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
        return SurtitleError("Cannot reach the proxy at {place} ({cause}).", place, cause)
    return SurtitleError(
        "The proxy at {place} does not answer. Check its port, and whether it is HTTP or SOCKS 5.", place
    )
