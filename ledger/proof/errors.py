"""The one error of this package."""


class ProofError(ValueError):
    """Something is not in format 1, or a proof does not hold."""
