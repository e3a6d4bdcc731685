"""The desktop program. It shows what the engine decides, and holds no rule of the game."""

from app.bindings import load_bindings

load_bindings()
