"""The process behind a `Session`. It sends a `Reply` for each request, until it is sent None."""

import os

from surtitle.api.errors import notice_for
from surtitle.app.session import Reply
from surtitle.app.session_calls import Calls
from surtitle.engines.worker_main import Parent


def serve(parent: Parent) -> None:
    os.environ.setdefault("QT_LOGGING_RULES", "qt.text.font.db=false")
    calls = Calls()
    parent.send(None)
    for choices, name, *arguments in iter(parent.receive, None):
        try:
            calls.start(*choices)
            result, error = getattr(calls, name)(*arguments), None
        except Exception as failure:
            result, error = None, notice_for(failure).message
        parent.send(Reply(result, error, calls.take_remarks()))
    calls.close()
