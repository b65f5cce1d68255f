"""Slash commands, menus and webhooks on Discord."""
