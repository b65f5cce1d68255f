"""The HTTP API under /api. `operations` does the work and needs no web framework."""
