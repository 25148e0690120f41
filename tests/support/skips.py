"""The full run lists its skips, and fails on one that is not expected here."""

from collections import Counter

import pytest

_WINE = "Wine needs a Windows Python, which is set up by hand and named by SURTITLE_WINE_PYTHON."
_BUNDLE = "The Bundles workflow builds the app, and runs these tests on it."
_SYSTEM = "It is about another system."

EXPECTED = {
    "SURTITLE_BUNDLE names no built app": _BUNDLE,
    "needs Mesa's software Vulkan driver": _BUNDLE,
    "built without --gpu": _BUNDLE,
    "wine is not at hand": _WINE,
    "needs Wine and SURTITLE_WINE_PYTHON": _WINE,
    "windows is not at hand": _SYSTEM,
    "macos is not at hand": _SYSTEM,
    "It is about Linux's library path": _SYSTEM,
    "It is about Linux's scheduler": _SYSTEM,
    "The kernels are for x86-64 under Linux and Windows": _SYSTEM,
    "This processor lacks the kernel's instructions": _SYSTEM,
    "llama-server is not installed": "It is built by hand, and named by LLAMA_SERVER.",
    "PipeWire's Pulse server is missing": "Set-up leaves it out, because it would take over the machine's sound.",
    "dpkg is not installed": "Only Debian's family has it.",
    "This is not a clone": "An unpacked archive cannot be installed by its Git address.",
}
"""What a skip says, and why a machine that `start.py test` has set up may still give it."""


def reason_of(report):
    return report.longrepr[2].removeprefix("Skipped: ")


def _skips(config):
    """How many each file has, for each reason."""
    if config.getoption("quick"):
        return Counter()
    reports = config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", ())
    return Counter((reason_of(each), each.nodeid.partition("::")[0]) for each in reports)


def pytest_sessionfinish(session, exitstatus):
    if exitstatus == pytest.ExitCode.OK and any(reason not in EXPECTED for reason, _ in _skips(session.config)):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if skips := _skips(config):
        terminalreporter.section("skips")
    for (reason, file), count in sorted(skips.items()):
        why = EXPECTED.get(reason, "NOT EXPECTED, so the run fails. Install it, or see tests/support/skips.py.")
        terminalreporter.line(f"{count:4}  {file}: {reason}\n      {why}", red=reason not in EXPECTED)
