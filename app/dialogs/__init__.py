"""Dialogs, which look as the platform's do. Each is imported when first opened, to keep launch quick."""
