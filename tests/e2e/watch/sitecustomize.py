"""Python loads this into each process that an end-to-end test starts. It logs all that Surtitle writes to stderr."""

import faulthandler
import os
import subprocess
import sys
import traceback


def log_stderr(path):
    """The test still gets its own copy. `tee` is nobody's child, so it outlives a kill and names the log at its end."""
    reading, writing = os.pipe()
    script = 'exec 3<&0; : >"$0.open"; (trap "" PIPE; tee "$0.open" <&3 >&2; mv "$0.open" "$0") &'
    subprocess.run(["sh", "-c", script, path], stdin=reading, stdout=subprocess.DEVNULL, start_new_session=True)
    os.dup2(writing, 2)
    os.close(reading)
    os.close(writing)
    # The old stream may believe that it can seek.
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)


def print_unexpected_faults():
    """The product turns them into a message, which may only reach a banner."""
    from surtitle.api import errors

    explain = errors.notice_for

    def notice_for(error):
        notice = explain(error)
        if "unexpected fault" in notice.message and not isinstance(error, errors.SurtitleError):
            traceback.print_exception(error)
        return notice

    errors.notice_for = notice_for


if sys.orig_argv[1:3] == ["-m", "surtitle"] or "surtitle.engines.worker_main" in sys.orig_argv[-1]:
    log_stderr(f"{os.environ['SURTITLE_TEST_LOGS']}/{os.getpid()}.log")
    faulthandler.enable()
    print_unexpected_faults()
