"""What every command and event is built from: the state, the turn, and their shared types."""
