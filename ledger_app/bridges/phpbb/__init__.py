"""A phpBB board, used through its pages and forms as any member uses it."""
