"""Commands and events for members, their roles and names."""

from collections.abc import Mapping
from dataclasses import replace

from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Name, Ref, Role, Words
from ledger.core.sheet import Character
from ledger.core.state import Member, Region, State
from ledger.core.turn import Turn, check_room
from ledger.domain.characters.lookup import is_around, is_hidden, own_or_crew
from ledger.errors import Forbidden, Refused


class MemberEvent(Data):
    GROUP = "table"

    member: str


class MemberAdded(MemberEvent):
    TYPE = "member.added"
    name: Words
    role: Role

    def apply(self, state: State, event: AnyEvent) -> None:
        state.members[self.member] = Member(self.member, self.name, self.role, names=(self.name,))


class AddMember(Command):
    """Give someone a seat at the table. An invite link then lets them take it."""

    NAME = "add-member"
    RECORDS = (MemberAdded,)
    EXAMPLE = "Ana"
    name: Name
    role: Role = "player"

    def decide(self, turn: Turn) -> None:
        members = turn.state.members
        turn.check_name_is_free(self.name, members, "member")
        member = f"m{len(members) + 1}"
        turn.emit(MemberAdded(member=member, name=turn.write(self.name), role=self.role))


def _keep_a_gm(turn: Turn, going: Member) -> None:
    others = (key for key in turn.state.members if key != going.id)
    if not any(turn.state.is_gm(key) for key in others):
        raise Refused("A campaign needs a GM. Make someone else a GM first.")


class RoleChanged(MemberEvent):
    TYPE = "member.role_changed"
    role: Role

    def apply(self, state: State, event: AnyEvent) -> None:
        member = state.members[self.member]
        state.members[self.member] = replace(member, role=self.role, active=True)


class SetRole(Command):
    """Change a member's role, or seat again someone who left."""

    NAME = "set-role"
    RECORDS = (RoleChanged,)
    EXAMPLE = "Ana gm"
    member: Ref
    role: Role

    def decide(self, turn: Turn) -> None:
        member = turn.member(self.member)
        if member.active and member.role == self.role:
            raise Refused(f"{turn.name(member)} already has the role {self.role}.")
        if self.role != "gm":
            _keep_a_gm(turn, member)
        turn.emit(RoleChanged(member=member.id, role=self.role))


class MemberLeft(MemberEvent):
    TYPE = "member.left"

    def forgets(self) -> str | None:
        return self.member

    def apply(self, state: State, event: AnyEvent) -> None:
        member = state.members[self.member]
        state.members[self.member] = replace(member, active=False, left=event.seq)


class Leave(Command):
    """Leave the campaign or, as GM, remove a member. Their history stays; their tokens stop."""

    NAME = "leave"
    WHO = "member"
    RECORDS = (MemberLeft,)
    ARGUMENTS = ("member",)
    EXAMPLE = "Ana"
    member: Ref | None = None

    def decide(self, turn: Turn) -> None:
        member = turn.member(self.member or turn.actor)
        if member.id != turn.actor and not turn.is_gm:
            raise Forbidden("Only a GM may remove another member.")
        if not member.active:
            raise Refused(f"{turn.name(member)} has already left.")
        _keep_a_gm(turn, member)
        turn.emit(MemberLeft(member=member.id))


class Renamed(Data):
    """A new name for exactly one of `member`, `character` and `region`."""

    TYPE = "name.changed"
    GROUP = "table"
    SECRET = "subject"
    member: str | None = None
    character: str | None = None
    region: str | None = None
    name: Words

    def apply(self, state: State, event: AnyEvent) -> None:
        if self.member:
            member = state.members[self.member]
            names = (*member.names, self.name)
            state.members[self.member] = replace(member, name=self.name, names=names)
        elif self.character:
            state.sheet(self.character).name = self.name
        elif self.region:
            state.regions[self.region] = replace(state.regions[self.region], name=self.name)


class Rename(Command):
    """Give a member, a character, foe or crew, or a region a new name. Name exactly one."""

    NAME = "rename"
    WHO = "member"
    RECORDS = (Renamed,)
    EXAMPLE = '"Mei the Ferrier" --character Mei'
    name: Name
    member: Ref | None = None
    character: Ref | None = None
    region: Ref | None = None

    def decide(self, turn: Turn) -> None:
        if [self.member, self.character, self.region].count(None) != 2:
            raise Refused("Name one thing to rename: a member, a character or a region.")
        state, audience = turn.state, TABLE
        among: Mapping[str, Character | Member | Region]
        if self.character:
            if state.members[turn.actor].role == "spectator":
                raise Forbidden("A spectator can't rename a character. Ask the GM.")
            sheet = own_or_crew(turn, self.character, foes_too=True)
            what, among, key = "character", {**state.characters, **state.crews}, sheet.id
            if key in state.npcs:
                audience = GM if is_hidden(sheet) else TABLE
                among = {
                    k: one for k, one in state.npcs.items() if is_around(one)
                } | state.characters
        elif self.member:
            what, among, key = "member", state.members, turn.member(self.member).id
        else:
            what, among, key = "region", state.regions, turn.region(self.region or "").id
            audience = TABLE if state.regions[key].known else GM
        if what != "character" and key != turn.actor and not turn.is_gm:
            raise Forbidden(f"Only a GM may rename that {what}.")
        if what == "member":
            check_room(len(state.members[key].names), "names for a member", "Erase the old ones")
        others = {k: one for k, one in among.items() if k != key}
        turn.check_name_is_free(self.name, others, what)
        turn.emit(Renamed(name=turn.write(self.name, audience), **{what: key}))
