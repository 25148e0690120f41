"""The optional translation server, and its key."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from surtitle.api import EngineSetup, Notice, Server, SurtitleError, msg
from surtitle.models.families import FAMILIES, family_for
from surtitle.models.store import Model
from surtitle.translation.service import EngineConfig

KEY_VARIABLE = "SURTITLE_SERVER_KEY"
TIMEOUT_VARIABLE = "SURTITLE_SERVER_TIMEOUT"
SERVER_ID = "server"
_KEYRING = "surtitle"


def host_of(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise SurtitleError("The server's address should look like http://localhost:11434/v1.")
    if "@" in parts.netloc or parts.query:
        raise SurtitleError("Leave keys out of the server's address. Use Settings, or {variable}.", KEY_VARIABLE)
    return parts.netloc


def server_config(url: str, model_name: str) -> EngineConfig:
    host = host_of(url)
    is_hy_mt = "hy-mt" in model_name.lower().replace("_", "-")
    family = family_for("hunyuan-dense", model_name) if is_hy_mt else FAMILIES["chat"]
    # Without a name, the server may answer with another model tomorrow, so nothing is kept on disk.
    fingerprint = f"{url} {model_name}" if model_name else ""
    model = Model(SERVER_ID, model_name or msg("The server's model"), family, Path(host), fingerprint)
    server = Server(url.strip(), model_name, _key_for(host), timeout=_timeout())
    return EngineConfig(model, EngineSetup(model.path, 1, use_gpu=False, server=server))


def leaving_notice(server: Server) -> Notice:
    return Notice(msg("Text leaves Surtitle: it is sent to {url}.", host_of(server.url)))


def save_key(url: str, key: str) -> None:
    import keyring

    try:
        keyring.set_password(_KEYRING, host_of(url), key)
    except keyring.errors.KeyringError as error:
        raise SurtitleError(
            "This system's keyring cannot keep the key. Set {variable} instead.", KEY_VARIABLE
        ) from error


def _timeout() -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(os.environ.get(TIMEOUT_VARIABLE) or Server.timeout)) <= 3600:
            return seconds
    raise SurtitleError("{variable} should be a number of seconds, up to 3600.", TIMEOUT_VARIABLE)


def _key_for(host: str) -> str | None:
    key = os.environ.get(KEY_VARIABLE)
    if not key:
        import keyring

        with suppress(keyring.errors.KeyringError):
            key = keyring.get_password(_KEYRING, host)
    if key and not (key.strip().isascii() and key.strip().isprintable()):
        raise SurtitleError("The server's key holds characters that a key cannot have.")
    return key.strip() if key else None
