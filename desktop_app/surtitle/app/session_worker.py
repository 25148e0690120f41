"""The process behind a `Session`. It sends a `Reply` for each request, until it is sent None."""

import os

from surtitle.api.errors import notice_for
from surtitle.app.session import Reply
from surtitle.app.session_tasks import Tasks
from surtitle.engines.worker_main import Parent


def serve(parent: Parent) -> None:
    os.environ.setdefault("QT_LOGGING_RULES", "qt.text.font.db=false")
    tasks = Tasks()
    parent.send(None)
    for choices, task, *arguments in iter(parent.receive, None):
        try:
            tasks.start(*choices)
            result, error = getattr(tasks, task)(*arguments), None
        except Exception as failure:
            result, error = None, notice_for(failure).message
        parent.send(Reply(result, error, tasks.take_remarks()))
    tasks.close()
