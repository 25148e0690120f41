"""A SentencePiece vocabulary."""

from pathlib import Path

from sentencepiece import SentencePieceProcessor

from surtitle.api import msg
from surtitle_plugins.translators.marian.model_file import damaged


class Vocabulary:
    def __init__(self, path: Path, most_tokens: int) -> None:
        """The model has embeddings for that many tokens."""
        self._pieces = SentencePieceProcessor()
        try:
            self._pieces.LoadFromSerializedProto(path.read_bytes())
            self.size: int = self._pieces.GetPieceSize()
        except (RuntimeError, ValueError):
            self.size = 0
        if not 0 < self.size <= most_tokens or self._pieces.eos_id() < 0:
            raise damaged(path, msg("{part} is missing or has the wrong form", "SentencePiece"))
        self.end: int = self._pieces.eos_id()
        self.unknown: int = self._pieces.unk_id()

    def encode(self, text: str) -> list[int]:
        """A soft hyphen would break its word into pieces that the model has never seen together."""
        return list(self._pieces.EncodeAsIds(text.replace("\N{SOFT HYPHEN}", "").encode(errors="replace").decode()))

    def piece(self, token: int) -> bytes:
        """It may be only a part of a letter."""
        spelling: str = self._pieces.IdToPiece(token)
        if self._pieces.IsByte(token):
            return bytes.fromhex(spelling[3:5])
        return b"" if self._pieces.IsControl(token) else spelling.replace("▁", " ").encode()
