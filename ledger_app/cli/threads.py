"""The command that moves a forum's thread into a campaign."""

from typing import Annotated

import typer

from ledger.core.fields import listing
from ledger.errors import Unusable
from ledger_app.cli import output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import CampaignName
from ledger_app.service.imports.forms import ThreadAuthor

app = PbpTyper("The table")
thread_app = PbpTyper(help="Move a game in from its forum's saved pages.")
app.add_typer(thread_app, name="thread", rich_help_panel=app.panel)


def _repeated(metavar: str, help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        metavar=metavar, help=f"{help} Repeat it for more."
    )
    return option


@thread_app.command("import")
def import_(
    call: Call,
    campaign: CampaignName,
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Saved pages, in any order.")
    ],
    author: Annotated[
        list[str] | None, _repeated("NAME=CHARACTER", "Whom an author of the forum plays.")
    ] = None,
    gm: Annotated[list[str] | None, _repeated("NAME", "The GM's name on the forum.")] = None,
    leave_out: Annotated[list[str] | None, _repeated("NAME", "An author to skip.")] = None,
    address: Annotated[
        str, typer.Option(metavar="URL", help="The topic's, for files that don't give it.")
    ] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would happen.")] = False,
) -> None:
    """Make saved pages of phpBB, XenForo or Discourse, or its /raw text, the campaign's story.

    pbp thread import wastes page-1.html page-2.html --author ana=Mei --gm admin --dry-run
    """
    authors: dict[str, str] = {}
    for pair in author or ():
        name, _, character = (part.strip() for part in pair.rpartition("="))
        if not (name and character) or authors.setdefault(name, character) != character:
            raise Unusable(f"Give each --author once, as NAME=CHARACTER. “{pair[:80]}” won't do.")
    done = call.campaign(campaign).import_thread(
        [*files],
        authors=authors,
        gm=gm or (),
        leave_out=leave_out or (),
        address=address,
        dry_run=dry_run,
    )

    def for_people() -> None:
        rows = ((one.name, one.posts, _told_as(one)) for one in done.authors)
        output.table(("Author", "Posts", "Told as"), rows)
        output.say("", done.text, *output.indented(one.text for one in done.topics), *done.notes)
        if dry_run and (unmatched := [one.name for one in done.authors if not one.is_matched]):
            output.note(
                f"To match {listing(unmatched[:10], 'and')}, add --author NAME=CHARACTER, "
                "--gm NAME or --leave-out NAME. A post's match can't be changed afterwards."
            )

    call.show(done, for_people)


def _told_as(author: ThreadAuthor) -> str:
    if author.character:
        return author.character.name
    return "the GM" if author.gm else "(left out)" if author.left_out else "(their forum name)"
