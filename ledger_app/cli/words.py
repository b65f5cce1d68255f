"""The commands that show a post's wordings, and what erasing it would take."""

from collections.abc import Iterator
from typing import Annotated

import typer

from ledger_app.cli import options, output
from ledger_app.cli.base import READ, PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import At, CampaignName, SeenBy
from projections.log.wordings import Wording, Wordings

app = PbpTyper(READ)

AnyOfAPost = Annotated[
    int, typer.Argument(metavar="EVENT", parser=options.count, help="Any of a roll or post.")
]


@app.command()
def wordings(
    call: Call, campaign: CampaignName, event: AnyOfAPost, at: At = None, by: SeenBy = None
) -> None:
    """Show every wording that a roll or a post has had, as it was typed.

    pbp wordings wastes 42
    """
    found = call.reading(campaign, at, by).wordings(event)
    lines = [line for one in found for line in _history(one)]
    call.tell(found, *lines or [f"#{event} has no prose that you may read."])


def _history(prose: Wordings) -> Iterator[str]:
    for one in prose.wordings:
        mark = " [current]" if one == prose.current else ""
        mark += f" [taken back in #{one.taken_back_by}]" if one.taken_back_by else ""
        yield from _typed(one, prose.label if one.seq == prose.seq else "Edited", mark)
    if prose.summary:
        mark = " [before the last edit]" if prose.edited_since_summary else ""
        yield from _typed(prose.summary, "Summed up", mark)


def _typed(wording: Wording, what: str, mark: str = "") -> Iterator[str]:
    markup = f", in {wording.markup}" if wording.markup else ""
    yield f"#{wording.seq} {output.when(wording.at)}  {what} by {wording.by.name}{markup}{mark}"
    yield from output.indented([wording.source or wording.words])


@app.command()
def erasure(call: Call, campaign: CampaignName, event: AnyOfAPost) -> None:
    """Show what `pbp erase` would delete, and what would stay. Nothing is erased.

    pbp erasure wastes 42
    """
    found = call.campaign(campaign).erasure(event)
    goes, stays = (
        [
            f"#{one.seq} {one.field}{' (earlier)' * one.earlier}, by {one.author.name}: "
            f"“{one.words}”"
            for one in passages
        ]
        for passages in (found.goes, found.stays)
    )
    call.tell(
        found,
        "What would go:",
        *output.indented(goes or ["No words of that author's are left there."]),
        "What would stay:",
        *output.indented((*stays, *found.also_stays)),
        f"To erase it: pbp erase {campaign} {event}. To pick, add --only with a field or a number.",
    )
