"""The ruleset and the expansions among a source's files."""

from pydantic import ValidationError

from moves.english import listed
from moves.errors import RulesError, printable, quoted
from moves.importers.datasworn.schema import SwornPackage
from moves.importers.documents import Document, ImportSource
from moves.importers.files import shown


def packages_in(source: ImportSource) -> list[SwornPackage]:
    """One ruleset, and then its expansions."""
    found: dict[str, SwornPackage] = {}
    for document in source.documents:
        for table in (one for one in document.tables if "datasworn_version" in one):
            package = _validated(document, table)
            if found.setdefault(package.id, package) != package:
                raise RulesError(
                    f"Two different files are the Datasworn package {quoted(package.id)}, and one "
                    f"is {shown(document.path)}. Give one built .json for each package."
                )
    rulesets = [one for one in found.values() if not one.ruleset]
    if len(rulesets) > 1:
        names = listed((quoted(title_of(one)) for one in rulesets), "and")
        raise RulesError(f"{names} are different games. Import each by itself.")
    expansions = sorted((one for one in found.values() if one.ruleset), key=lambda one: one.id)
    for one in expansions:
        if not rulesets or one.ruleset != rulesets[0].id:
            raise RulesError(
                f"{quoted(title_of(one))} is an expansion of the ruleset {quoted(one.ruleset)}. "
                "Import both files together, from one folder or zip or in one upload."
            )
    if not rulesets[0].rules.stats:
        name = quoted(title_of(rulesets[0]))
        raise RulesError(f"{name} has no stats under `rules`, so nothing in it could be rolled.")
    return [*rulesets, *expansions]


def title_of(package: SwornPackage) -> str:
    return package.title or package.id


def _validated(document: Document, table: dict[str, object]) -> SwornPackage:
    try:
        return SwornPackage.model_validate(table)
    except ValidationError as error:
        fault = error.errors()[0]
        place = printable(".".join(map(str, fault["loc"])))[:200]
        cause = " is missing" if fault["type"] == "missing" else f": {fault['msg'].lower()}"
        version = quoted(str(table["datasworn_version"]), 20)
        raise RulesError(
            f"{shown(document.path)} is not laid out as Datasworn {version} should be. "
            f"{place}{cause}. Mend it, or get a fresh copy of the built .json."
        ) from None
