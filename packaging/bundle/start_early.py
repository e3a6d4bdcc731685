"""Runs before PyInstaller's hook for PySide, which would load it without the game's shortcuts."""

import app  # noqa: F401
