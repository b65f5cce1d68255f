"""The error for bytes and proofs that are not valid."""


class ProofError(ValueError):
    """Something is not in format 1, or a proof does not hold."""
