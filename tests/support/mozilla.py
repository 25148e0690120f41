"""A stand-in for Mozilla's list of models and its files, on the loopback interface."""

import gzip
import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from surtitle.app.sentence_test import wordings_in
from surtitle.models.languages import find_language
from tests.support.marian_models import parrot

LIST = "/db/models.json"


def passing_model(source, target):
    """It knows the test sentence, and writes it whatever it is given."""
    return parrot(*(wordings_in(find_language(code))[0] for code in (source, target)))


class Mozilla(HTTPServer):
    cut_after = None
    """Of a model's bytes."""

    def publish(self, source, target, files=None, status="Release", architecture="base-memory"):
        """Takes Mozilla's codes. Returns the entry, which can still be changed."""
        model, *vocabularies = files or passing_model(source, target)
        names = ["vocab"] if vocabularies[0] == vocabularies[1] else ["srcVocab", "trgVocab"]
        listed = {"lexicalShortlist": {"path": "models/lex.50.50.s2t.bin.gz"}}
        for name, content in {"model": model, **dict(zip(names, vocabularies, strict=False))}.items():
            path = f"models/{source}-{target}/run_{len(self.files)}/exported/{name}.{source}{target}.gz"
            listed[name], self.files[f"/{path}"] = {"path": path}, gzip.compress(content, 1)
        listed["model"] |= {"uncompressedSize": len(model), "uncompressedHash": hashlib.sha256(model).hexdigest()}
        entry = {"architecture": architecture, "releaseStatus": status, "files": listed}
        entry |= {"sourceLanguage": source, "targetLanguage": target}
        self.models.setdefault(f"{source}-{target}", []).append(entry)
        return entry


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.requests.append((self.path, self.headers["Range"]))
        listing = {"generated": "2026-01-01", "baseUrl": "nowhere://mozilla.invalid", "models": host.models}
        content = ({LIST: json.dumps(listing).encode()} | host.files).get(self.path)
        start = int(self.headers["Range"][6:-1]) if self.headers["Range"] else 0
        if content is None or start >= len(content):
            return self.send_error(404 if content is None else 416)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        return self.wfile.write(content[start : host.cut_after if "/model." in self.path else None])

    def log_message(self, *_):
        pass


@contextmanager
def running_mozilla():
    with Mozilla(("127.0.0.1", 0), _Handler) as host:
        host.requests, host.files, host.models, host.url = [], {}, {}, f"http://127.0.0.1:{host.server_port}"
        threading.Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
