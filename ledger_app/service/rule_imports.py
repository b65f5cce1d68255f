"""The import of another program's files as a campaign's rules."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Annotated

from pydantic import Base64Bytes, Field, StringConstraints

from ledger.core.fields import Frozen
from ledger.domain.campaign.rules import LoadRules
from ledger.errors import Unusable
from ledger_app.service.operations import Context, OperationGroup
from ledger_app.service.rules import packs_from
from ledger_app.service.weights import IMPORT, heavy
from moves.english import plural
from moves.errors import PackError
from moves.model import Pack
from moves.packs.loader import dumps
from projections.model import Shown

if TYPE_CHECKING:
    from moves.importers import Imported

MOST_SENT = 25_000_000  # with the pictures in a zip, or the growth of base64

Notice = Annotated[str, StringConstraints(max_length=4_000)]
_COUNTED = {
    "stats": "stat",
    "playbooks": "playbook",
    "moves": "move",
    "gear": "item",
    "npcs": "foe",
    "tables": "table",
}

group = OperationGroup("Moving in", needs="member")


class GameFile(Frozen):
    name: Annotated[str, StringConstraints(min_length=1, max_length=4096)]
    content: Base64Bytes


class RulesToImport(Frozen):
    files: tuple[GameFile, ...] = Field(description="Files of data, or a zip.")
    name: Notice = Field("", description="For the pack, if the files give it none.")
    credit: Notice = Field("", description="In place of what the files give.")
    licence: Notice = Field("", description="Likewise.")
    dry_run: bool = Field(False, description="Load nothing, and only give the pack.")


class RulesImport(Shown):
    recognised: str = Field(description="What the files were taken for.")
    id: str
    name: str
    counts: dict[str, int] = Field(description="Of the pack's moves, playbooks and so on.")
    credit: str
    licence: str
    notes: list[str] = Field(description="What needs the GM's eye.")
    replaces: bool = Field(description="Whether a pack with its id was in force.")
    toml: str

    @property
    def contents(self) -> str:
        counted = (plural(count, _COUNTED[key]) for key, count in self.counts.items() if count)
        return ", ".join(counted)


def described(imported: "Imported", known: Sequence[Pack] = ()) -> RulesImport:
    pack = imported.pack
    return RulesImport(
        recognised=imported.recognised,
        id=pack.id,
        name=pack.name,
        counts={key: len(getattr(pack, key)) for key in _COUNTED},
        credit=pack.credit,
        licence=pack.licence,
        notes=imported.notes,
        replaces=any(one.id == pack.id for one in known),
        toml=dumps(pack),
    )


def read_game(
    files: Sequence[tuple[str, bytes]],
    known: Sequence[Pack],
    name: str = "",
    credit: str = "",
    licence: str = "",
) -> RulesImport:
    """The pack that the files make, checked beside `known`. No path is read."""
    from moves.importers import SourceFile, import_files  # slow to load, and seldom needed

    if not files:
        raise Unusable("Choose the game’s files, or a zip of them.")
    given = [SourceFile(PurePosixPath(path), data) for path, data in files]
    found = described(import_files(given, name.strip(), credit=credit, licence=licence), known)
    try:
        packs_from([found.toml] if known else [], known)
    except PackError as error:
        raise Unusable(
            f"{found.name} can't be played beside the rules in force, since it would replace some "
            f"that they rely on. Start a new campaign for it. The first clash: {error.problems[0]}"
        ) from None
    return found


@group.add("POST", "/rules/import")
@heavy(IMPORT)
def import_rules(context: Context, wish: RulesToImport) -> RulesImport:
    """For GMs: make a pack from files for Foundry VTT or Datasworn, and load it."""
    context.reader.require_gm("import rules")
    known = context.view.rules.packs
    files = [(file.name, file.content) for file in wish.files]
    found = read_game(files, known, wish.name, wish.credit, wish.licence)
    if not wish.dry_run:
        context.host.execute(context.reader, LoadRules(packs=(*packs_from([found.toml], known),)))
    return found
