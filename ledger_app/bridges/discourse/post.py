"""Carries out a post's play lines: all of them, with its words, or none.

Whatever this raises is said in the topic, so it looks things up only as the table sees them.
"""

import re
from dataclasses import dataclass

from ledger.core.command import Command
from ledger.domain.lines.play import Play
from ledger.domain.lines.words import split_line
from ledger.domain.story.narration import Narrate
from ledger.errors import Forbidden, KeyReused, LedgerError, Refused, Unusable
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges import accounts, actors
from ledger_app.bridges.discourse.lines import check_is_no_prose, split_actor
from ledger_app.bridges.discourse.post_text import PostText
from ledger_app.bridges.records import AskedToShow, Note, Party
from ledger_app.bridges.summaries import ask_for
from ledger_app.service.host import Host, Reader
from moves.errors import RulesError
from projections.view import View

MOST_LINES = 10
_THE_GMS_OWN = ("answer", "dangers", "harm")  # about a character, and not in their voice
_ASKING = re.compile(
    r"(link|sheet|waiting|recap|help|fight(?=[\s.?!]*$))\b[\s:]*(.*)|[\s?]*", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class TypedPost:
    user: int
    username: str
    reading: PostText
    address: str
    key: str  # for idempotency


def carry_out(
    host: Host, campaign: StoredCampaign, party: Party, post: TypedPost, note: Note
) -> Note:
    """The note, with what the reply is to show."""
    if len(post.reading.lines) > MOST_LINES:
        raise Unusable(f"A post holds at most {MOST_LINES} play lines.")
    view, asks, lines = View(campaign), [], []
    member = accounts.member_of(host, campaign, "discourse", post.user)
    for line in post.reading.lines:
        asking = _ASKING.fullmatch(line)
        what, about = ((asking[1] or "help").lower(), asking[2] or "") if asking else ("", "")
        if what == "link":
            code = about.split()[0] if "-" in about else about
            member = accounts.redeem(host, campaign, "discourse", post.user, code, post.username)
            asks.append(AskedToShow(what="linked", subject=member))
        elif what != "help" and member is None:
            raise Forbidden(
                "Your forum account is not linked to a seat. Get a code from the campaign's "
                "pages, and post the line that comes with it here."
            )
        elif what:
            asks.append(ask_for(view, member, party, what, about.strip(" .?!")))
        else:
            lines.append(line)
    span = _play(host, campaign, view, member, party, post, lines) if member and lines else None
    return note.but(span=span, asks=tuple(dict.fromkeys(asks)))


def _play(
    host: Host,
    campaign: StoredCampaign,
    view: View,
    member: str,
    party: Party,
    post: TypedPost,
    lines: list[str],
) -> tuple[int, int]:
    commands: list[Command] = []
    characters, delicate = set(), False
    for typed in lines:
        named, typed = split_actor(view, typed)
        line = split_line(typed)
        check_is_no_prose(view, line, named)
        how = f"Put “as NAME” before “{line.verb}”."
        who = actors.character_for(view, member, party, named, line, how)
        characters.add(None if line.verb in _THE_GMS_OWN else who)
        if view.state.is_gm(member):
            if actors.may_be_marked(view, line):
                raise Refused(
                    "Here you can answer only a waiting question that is no rumour. A rumour's "
                    "answer is secretly true or false: give it on the campaign's pages."
                )
            delicate = delicate or actors.names_a_region(view, line)
        # A bare “say” asks for no more than every post gets: that its words be kept.
        if line.verb != "say" or line.prose or line.number or not post.reading.words:
            commands.append(Play(character=who, line=actors.as_the_table_reads(view, typed, line)))
    who = characters.pop() if len(characters) == 1 else None
    commands = _with_words(view, member, party, post, who, commands)
    try:
        written = host.execute(Reader(campaign, member), *commands, key=post.key)
    except (LedgerError, RulesError) as error:
        if not delicate or isinstance(error, KeyReused):
            raise
        raise Refused(
            "That was refused. The reason could tell of regions that the table doesn't know, "
            "so try the line on the campaign's pages."
        ) from None
    return written.events[0].seq, written.seq


def _with_words(
    view: View, member: str, party: Party, post: TypedPost, who: str | None, commands: list[Command]
) -> list[Command]:
    state = view.state
    if not post.reading.words or (commands and state.members[member].role == "spectator"):
        return commands
    npc, who = (who, None) if who in state.npcs else (None, who)
    sessions = {one.number for key in party.members(state) if (one := state.session_of(key))}
    session = sessions.pop() if who is None and len(sessions) == 1 else None
    out = party.expedition if who is None and party.expedition in state.expeditions else None
    words = Narrate(
        text=post.reading.words,
        markup="markdown",
        link=post.address,
        character=who,
        npc=npc,
        session=session,
        expedition=out,
    )
    # A GM's narration settles a miss, so it comes after the lines that are about that miss.
    return [words, *commands] if who else [*commands, words]
