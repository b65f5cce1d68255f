"""The rules of play: each command beside the event that it writes, by subject."""
