"""A rule pack from the files of Datasworn."""

from moves.errors import RulesError, quoted
from moves.importers.documents import Source
from moves.importers.result import Imported


def convert(source: Source) -> Imported:
    raise RulesError(f"{quoted(source.name)} is for Datasworn, which can't be read yet.")
