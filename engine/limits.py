"""How much may be asked for in setting up a game, at the window or by a friend's invitation."""

MAX_NAME = 24
"""Characters in a player's name."""
MAX_MATCH = 500
"""Points that win a match."""
