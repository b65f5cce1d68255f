"""Regions: added, revealed, and given moves of their own."""

from dataclasses import replace

from pydantic import Field

from ledger.core.command import Command, ProseCommand
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Name, Ref, Text, Words
from ledger.core.state import Region, State
from ledger.core.turn import Turn
from ledger.core.wordings import secret_rewordings
from ledger.errors import Refused


class RegionEvent(Data):
    """A change to one region. It is a secret for as long as the region is hidden."""

    GROUP = "world"
    OF_THE_WORLD = True

    region: str


class RegionAdded(RegionEvent):
    TYPE = "region.added"
    SECRET = "subject"
    name: Words
    description: Words | None = None
    hidden: bool

    def apply(self, state: State, event: AnyEvent) -> None:
        state.regions[self.region] = Region(
            self.region, event.seq, self.name, not self.hidden, self.description
        )


class AddRegion(ProseCommand):
    """Add a region in broad strokes. Lore fills it in."""

    NAME = "add-region"
    RECORDS = (RegionAdded,)
    ARGUMENTS = ("name", "description")
    EXAMPLE = '"Glass Marsh" "Reeds that ring in the wind."'
    name: Name
    description: Text = ""
    hidden: bool = Field(False, description="Keep it off the players' map until it is revealed.")

    def decide(self, turn: Turn) -> None:
        regions, audience = turn.state.regions, GM if self.hidden else TABLE
        turn.check_name_is_free(self.name, regions, "region")
        turn.emit(
            RegionAdded(
                region=f"r{len(regions) + 1}",
                name=turn.write(self.name, audience),
                description=turn.prose(self.description, audience),
                hidden=self.hidden,
            )
        )


class RegionRevealed(RegionEvent):
    TYPE = "region.revealed"
    lore: tuple[int, ...]  # lore that was hidden only because this region was
    opens: tuple[str, ...]

    def opened(self) -> tuple[str, ...]:
        return self.opens

    def apply(self, state: State, event: AnyEvent) -> None:
        state.regions[self.region] = replace(state.regions[self.region], known=True)
        for seq in self.lore:
            state.veiled.pop(seq, None)


class RevealRegion(Command):
    """Put a hidden region on the map, with its routes and all its lore that isn't secret."""

    NAME = "reveal-region"
    RECORDS = (RegionRevealed,)
    EXAMPLE = '"Salt Stair"'
    region: Ref

    def decide(self, turn: Turn) -> None:
        region = turn.region(self.region)
        if region.known:
            raise Refused(f"{turn.name(region)} is already on the map.")
        known = {None, region.id, *(key for key, one in turn.state.regions.items() if one.known)}
        opens, lore = [part for part in (region.name, region.description) if part], []
        for seq, part in turn.state.veiled.items():
            details = turn.history.sealed(part)
            if details and not details.get("secret"):
                event = turn.history.event(seq)
                ends = {event.data.common.region, details.get("to")}
                if region.id in ends and ends <= known:
                    lore.append(seq)
                    opens += [one.hash for one in event.parts]
        opens += secret_rewordings(turn, opens)
        turn.emit(RegionRevealed(region=region.id, lore=tuple(lore), opens=tuple(opens)))


class RegionMoveSet(RegionEvent):
    TYPE = "region.move_set"
    move: str
    remove: bool

    def apply(self, state: State, event: AnyEvent) -> None:
        region = state.regions[self.region]
        others = tuple(move for move in region.moves if move != self.move)
        moves = others if self.remove else (*others, self.move)
        state.regions[self.region] = replace(region, moves=moves)


class SetRegionMove(Command):
    """Give a region a move that anyone there can make, or take it away."""

    NAME = "set-region-move"
    RECORDS = (RegionMoveSet,)
    EXAMPLE = '"Glass Marsh" "leap the gap"'
    region: Ref
    move: Ref
    remove: bool = Field(False, description="Take it away.")

    def decide(self, turn: Turn) -> None:
        # Rules are public, so a move on a hidden region would tell of that region.
        region, rule = turn.known_region(self.region), turn.rule(self.move)
        if self.remove != (rule.id in region.moves):
            has = "doesn't have" if self.remove else "already has"
            raise Refused(f"{turn.name(region)} {has} {rule.move.name}.")
        turn.emit(RegionMoveSet(region=region.id, move=rule.id, remove=self.remove))
