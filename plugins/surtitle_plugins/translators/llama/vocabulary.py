"""Text to tokens and back."""

import ctypes
from collections.abc import Iterable

import llama_cpp as llama

from surtitle_plugins.translators.llama.native import NativeModel

_SPECIAL = llama.LLAMA_TOKEN_ATTR_CONTROL | llama.LLAMA_TOKEN_ATTR_USER_DEFINED


class Vocabulary:
    def __init__(self, model: NativeModel, stop_tokens: Iterable[str]) -> None:
        self._vocab = model.vocab
        self.bos: int = llama.llama_vocab_bos(self._vocab)
        self.eos: int = llama.llama_vocab_eos(self._vocab)
        self.adds_bos: bool = llama.llama_vocab_get_add_bos(self._vocab)
        spelled = map(self.encode_markup, stop_tokens)
        self._stops = {tokens[0] for tokens in spelled if len(tokens) == 1}

    def encode_markup(self, text: str) -> list[int]:
        """Special tokens count as such. Never for a user's text."""
        return self._tokenise(text, parse_special=True)

    def encode_text(self, text: str) -> list[int]:
        """Text that spells a special token stays text."""
        tokens = []
        for token in self._tokenise(text, parse_special=False):
            # llama.cpp matches user-defined tokens even when told not to parse special ones.
            if self.is_markup(token):
                for character in self.spelling(token):
                    tokens += self._tokenise(character, parse_special=False)
            else:
                tokens.append(token)
        return tokens

    def is_markup(self, token: int) -> bool:
        special = llama.llama_vocab_get_attr(self._vocab, token) & _SPECIAL
        return bool(special) and len(self.spelling(token).strip()) > 2

    def stops(self, token: int) -> bool:
        """A file may declare an ordinary character as its end of text; that one does not stop."""
        if token in self._stops:
            return True
        return bool(llama.llama_vocab_is_eog(self._vocab, token)) and len(self.spelling(token)) > 1

    def spelling(self, token: int) -> str:
        return llama.llama_vocab_get_text(self._vocab, token).decode(errors="replace") if token >= 0 else ""

    def piece(self, token: int, room: int = 64) -> bytes:
        if llama.llama_vocab_get_attr(self._vocab, token) & llama.LLAMA_TOKEN_ATTR_UNKNOWN:
            return "\ufffd".encode()  # Or a letter would go missing without a trace.
        buffer = ctypes.create_string_buffer(room)
        length = llama.llama_token_to_piece(self._vocab, token, buffer, room, 0, False)
        return buffer.raw[:length] if length >= 0 else self.piece(token, -length)

    def _tokenise(self, text: str, parse_special: bool) -> list[int]:
        data = text.encode(errors="replace")
        count = -llama.llama_tokenize(self._vocab, data, len(data), None, 0, False, parse_special)
        tokens = (llama.llama_token * count)()
        llama.llama_tokenize(self._vocab, data, len(data), tokens, count, False, parse_special)
        return list(tokens)
