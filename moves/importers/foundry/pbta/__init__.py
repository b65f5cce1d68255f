"""A rule pack from the files of Foundry VTT's PbtA system."""

from moves.errors import RulesError, quoted
from moves.importers.documents import Source
from moves.importers.result import Imported


def convert(source: Source) -> Imported:
    raise RulesError(f"{quoted(source.name)} is a PbtA game, which can't be read yet.")
