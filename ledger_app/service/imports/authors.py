"""Who each author of a thread is at the table."""

from collections.abc import Mapping

from ledger.core.event import Event
from ledger.core.fields import listing
from ledger.domain.story.imports import PostImported
from ledger.errors import Unusable
from ledger_app.service.imports.forms import ThreadAuthor, ThreadToImport
from moves.names import fold, suggest
from projections.names import Names
from projections.view import View


def match_authors(
    view: View, wish: ThreadToImport, counts: Mapping[str, int], earlier: list[Event[PostImported]]
) -> tuple[dict[str, ThreadAuthor], list[str]]:
    """Each by what the GM says, or else as in the last import, or else by their name.

    Also gives notes for the GM.
    """
    known, names = _by_name(view) | _as_before(view, earlier), Names(view)
    given = [
        *(ThreadAuthor(name=name, gm=True) for name in wish.gm),
        *(ThreadAuthor(name=name, left_out=True) for name in wish.leave_out),
        *(ThreadAuthor(name=name) for name in wish.as_themselves),
        *(
            ThreadAuthor(name=name, character=names.character(names.find_character(ref)))
            for name, ref in wish.authors.items()
        ),
    ]
    said: dict[str, ThreadAuthor] = {}
    absent = []
    for one in given:
        # Two accounts can differ by an accent alone, so an exact spelling means only that one.
        alike = [name for name in counts if fold(name) == fold(one.name)]
        absent += [] if alike else [one.name]
        for name in [one.name] if one.name in counts else alike:
            if said.setdefault(name, one) != one:
                raise Unusable(f"{name} is named twice. Say once who they are.")
    authors = {}
    for name, count in sorted(counts.items(), key=lambda item: -item[1]):
        found = said.get(name) or known.get(name.casefold()) or known.get(fold(name))
        fields = {"name": name, "posts": count}
        authors[name] = (found or ThreadAuthor(name=name)).model_copy(update=fields)
    unmatched = {
        name: name for name, one in authors.items() if not (one.is_matched or name in said)
    }
    for name in absent:
        if close := suggest(name, unmatched):
            raise Unusable(f"No post is by “{name}”. Did you mean {listing(close)}?")
    return authors, [f"No post in these files is by {name}." for name in absent]


def writers_of(view: View, authors: Mapping[str, ThreadAuthor], gm: str) -> dict[str, str | None]:
    """The member behind each forum name, so that it goes when their names are erased."""
    state, names = view.state, Names(view)
    members = {fold(names.member(key).name): key for key in state.members}
    return {
        name: (state.characters[one.character.id].player if one.character else None)
        or members.get(fold(name), gm if one.gm else None)
        for name, one in authors.items()
    }


def _by_name(view: View) -> dict[str, ThreadAuthor]:
    """A member's name comes before a character's, and stands for their only character."""
    state, names, found = view.state, Names(view), {}
    for who in map(names.character, state.characters):
        found[fold(who.name)] = ThreadAuthor(name="", character=who)
    for member in state.members.values():
        name = fold(names.member(member.id).name)
        own = [key for key, one in state.characters.items() if one.player == member.id]
        namesake = found.get(name)
        if member.role == "gm":
            found[name] = ThreadAuthor(name="", gm=True)
        elif not (namesake and namesake.character and namesake.character.id in own):
            only = names.character(own[0]) if len(own) == 1 else None
            found[name] = ThreadAuthor(name="", character=only)
    return found


def _as_before(view: View, earlier: list[Event[PostImported]]) -> dict[str, ThreadAuthor]:
    latest = {
        name.casefold(): one.data
        for one in earlier
        if (one.data.character or one.data.gm) and (name := view.as_written(one.data.author))
    }
    names = Names(view)
    return {
        name: ThreadAuthor(
            name="",
            character=names.character(one.character) if one.character else None,
            gm=bool(one.gm),
        )
        for name, one in latest.items()
    }
