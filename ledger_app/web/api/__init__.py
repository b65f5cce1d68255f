"""The HTTP API under /api: FastAPI routes over the service layer."""
