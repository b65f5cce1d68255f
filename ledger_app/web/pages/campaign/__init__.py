"""Sheets, the world, the log, recaps, a member's own settings, and cards and feeds."""
