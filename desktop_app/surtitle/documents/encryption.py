"""Keeps the saved text of a locked file as secret as the file."""

import base64
import json
import os
from pathlib import Path


class Cipher:
    """Without a password it changes nothing. Equal texts stay equal, so encrypted text can be looked up."""

    def __init__(self, path: Path, password: str | None = None) -> None:
        self._cipher = None
        if password is not None:
            from cryptography.hazmat.primitives.ciphers.aead import AESSIV
            from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

            stretching = Scrypt(salt=os.fsencode(path), length=64, n=2**15, r=8, p=1)
            self._cipher = AESSIV(stretching.derive(json.dumps(password).encode()))

    def encrypt(self, text: str) -> str:
        if not self._cipher:
            return text
        return base64.b64encode(self._cipher.encrypt(json.dumps(text).encode(), None)).decode()

    def decrypt(self, stored: str) -> str:
        """Raises ValueError for what was stored under another password, or none."""
        if not self._cipher:
            return stored
        from cryptography.exceptions import InvalidTag

        try:
            return str(json.loads(self._cipher.decrypt(base64.b64decode(stored), None)))
        except InvalidTag as error:
            raise ValueError("The text has another password.") from error
