"""The settings, read from the environment."""

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    database_path: Path
    pause_scale: float
    requests_a_second: int


def read_settings() -> Settings:
    return Settings(
        Path(os.environ.get("DATABASE_PATH", "fine-mouche.db")),
        float(os.environ.get("PAUSE_SCALE", "1")),
        int(os.environ.get("REQUESTS_PER_SECOND", "45")),
    )
