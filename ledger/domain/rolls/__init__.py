"""Moves and dice, from the request to the last choice."""
