"""Sessions, narration, secrets and erasure."""
