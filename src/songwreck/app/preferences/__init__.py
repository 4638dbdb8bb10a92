"""The settings page."""

from songwreck.app.preferences.page import SettingsPage

__all__ = ["SettingsPage"]
