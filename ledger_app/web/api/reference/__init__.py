"""The page at /api/docs, rendered from the OpenAPI document. It has no script."""
