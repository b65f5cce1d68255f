"""Joining, a player's home, rolling, and the page of each event."""
