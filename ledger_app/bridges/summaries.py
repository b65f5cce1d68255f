"""Sheets, foes, fights, recaps, who owes what and help, as a thread asks for them."""

import re
from typing import assert_never

from ledger.core.fields import listing
from ledger.domain.story.sessions import check_is_a_session
from ledger.errors import NotFound, Unusable
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges.actors import playable
from ledger_app.bridges.records import AskedToShow, Party
from ledger_app.formats.markup import Bold, BulletList, Document, Format, Link, Paragraph, render
from ledger_app.formats.posts import (
    Links,
    fight_post,
    npc_post,
    recap_post,
    receipt,
    sheet_post,
    waiting_post,
)
from projections.names import Names
from projections.recap import recap
from projections.view import View

MOST_PIECES = 10


def ask_for(view: View, member: str | None, party: Party, what: str, about: str) -> AskedToShow:
    """Turns typed words into ids, so that a slip is refused at once and no name is kept."""
    table = view.for_table()
    if what == "sheet":
        who = _whose_sheet(table, member or "", party, about)
        return AskedToShow(what="npc" if who in table.state.npcs else "sheet", subject=who)
    if what == "fight":
        theirs = None if party.is_everyone else " ".join(party.members(table.state))
        return AskedToShow(what="fight", subject=theirs)
    if what == "recap":
        session = _which_session(view, party, about)
        return AskedToShow(what="recap", subject=str(session) if session else None)
    return AskedToShow(what="waiting" if what == "waiting" else "help")


def _whose_sheet(view: View, member: str, party: Party, about: str) -> str:
    names = Names(view)
    if about:
        return names.find_anyone(about)
    own = playable(view, member, party)
    if len(own) != 1:
        choices = listing(names.character(key).name for key in own or party.members(view.state))
        raise Unusable(f"Name the character whose sheet you want: {choices}.")
    return own[0]


def _which_session(view: View, party: Party, about: str) -> int:
    """By default the party's own, or else the latest; 0 if there has been none."""
    state = view.state
    if not about:
        theirs = (state.session_of(key) for key in party.members(state))
        numbers = [session.number for session in theirs if session]
        return party.session or max(numbers, default=state.sessions_opened)
    number = re.fullmatch(r"(?:session)?[\s#]*([0-9]{1,9})", about, re.IGNORECASE)
    if not number:
        raise NotFound("Give a session's number, or none for the latest.")
    check_is_a_session(state, int(number[1]))
    return int(number[1])


def shown(
    campaign: StoredCampaign, view: View, ask: AskedToShow, base_url: str, format: Format
) -> Document:
    match ask.what:
        case "help":
            return _help(format, Links(campaign.name, base_url))
        case "linked":
            seat = Names(view).member(ask.subject or "").name
            return [Paragraph("Your account is now linked to the seat of ", Bold(seat), ".")]
        case "edited":
            return [Paragraph("An edit never rolls or chooses. Write the line in a new post.")]
        case "sheet":
            document = sheet_post(view, ask.subject or "")
        case "npc":
            document = npc_post(view, ask.subject or "")
        case "fight":
            document = fight_post(view, None if ask.subject is None else ask.subject.split())
        case "waiting":
            document = waiting_post(view, base_url=base_url)
        case "recap":
            page = recap(view, session=int(ask.subject) if ask.subject else None)
            document = recap_post(page, base_url)
            if page.next:
                document = [*document, _the_rest(Links(campaign.name, base_url))]
        case _:
            assert_never(ask.what)
    return [*document, receipt(campaign, view.seq, base_url).block]


def pieces_of(
    document: Document,
    format: Format,
    campaign: str,
    base_url: str,
    limit: int | None = None,
    most: int = MOST_PIECES,
) -> list[str]:
    """A very long message loses its middle, so that it doesn't flood the thread."""
    pieces = render(document, format, limit=limit)
    if len(pieces) > most:
        pieces[most - 2 : -1] = render([_the_rest(Links(campaign, base_url))], format)
    return pieces


def _the_rest(links: Links) -> Paragraph:
    return Paragraph("Some is left out here. It is all on ", _pages(links), ".")


def _pages(links: Links) -> Link:
    return Link("the campaign's pages", links.home)


def _help(format: Format, links: Links) -> Document:
    if format == Format.DISCORD:
        opening = "Play with these commands. Choices also come as menus under each roll."
        lines = {
            "/roll": "make a move, perhaps against a foe, or roll dice",
            "/play": "any play line: choose 1 3, ask 2, spend 1, swap, keep, aid NAME, pass, "
            "advance MOVE, say: WORDS",
            "/play harm, fate FOE dead, say": "the GM's: confirm harm, end a foe, speak as one",
            "/sheet, /fight, /waiting, /recap": "for you alone, unless you share them",
            "/secret": "a note for you and the GM",
            "/link": "link your account, with a code",
        }
    else:
        # Without the mention itself: rendering would silence it, and a copy would not work.
        opening = "In an ordinary post, start a line by mentioning me, then write one of these."
        if format == Format.BBCODE:
            opening = "In a post, put one of these on a line of its own, after a slash (/roll 2d6)."
        lines = {
            "roll MOVE +1, roll 2d6": "make a move, or roll dice",
            "roll MOVE against FOE": "make a move against a foe",
            "choose 1 3, ask 2, spend 1, swap, keep": "settle what a roll left open",
            "pass, advance MOVE": "let an opening go, or pick an advance",
            "as NAME roll MOVE": "act as one of several characters",
            "say": "only keep this post for the recap",
            "ooc: away until Monday": "tell the table that you are away",
            "harm, fate FOE dead, as FOE say": "the GM's: confirm harm, end a foe, speak as one",
            "sheet, sheet FOE, fight, waiting, recap": "show them here",
            "link CODE": "link your account",
        }
    return [
        Paragraph(opening),
        BulletList([[Bold(line), f": {meaning}"] for line, meaning in lines.items()]),
        Paragraph("Link codes and everything else are on ", _pages(links), "."),
    ]
