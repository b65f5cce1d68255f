"""The infrastructure factory, which gives a `Ledger` the recorders of its store."""

from typing import NoReturn

from eventsourcing.persistence import (
    AggregateRecorder,
    InfrastructureFactory,
    NotSupportedError,
    TrackingRecorder,
)
from eventsourcing.utils import Environment

from ledger.persistence.store import Store


class StoreFactory(InfrastructureFactory[TrackingRecorder]):
    def __init__(self, env: Environment, store: Store) -> None:
        super().__init__(env)
        self._store = store

    def application_recorder(self) -> Store:
        return self._store

    def aggregate_recorder(self, purpose: str = "events") -> AggregateRecorder:
        return self._store.snapshot_recorder if purpose == "snapshots" else self._store

    def tracking_recorder(self, tracking_recorder_class: object = None) -> NoReturn:
        raise NotSupportedError("A ledger follows no other application.")

    process_recorder = tracking_recorder

    def close(self) -> None:
        self._store.close()
