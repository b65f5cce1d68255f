"""Carries out a slash command or a button, and says who may see the answer."""

from dataclasses import dataclass, field

from pydantic import ValidationError

from ledger.application import Written
from ledger.core import times
from ledger.core.event import Event, only
from ledger.core.fields import TABLE
from ledger.domain.lines.play import Play
from ledger.domain.lines.words import PlayLine, split_line
from ledger.domain.rolls.hidden import RollHidden
from ledger.domain.story.narration import Narrate, Narrated
from ledger.errors import Forbidden, KeyReused, LedgerError, Refused, Unusable
from ledger.persistence.errors import Conflict, StoreError, Unavailable
from ledger_app.bridges import accounts, actors, news
from ledger_app.bridges.channels import DISCORD_PROMPT
from ledger_app.bridges.discord import amendments, menus, sheet_debts
from ledger_app.bridges.discord.controls import GM_ONLY, Component, in_rows
from ledger_app.bridges.discord.interaction import Interaction, InteractionKind
from ledger_app.bridges.notes import close_note, open_note
from ledger_app.bridges.records import AskedToShow, Note, Party, Records, place
from ledger_app.bridges.summaries import MOST_PIECES, ask_for, pieces_of, shown
from ledger_app.formats import markup
from ledger_app.formats.markup import Bold, Divider, Document, Format, Paragraph
from ledger_app.formats.posts import receipt
from ledger_app.service.faults import fault_of
from ledger_app.service.host import Host, Reader
from moves.errors import RulesError
from projections.names import Names
from projections.rolls import roll
from projections.rolls.next_steps import debts_raised
from projections.rolls.play import roll_events
from projections.view import View

_FOLLOW_UPS_FOR_A_USER = 5


@dataclass(frozen=True, slots=True)
class Reply:
    pieces: list[str]
    public: bool = False
    components: list[Component] = field(default_factory=list)  # under the last piece
    span: tuple[int, int] | None = None  # the events that it tells the channel of


class Exchange:
    def __init__(self, host: Host, campaign: str, interaction: Interaction, base_url: str) -> None:
        self._host, self._name, self._asked, self._base_url = host, campaign, interaction, base_url
        self._records = Records(host.ledger.store, campaign)
        self._key = place("discord", interaction.channel_id)
        self._note: Note | None = None

    def reply(self) -> Reply:
        """Raises only where the database is stalled, and may then be asked again."""
        try:
            return self._reply()
        except (Unavailable, Conflict):
            raise
        except (LedgerError, RulesError, StoreError, ValidationError) as error:
            return self._say([Paragraph(fault_of(error).detail)])

    def settle(self, span: tuple[int, int] | None) -> None:
        """Tell the channel's webhook which events Discord has taken, so that it leaves them out."""
        if self._note:
            close_note(self._records, self._key, self._note.but(span=span, answered=True))

    def _pieces(self, document: Document) -> list[str]:
        # Once a public answer is deferred, each of its pieces is a follow-up.
        most = _FOLLOW_UPS_FOR_A_USER if self._asked.is_for_user_only else MOST_PIECES
        return pieces_of(document, Format.DISCORD, self._name, self._base_url, most=most)

    def _say(self, document: Document, public: bool = False) -> Reply:
        return Reply(self._pieces(document), public)

    def _reply(self) -> Reply:
        host, asked, name = self._host, self._asked, self._asked.data.name
        campaign = host.ledger.campaign(self._name)
        if name in ("link", "help"):
            ask = AskedToShow(what="help")
            if name == "link":
                linked = accounts.redeem(
                    host, campaign, "discord", asked.user_id, asked.option("code")
                )
                ask = AskedToShow(what="linked", subject=linked)
            return self._say(shown(campaign, View(campaign), ask, self._base_url, Format.DISCORD))
        member = accounts.member_of(host, campaign, "discord", asked.user_id)
        if member is None:
            raise Forbidden(
                "Your Discord account is not linked to a seat. "
                "Get a code from the campaign's pages, and give it to /link."
            )
        reader = Reader(campaign, member)
        if asked.type == InteractionKind.COMPONENT:
            return self._press(reader)
        if name in ("sheet", "fight", "waiting", "recap"):
            return self._show(reader, name)
        if name == "secret":
            note = Narrate(text=asked.option("words"), markup="markdown", secret=True)
            seq = host.execute(reader, note, key=f"discord:{asked.id}").seq
            return self._say([Paragraph(f"Kept as #{seq}, for you and the GM alone.")])
        if name not in ("roll", "play"):
            raise Unusable("The ledger has no such command. Ask the GM to register them again.")
        return self._play(reader)

    def _party(self) -> Party:
        party = self._records.get(Party, self._key)
        if party is None:
            raise Refused(
                "This channel is not one of the campaign's. "
                f"A GM can map it: its id is {self._asked.channel_id}."
            )
        return party

    def _show(self, reader: Reader, what: str) -> Reply:
        asked, share = self._asked, bool(self._asked.option("share"))
        party = self._party() if share else self._records.get(Party, self._key) or Party()
        view = View(reader.campaign, TABLE if share else reader.actor)
        about = asked.option("character") or asked.option("session")
        ask = ask_for(view, reader.actor, party, what, about)
        return self._say(shown(reader.campaign, view, ask, self._base_url, Format.DISCORD), share)

    def _play(self, reader: Reader) -> Reply:
        asked, party, view = self._asked, self._party(), reader.view()
        typed = asked.option("line") or f"roll {asked.option('move')} {asked.option('with')}"
        if foe := asked.option("against"):
            head, colon, prose = typed.partition(":")
            typed = f"{head} against {foe}{colon}{prose}"
        if words := asked.option("words"):
            typed += f" {words}" if ":" in typed else f": {words}"
        line, how = split_line(typed), "Use the “character” option."
        who = actors.character_for(view, reader.actor, party, asked.option("character"), line, how)
        if asked.option("hidden"):
            return self._roll_hidden(reader, who, line)
        typed = actors.as_the_table_reads(view, typed, line)
        play = Play(character=who, line=typed, markup="markdown")
        written = self._execute(reader, play, f"discord:{asked.id}")
        # Anyone can see the options of a command that is answered in public.
        if actors.may_be_marked(view, line):
            return self._say(news.told(written.campaign, written.events, self._base_url))
        return self._result(written, reader.actor)

    def _roll_hidden(self, reader: Reader, who: str | None, line: PlayLine) -> Reply:
        fields = actors.roll_fields(reader.view(), line) | {"character": who, "text": line.prose}
        fields["markup"] = "markdown"
        command, key = RollHidden.model_validate(fields), f"discord:{self._asked.id}"
        written = self._host.execute(reader, command, key=key)
        seen = roll(View(written.campaign, reader.actor, written.seq), written.seq)
        proof = receipt(written.campaign, written.seq, self._base_url)
        return self._say([Paragraph(seen.summary), Paragraph(seen.working), proof.block])

    def _press(self, reader: Reader) -> Reply:
        table, control = View(reader.campaign), self._asked.data
        pressed = sheet_debts.pressed_debt(table, control.custom_id, control.values)
        pressed = pressed or amendments.pressed_amendment(table, control.custom_id)
        pressed = pressed or menus.pressed(control.custom_id, control.values)
        if pressed.owner == GM_ONLY and not table.state.is_gm(reader.actor):
            raise Forbidden("That is for the GM to say.")
        if pressed.owner not in (GM_ONLY, reader.actor):
            raise Forbidden("That choice is another player's to make.")
        self._party()
        used = Refused("That was used already. Use the newest message about the roll, or /play.")
        if pressed.line is None:
            raise Refused("That is no longer owed. /waiting says what is.")
        try:
            play = Play(character=pressed.character, line=pressed.line)
            written = self._execute(reader, play, pressed.key)
        except KeyReused:
            raise used from None
        if written.repeated:
            raise used
        return self._result(written, reader.actor)

    def _execute(self, reader: Reader, play: Play, key: str) -> Written:
        note = Note(id=self._asked.id, at=times.stamp(self._host.ledger.clock()))
        if open_note(self._records, self._key, note):
            self._note = note
        return self._host.execute(reader, play, key=key)

    def _result(self, written: Written, actor: str) -> Reply:
        table, rows = View(written.campaign, TABLE, written.seq), []
        if of_roll := roll_events(table, written.events):
            seen = roll(table, of_roll[0].seq)
            player = table.state.characters[seen.character.id].player if seen.character else None
            rows = menus.menus_for(table, seen, player or actor)
        rows += sheet_debts.rows_for(table, debts_raised(table, of_roll or written.events))
        components = in_rows(rows)
        prompt = "" if components else DISCORD_PROMPT
        document = news.told(written.campaign, written.events, self._base_url, prompt)
        if said := only(Narrated, written.events):
            document = [*_spoken(table, said[0]), *document]
        span = written.events[0].seq, written.seq
        return Reply(self._pieces(document), True, components, span)


def _spoken(table: View, said: Event[Narrated]) -> Document:
    """On Discord the words of “say” are in no post but this one."""
    names, who = Names(table), said.data.character or said.data.npc
    speaker = names.character(who) if who else names.member(said.actor)
    return [Paragraph(Bold(speaker.name)), *markup.written(table.words(said.data.text)), Divider()]
