"""The HTTP server. `server` listens, and `app` puts together `api`, `pages` and `webhooks`."""
