from tests.support.tables import marches, shadow  # noqa: F401
