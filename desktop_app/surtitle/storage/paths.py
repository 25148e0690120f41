"""The folders that hold a user's settings, data and models."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs


@dataclass(frozen=True)
class Paths:
    config: Path
    data: Path

    @classmethod
    def for_user(cls) -> "Paths":
        if home := os.environ.get("SURTITLE_HOME"):
            folder = Path(home).expanduser().absolute()
            return cls(folder, folder)
        folders = platformdirs.PlatformDirs("surtitle", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path)

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def glossary(self) -> Path:
        return self.data / "glossary.db"

    @property
    def memory(self) -> Path:
        return self.data / "memory.db"

    @property
    def transcripts(self) -> Path:
        return self.data / "transcripts.db"

    @property
    def jobs(self) -> Path:
        return self.data / "jobs.db"

    @property
    def decks(self) -> Path:
        return self.data / "decks.db"

    @property
    def speeds(self) -> Path:
        return self.data / "speeds.json"

    @property
    def self_tests(self) -> Path:
        return self.data / "self-tests.json"

    @property
    def log(self) -> Path:
        return self.data / "surtitle.log"

    @property
    def incoming(self) -> Path:
        """Holds a pack's or an update's files until they are verified."""
        return self.data / "incoming"

    @property
    def pack_key(self) -> Path:
        """Signs the packs that this computer exports."""
        return self.config / "packs.key"
