"""The progress tracks that a sheet shows: its own, and those of comrades."""

from collections.abc import Mapping

from ledger.domain.characters.progress_lookup import within_reach
from ledger.domain.rolls.tracks import goes_on
from moves.packs.rulebook import Rule
from projections.model import Named
from projections.progress import progress_face
from projections.sheets.model import ProgressEntry
from projections.sheets.tracer import Tracer
from projections.view import View


def progress_entries(view: View, tracer: Tracer, usable: Mapping[str, Rule]) -> list[ProgressEntry]:
    tracks = within_reach(view.state, tracer.who) if tracer.who in view.state.characters else []
    view.prefetch(track.name for track in tracks)
    made = (
        [one for one in usable.values() if not one.move.opens or goes_on(one.move)]
        if tracks
        else []
    )
    return [
        ProgressEntry(
            **dict(progress_face(view, track)),
            moves=[
                Named(id=one.id, name=one.move.name)
                for one in made
                if track.kind in one.move.progress
            ],
            **tracer.traced("progress", track.id, track.owner),
        )
        for track in tracks
    ]
