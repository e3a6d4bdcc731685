"""Where the program keeps its files."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths

OVERRIDE = "ACEY_DEUCEY_DATA"
BACKDROP_FILE = "backdrop.cache"


def data_folder() -> Path:
    """Games, settings and the error log. Ask only after the application has been given its name."""
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    return Path(os.environ.get(OVERRIDE) or usual).absolute()
