"""Carries out a post's play lines, all of them or none, and keeps its words.

Whatever this raises is said in the topic, so it looks things up only as the table sees them.
"""

from dataclasses import dataclass

from ledger.application import Written
from ledger.core.command import Command
from ledger.domain.lines.play import Play
from ledger.domain.lines.words import split_line
from ledger.domain.story.narration import Narrate, moves_owed_to
from ledger.errors import Forbidden, KeyReused, LedgerError, Refused, Unusable
from ledger.persistence.campaign import StoredCampaign
from ledger_app.bridges import accounts, actors
from ledger_app.bridges.forums.lines import ASKING, check_is_no_prose, split_actor
from ledger_app.bridges.forums.post_text import PostText
from ledger_app.bridges.records import AskedToShow, Party, Platform
from ledger_app.bridges.summaries import ask_for
from ledger_app.formats.forums.posts import ForumPost
from ledger_app.service.errors import TooFast
from ledger_app.service.host import Host, Reader
from moves.errors import RulesError
from projections.view import View

MOST_LINES = 10
_THE_GMS_OWN = ("answer", "dangers", "harm")  # about a character, and not in their voice


@dataclass(slots=True)
class TypedPost:
    host: Host
    campaign: StoredCampaign
    platform: Platform
    party: Party
    post: ForumPost
    reading: PostText
    key: str  # for idempotency
    member: str | None
    hard_move: bool = True

    def carry_out(self) -> tuple[Written | None, tuple[AskedToShow, ...]]:
        """What it wrote, and what else the reply is to show."""
        if len(self.reading.lines) > MOST_LINES:
            raise Unusable(f"A post holds at most {MOST_LINES} play lines.")
        view, asks, lines = View(self.campaign), [], []
        for line in self.reading.lines:
            asking = ASKING.fullmatch(line.lstrip("/!"))
            what, about = ((asking[1] or "help").lower(), asking[2] or "") if asking else ("", "")
            if what == "link":
                code, post = about.split()[0] if "-" in about else about, self.post
                self.member = accounts.redeem(
                    self.host, self.campaign, self.platform, post.user, code, post.author
                )
                asks.append(AskedToShow(what="linked", subject=self.member))
            elif what != "help" and self.member is None:
                raise Forbidden(
                    "Your forum account is not linked to a seat. Get a code from the campaign's "
                    "pages, and post the line that comes with it here."
                )
            elif what:
                asks.append(ask_for(view, self.member, self.party, what, about.strip(" .?!")))
            else:
                lines.append(line)
        written = self._play(view, self.member, lines) if self.member and lines else None
        return written, tuple(dict.fromkeys(asks))

    def keep_words(self, start: int = 0) -> Written | None:
        """Tells the post's words alone, from one of their parts on."""
        if self.member is None:
            return None
        words = self._narration(self.member, self._voice(View(self.campaign), self.member))[start:]
        return self._execute(self.member, words) if words else None

    def written_before(self) -> Written | None:
        """What another worker, or one that then died, wrote for this post."""
        ledger = self.host.ledger
        return ledger.written(self.campaign.name, self.member, self.key) if self.member else None

    def _voice(self, view: View, member: str) -> str | None:
        own = [] if view.state.is_gm(member) else actors.playable(view, member, self.party)
        return own[0] if len(own) == 1 else None

    def _play(self, view: View, member: str, lines: list[str]) -> Written:
        commands: list[Command] = []
        characters, delicate = set(), False
        for typed in lines:
            named, typed = split_actor(view, typed)
            line = split_line(typed)
            check_is_no_prose(view, line, named)
            how = f"Put “as NAME” before “{line.verb}”."
            if line.verb == "ooc":
                commands.append(Play(line=typed))
                continue
            who = actors.character_for(view, member, self.party, named, line, how)
            characters.add(None if line.verb in _THE_GMS_OWN else who)
            if view.state.is_gm(member):
                if not (who or line.number) and actors.makes_a_move(view, line):
                    raise Refused(f"A move is made by a character. {how}")
                if actors.may_be_marked(view, line):
                    raise Refused(
                        "Here you can answer only a waiting question that is no rumour. A rumour's "
                        "answer is secretly true or false: give it on the campaign's pages."
                    )
                delicate = delicate or actors.names_a_region(view, line)
            # A bare “say” asks for no more than that the post's words be kept.
            if line.verb != "say" or line.prose or line.number or not self.reading.words:
                as_read = actors.as_the_table_reads(view, typed, line)
                commands.append(Play(character=who, line=as_read))
        characters = characters or {self._voice(view, member)}
        who = characters.pop() if len(characters) == 1 else None
        words = self._narration(member, who)
        try:
            # A GM's narration settles a miss, so it comes after the lines about that miss.
            return self._execute(member, [*words, *commands] if who else [*commands, *words])
        except (LedgerError, RulesError) as error:
            if not delicate or isinstance(error, KeyReused | TooFast):
                raise
            raise Refused(
                "That was refused. The reason could tell of regions that the table doesn't know, "
                "so try the line on the campaign's pages."
            ) from None

    def _execute(self, member: str, commands: list[Command]) -> Written:
        return self.host.execute(Reader(self.campaign, member), *commands, key=self.key)

    def _narration(self, member: str, who: str | None) -> list[Command]:
        state, party = self.campaign.state, self.party
        if state.members[member].role == "spectator":
            return []
        npc, who = (who, None) if who in state.npcs else (None, who)
        sessions = {one.number for key in party.members(state) if (one := state.session_of(key))}
        session = sessions.pop() if who is None and len(sessions) == 1 else None
        out = party.expedition if who is None and party.expedition in state.expeditions else None
        # In a topic whose party has come home, the GM is not answering another party's miss.
        owed = {state.gm_moves[roll].character for roll in moves_owed_to(state, session, out)}
        return [
            Narrate(
                text=text,
                markup=self.post.markup,
                link=self.post.address,
                character=who,
                npc=npc,
                session=session,
                expedition=out,
                hard_move=self.hard_move and owed <= set(party.members(state)),
            )
            for text in self.reading.parts
        ]
