"""The errors of the store. No message holds a password."""

from eventsourcing.persistence import IntegrityError, PersistenceError


class StoreError(PersistenceError):
    pass


class Conflict(StoreError, IntegrityError):
    """That seq, request key, campaign name or record version is taken. Nothing was written."""


class Unavailable(StoreError):
    """A full disk, a locked file or a database that is down. The store recovers unaided.

    A write that fails so may still have been committed, if only its answer was lost.
    """


class UnusableStore(StoreError):
    """Not our database, a corrupt one or one from a newer release: a person has to act."""
