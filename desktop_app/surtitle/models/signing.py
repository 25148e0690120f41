"""Ed25519 keys, and the signed manifests that packs and updates share.

`cryptography` is imported where it is used, as it would cost the idle app 9 MB.
"""

import json
import os
import re
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from surtitle.api import SurtitleError, msg
from surtitle.api.encoding import decode
from surtitle.storage.files import explaining_write_errors, read_limited

MOST_MANIFEST_BYTES = 10**6
_VERSION = 1


class Manifest(BaseModel, frozen=True):
    """A subclass fixes `format`, which is signed too, so that one kind cannot pass for another."""

    version: int = _VERSION
    key: str = ""
    """The public key that signed it. Whether to trust that key is the reader's question."""


M = TypeVar("M", bound=Manifest)


class SigningKey:
    def __init__(self, path: Path) -> None:
        from cryptography.exceptions import UnsupportedAlgorithm
        from cryptography.hazmat.primitives import serialization
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        unusable = msg("{name} is not an Ed25519 private key in a PEM file without a password.", path.name)
        try:
            key = serialization.load_pem_private_key(read_limited(path, MOST_MANIFEST_BYTES), None)
        except (ValueError, TypeError, UnsupportedAlgorithm) as error:
            raise SurtitleError(unusable) from error
        if not isinstance(key, Ed25519PrivateKey):
            raise SurtitleError(unusable)
        self._key = key
        self.public = key.public_key().public_bytes_raw().hex()

    @classmethod
    def create(cls, path: Path) -> "SigningKey":
        """Only its owner may read the file, and an existing one is never replaced."""
        from cryptography.hazmat.primitives import serialization
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        pem = Ed25519PrivateKey.generate().private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        with explaining_write_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(pem)
        return cls(path)

    def sign(self, manifest: Manifest) -> bytes:
        content = manifest.model_dump(mode="json") | {"key": self.public}
        return json.dumps(content | {"signature": self._key.sign(_canonical(content)).hex()}, indent=2).encode()


def read_signed(content: bytes, kind: type[M], name: str) -> M:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise SurtitleError("{name} is cut off or damaged: its manifest is not valid JSON.", name) from error
    if not isinstance(document, dict) or not document.get("signature") or not document.get("key"):
        raise SurtitleError("{name} is not signed.", name)
    try:
        key = bytes.fromhex(document["key"])
        Ed25519PublicKey.from_public_bytes(key).verify(bytes.fromhex(document.pop("signature")), _canonical(document))
    except (InvalidSignature, ValueError, TypeError, RecursionError) as error:
        raise SurtitleError("{name} has been changed since it was signed.", name) from error
    if document.get("version") != _VERSION:
        raise SurtitleError("{name} is in a format that needs a newer Surtitle.", name)
    try:
        return kind.model_validate(document | {"key": key.hex()})
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise SurtitleError(
            "{name} has a manifest that Surtitle cannot use ({place}: {cause}).", name, place, fault["msg"]
        ) from error


def public_key_from(text: str) -> str:
    """Takes the key itself, or the path of a file that holds it."""
    key = "".join(text.split()).lower()
    if not re.fullmatch("[0-9a-f]+", key) and os.path.isfile(text):  # noqa: PTH113 (Path raises on a long name.)
        key = decode(read_limited(Path(text), MOST_MANIFEST_BYTES), Path(text).name).text.strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", key):
        raise SurtitleError("A public key is 64 digits and letters from a to f, or a .pub file that holds them.")
    return key


def key_id(public_key: str) -> str:
    """Short enough to compare by eye."""
    return "-".join(re.findall("....", public_key[:20]))


def _canonical(content: dict[str, Any]) -> bytes:
    """The signature survives a change of line endings, indentation or encoding."""
    return json.dumps(content, sort_keys=True, separators=(",", ":")).encode()
