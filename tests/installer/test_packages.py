"""Packs a stand-in for the frozen app with the real tools, installs it, and takes it away again."""

import os
import plistlib
import shlex
import shutil
import subprocess
import tarfile
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from bundling import launcher, linux, macos, windows
from bundling.project import Project
from bundling.workshop import ROOT
from surtitle.storage.paths import Paths

PROJECT = Project.read(ROOT)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@pytest.fixture
def frozen(tmp_path):
    folder = tmp_path / "frozen" / "surtitle"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / "NOTICES.txt").write_text("Notices")
    (folder / "surtitle").write_text('#!/bin/sh\necho "opened $1"\n')
    (folder / "surtitle").chmod(0o700)
    return folder


@pytest.fixture
def users_files(tmp_path, monkeypatch):
    for name in ("SURTITLE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "DEBFULLNAME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DEBEMAIL", "Packager <packager@example.org>")
    monkeypatch.setenv("HOME", str(tmp_path / "root" / "home" / "ada"))
    paths = Paths.for_user()
    paths.data.mkdir(parents=True)
    for path in (paths.glossary, paths.transcripts):
        path.write_text("mine")
    return {paths.glossary, paths.transcripts}


def dpkg(folder, *arguments):
    (folder / "records" / "updates").mkdir(parents=True, exist_ok=True)
    places = (f"--instdir={folder}/root", f"--admindir={folder}/records", f"--log={folder}/records/log")
    subprocess.run(["dpkg", *places, "--force-depends,not-root", *arguments], check=True, capture_output=True)


def files_in(folder):
    return {path for path in folder.rglob("*") if not path.is_dir() and path.name != "mimeinfo.cache"}


@needs("dpkg")
def test_purging_the_deb_leaves_only_the_users_files(frozen, users_files, tmp_path):
    deb, _ = linux.package(PROJECT, frozen, tmp_path)
    root, records = tmp_path / "root", tmp_path / "records"
    dpkg(tmp_path, "--install", deb)
    assert "Maintainer: Packager <packager@example.org>\n" in (records / "status").read_text()
    assert (root / "opt/surtitle/surtitle").stat().st_mode & 0o777 == 0o755
    assert "application/pdf;" in (root / "usr/share/applications/surtitle.desktop").read_text()
    dpkg(tmp_path, "--purge", "surtitle")
    assert files_in(root) == users_files


@needs("dpkg")
def test_upgrading_the_deb_leaves_nothing_of_the_older_one(frozen, users_files, tmp_path):
    (frozen / "_internal" / "old.so").touch()
    older, _ = linux.package(replace(PROJECT, version="0.0.1"), frozen, tmp_path)
    (frozen / "_internal" / "old.so").unlink()
    newer, _ = linux.package(PROJECT, frozen, tmp_path)
    for deb in (older, newer):
        dpkg(tmp_path, "--install", deb)
    assert [path.name for path in (tmp_path / "root/opt/surtitle/_internal").iterdir()] == ["NOTICES.txt"]
    assert users_files < files_in(tmp_path / "root")


@needs("dpkg")
def test_the_tarball_adds_a_menu_entry_and_removes_only_that(frozen, users_files, tmp_path):
    _, tarball = linux.package(PROJECT, frozen, tmp_path)
    with tarfile.open(tarball) as archive:
        archive.extractall(tmp_path / "Ada's apps & more", filter="data")
    script = tmp_path / "Ada's apps & more" / "surtitle" / "menu-entry.sh"
    subprocess.run([script], check=True)
    entry = (Path.home() / ".local/share/applications/surtitle.desktop").read_text()
    command = next(line[5:] for line in entry.splitlines() if line.startswith("Exec="))
    assert subprocess.check_output(shlex.split(command.replace("%F", "talk.pptx"))) == b"opened talk.pptx\n"
    subprocess.run([script, "--remove"], check=True)
    assert files_in(tmp_path / "root") == users_files


@needs("makensis")
def test_the_windows_installer_compiles_without_warnings(frozen, tmp_path):
    Image.new("RGB", (32, 32)).save(tmp_path / "icon.ico")
    (installer,) = windows.package(PROJECT, frozen, tmp_path, tmp_path / "icon.ico")
    assert installer.read_bytes().startswith(b"MZ")


def test_the_mac_app_explains_its_permissions_and_opens_every_format():
    information = plistlib.loads(plistlib.dumps(macos.information(PROJECT)))
    assert all(information[f"NS{each}UsageDescription"] for each in ("Microphone", "Camera", "AudioCapture"))
    assert {"pptx", "pdf", "mp3"} < set(information["CFBundleDocumentTypes"][0]["CFBundleTypeExtensions"])


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/own"}])
def test_the_launcher_gives_back_the_users_library_path(own):
    environment = {"PATH": "/bin", "LD_LIBRARY_PATH": "/app:/own", "QT_PLUGIN_PATH": "/app/plugins"}
    environment |= {f"{name}_ORIG": value for name, value in own.items()}
    launcher.prepare_environment(environment, Path("/app"))
    assert {name: value for name, value in environment.items() if name.startswith(("LD_", "QT_"))} == own
    assert environment["PATH"].split(os.pathsep) == ["/app/tesseract/bin", "/bin"]
