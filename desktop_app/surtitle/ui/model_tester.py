"""Tests the model in use, in the background, if it has not proved itself on this computer yet."""

import threading

from PySide6.QtCore import QObject, Signal

from surtitle.api import Fix, Notice
from surtitle.app.self_test import describe, is_untested, self_test
from surtitle.app.speeds import measure_speed
from surtitle.models.self_test_results import SelfTestResult
from surtitle.models.store import Model
from surtitle.translation.self_test import PLAIN
from surtitle.ui.workspace import Workspace


class ModelTester(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.testing: Model | None = None
        self._workspace = workspace
        self._stop = threading.Event()
        self._tried: set[str] = set()
        workspace.status_changed.connect(self._test_a_new_model)
        workspace.service_closing.connect(lambda: self._stop.set())

    def test(self, model: Model, asked: bool = True) -> None:
        workspace, services = self._workspace, self._workspace.services
        service = workspace.service if workspace.service and workspace.service.model == model else None
        stop = self._stop = threading.Event()

        def work() -> SelfTestResult:
            result = self_test(services, model, service, stop)
            if asked:
                measure_speed(services, model)
            return result

        def end(outcome: SelfTestResult | Notice) -> None:
            self.testing = None
            if stop.is_set():
                self._tried.discard(model.fingerprint)
            elif not isinstance(outcome, Notice):
                self._use(model, outcome)
            elif asked:  # Otherwise the engine's own failure has been told.
                workspace.noticed.emit(outcome)
            self.changed.emit()
            self._test_a_new_model()

        self.testing = model
        self._tried.add(model.fingerprint)
        self.changed.emit()
        workspace.relay.in_background(work, end, end)

    def _test_a_new_model(self) -> None:
        """Only once it is loaded, so that a window that waits in the tray stays small."""
        service = self._workspace.service
        if self.testing or not (service and service.status.state.device) or service.model.fingerprint in self._tried:
            return
        self._tried.add(service.model.fingerprint)
        if is_untested(self._workspace.services, service.model):
            self.test(service.model, asked=False)

    def _use(self, model: Model, result: SelfTestResult) -> None:
        workspace = self._workspace
        if workspace.service:
            workspace.service.configure(workspace.services.preferences)
        if not result.forms[PLAIN]:
            workspace.noticed.emit(Notice(describe(model, result), (Fix.CHOOSE_MODEL,)))
