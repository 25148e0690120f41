"""A headless Wayland desktop of the tests' own: sway, its portal, PipeWire and a session bus."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.support.desktop import wait_for
from tests.support.needs import need

_PROGRAMS = (
    "sway",
    "grim",
    "pipewire",
    "wireplumber",
    "gst-launch-1.0",
    "xdg-desktop-portal-wlr",
    "xdg-desktop-portal",
)
_BACK_END = "org.freedesktop.impl.portal"
# No services start by themselves, so none of the user's own can join.
_BUS = """<busconfig><type>session</type><listen>unix:path={folder}/bus</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


def _find(program):
    return shutil.which(program, path=f"{os.environ['PATH']}:/usr/libexec:/usr/lib")


def is_installed():
    return all(map(_find, _PROGRAMS))


class Sway:
    """Stills come from xdg-desktop-portal-wlr, and casts from `tests.platforms.cast_back_end`."""

    def __init__(self, home, outputs=("mode 1280x720",), portal=True):
        need("a display")
        self._processes = []
        self._folder = tempfile.TemporaryDirectory()
        self.folder = folder = Path(self._folder.name)
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK", "PIPEWIRE_REMOTE", "PULSE_SERVER")
        private = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
        self.environment = {key: value for key, value in os.environ.items() if key not in hidden}
        self.environment |= dict.fromkeys(private, str(folder)) | {
            "SURTITLE_HOME": str(home),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/bus",
            "XDG_CURRENT_DESKTOP": "sway",
            "QT_QPA_PLATFORM": "wayland",
            "LANG": "C.UTF-8",
        }
        try:
            self._start_compositor(outputs)
            (folder / "bus.conf").write_text(_BUS.format(folder=folder))
            self.start("dbus-daemon", f"--config-file={folder}/bus.conf")
            wait_for((folder / "bus").exists)
            if portal:
                self._start_portal()
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        self._folder.cleanup()

    def start(self, program, *arguments, environment=None, **options):
        log = self.folder / f"{Path(program).name}.log"
        with log.open("a") as file:
            process = subprocess.Popen(
                [_find(program), *arguments],
                env=self.environment | (environment or {}),
                start_new_session=True,
                text=True,
                **{"stdout": file, "stderr": file} | options,
            )
        self._processes.append(process)
        return process

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def answer_dialogs(self, answer):
        (self.folder / "answer").write_text(answer)

    def add_loudspeakers(self):
        self.start("pipewire-pulse")
        wait_for(lambda: self.run("pactl", "load-module", "module-null-sink", "sink_name=speakers"))

    def _start_compositor(self, outputs):
        lines = [f"output HEADLESS-{number} {settings}" for number, settings in enumerate(outputs, 1)]
        (self.folder / "sway.conf").write_text("\n".join(["xwayland disable", "default_border none", *lines, ""]))
        headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_HEADLESS_OUTPUTS": str(len(outputs))}
        # Sway is meant for ordinary users, and does not start as root.
        user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
        sockets = self.folder / "sway"
        sockets.mkdir()
        if user:
            self.folder.chmod(0o711)
            os.chown(sockets, user["user"], user["group"])
        headless["XDG_RUNTIME_DIR"] = str(sockets)
        self.start("sway", "-c", f"{self.folder}/sway.conf", environment=headless, **user)
        for name, pattern in {"SWAYSOCK": "sway-ipc.*", "WAYLAND_DISPLAY": "wayland-?"}.items():
            self.environment[name] = str(wait_for(lambda pattern=pattern: next(sockets.glob(pattern), None)))
        wait_for(lambda: f"HEADLESS-{len(outputs)}" in self.run("swaymsg", "-t", "get_outputs"))

    def _start_portal(self):
        self.start("pipewire")
        wait_for((self.folder / "pipewire-0").exists)
        self.start("wireplumber")
        self.start("xdg-permission-store")
        self.start("xdg-desktop-portal-wlr")
        self.answer_dialogs("share")
        self.start(sys.executable, "-m", "tests.platforms.cast_back_end", cwd=Path(__file__).parents[2])
        for name, interfaces in {"wlr": ["Screenshot"], "standin": ["ScreenCast", "Access"]}.items():
            bus_name, served = f"{_BACK_END}.desktop.{name}", "".join(f"{_BACK_END}.{each};" for each in interfaces)
            (self.folder / f"{name}.portal").write_text(
                f"[portal]\nDBusName={bus_name}\nInterfaces={served}\nUseIn=sway"
            )
            self._wait_for_name(bus_name)
        self.start("xdg-desktop-portal", environment={"XDG_DESKTOP_PORTAL_DIR": str(self.folder)})
        self._wait_for_name("org.freedesktop.portal.Desktop")

    def _wait_for_name(self, name):
        question = ("--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
        wait_for(lambda: name in self.run("dbus-send", *question), 20)
