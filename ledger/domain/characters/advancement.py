"""Moves gained, lost and refilled, and changes of playbook."""

from collections.abc import Iterable

from pydantic import Field

from ledger.core.changes import PlaybookChange
from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import Ref, Refs, RequiredText, Text, Words, listing
from ledger.core.sheet import Character, Crew
from ledger.core.turn import Turn, pick, pick_defined
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.crews import playbooks_for
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import pay, refill
from ledger.domain.characters.lookup import or_crew, own_or_crew
from ledger.domain.characters.membership import equip
from ledger.domain.characters.prerequisites import (
    advance_for,
    as_taker,
    check_player_may_take,
    moves_at_stake,
    price_of,
    why_not_for_sale,
    why_player_cannot_change_playbook,
)
from ledger.errors import Forbidden, Refused
from moves.names import candidates
from moves.packs.rulebook import Rule


def own_move(turn: Turn, sheet: Character, ref: str, also: Iterable[str] = ()) -> str:
    moves = turn.rules.moves
    names = {key: moves[key].move.name if key in moves else key for key in (*sheet.moves, *also)}
    return pick(ref, names, f"move on {turn.name(sheet)}'s sheet")


def _move_meant(turn: Turn, sheet: Character, ref: str) -> Rule:
    """Where playbooks share a move's name, it is the one of the character's own."""
    moves = turn.rules.moves
    found = candidates(ref, {key: rule.move.name for key, rule in moves.items()})
    own = [key for key in found if moves[key].move.playbook == sheet.playbook]
    alike = len({moves[key].move.name.casefold() for key in found}) == 1
    return moves[own[0]] if alike and len(own) == 1 else turn.rule(ref)


class MoveEvent(SheetEvent):
    move: str


class MoveGained(MoveEvent):
    TYPE = "move.gained"
    advance: bool


class GainMove(ProseCommand):
    """Gain a move, spell, item or ritual: as the GM's gift, or as an advance, owed or paid for."""

    NAME = "gain-move"
    WHO = "player"
    RECORDS = (MoveGained,)
    EXAMPLE = "Mei finesse"
    character: Ref
    move: Ref
    advance: bool = Field(
        False, description="Check prerequisites and pay the cost. Always so for a player."
    )
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet = turn.in_play(own_or_crew(turn, self.character))
        rule = _move_meant(turn, sheet, self.move)
        sheet = as_taker(turn.state, turn.rules, sheet, rule)
        if rule.common or rule.id in sheet.moves:
            raise Refused(f"{turn.name(sheet)} already has {rule.move.name}.")
        draft = Draft(turn.state, turn.rules)
        advance = self.advance or not turn.is_gm
        if advance:
            check_player_may_take(sheet, turn.rules, rule)
            price = price_of(turn.rules, rule)
            if owed := advance_for(sheet, turn.rules, rule):
                draft.due(sheet.id, owed, False)
            elif price is None and not turn.is_gm:
                raise Forbidden(f"{why_not_for_sale(sheet, turn.rules, rule)} Ask for it.")
            else:
                pay(draft, sheet.id, price or {}, "An advance")
        if rule.move.replaces:
            draft.move(sheet.id, rule.move.replaces, False)
        draft.move(sheet.id, rule.id, True)
        text = turn.prose(self.text)
        emit_with_aftermath(
            turn,
            MoveGained(
                character=sheet.id, move=rule.id, advance=advance, text=text, changes=draft.changes
            ),
        )


class MoveLost(MoveEvent):
    TYPE = "move.lost"


class LoseMove(ProseCommand):
    """Lose a move, spell, item or ritual."""

    NAME = "lose-move"
    WHO = "player"
    RECORDS = (MoveLost,)
    EXAMPLE = "Mei finesse"
    character: Ref
    move: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet = own_or_crew(turn, self.character)
        move, draft = own_move(turn, sheet, self.move), Draft(turn.state, turn.rules)
        draft.move(sheet.id, move, False)
        text = turn.prose(self.text)
        turn.emit(MoveLost(character=sheet.id, move=move, text=text, changes=draft.changes))


class UsesRestored(MoveEvent):
    TYPE = "move.restored"


class RestoreUses(ProseCommand):
    """Refill the uses of a move."""

    NAME = "restore-uses"
    RECORDS = (UsesRestored,)
    EXAMPLE = "Mei lantern"
    character: Ref
    move: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet = or_crew(turn, self.character, turn.character)
        move = own_move(turn, sheet, self.move, also=sheet.shared_uses)
        draft = Draft(turn.state, turn.rules)
        refill(draft, sheet.id, move)
        if not draft.changes:
            raise Refused("That move has no spent uses to restore.")
        text = turn.prose(self.text)
        turn.emit(UsesRestored(character=sheet.id, move=move, text=text, changes=draft.changes))


class PlaybookChanged(SheetEvent):
    """A new playbook. `keep` was asked for; `kept`, `lost` and `gained` are what happened."""

    TYPE = "playbook.changed"
    PLAYERS_ACT = True
    USES_SHEET = True
    playbook: str
    before: str | None = None
    keep: tuple[str, ...]
    kept: tuple[str, ...]
    lost: tuple[str, ...]
    gained: tuple[str, ...]
    text: Words


class ChangePlaybook(ProseCommand):
    """Change playbook. The old one's moves go, but for those kept; the new one's first come."""

    NAME = "change-playbook"
    WHO = "player"
    RECORDS = (PlaybookChanged,)
    EXAMPLE = 'Mei hollowed "The marsh kept part of her."'
    character: Ref
    playbook: Ref
    text: RequiredText = Field(description="Why.")
    keep: Refs = Field(
        (), description="Moves of the old playbook to keep: one, for a player. Items always stay."
    )

    def decide(self, turn: Turn) -> None:
        sheet, rules = turn.in_play(own_or_crew(turn, self.character)), turn.rules
        playbooks = playbooks_for(rules, isinstance(sheet, Crew))
        key = pick_defined(self.playbook, playbooks, "playbook")
        if key == sheet.playbook:
            others = listing(one.name for k, one in playbooks.items() if k != key)
            raise Refused(f"{turn.name(sheet)} has that playbook already. Others: {others}.")
        keep = tuple(dict.fromkeys(own_move(turn, sheet, ref) for ref in self.keep))
        coming = rules.playbooks[key].moves
        at_stake = [move for move in moves_at_stake(sheet, rules) if move not in coming]
        lost = tuple(move for move in at_stake if move not in keep)
        if not turn.is_gm:
            if reason := why_player_cannot_change_playbook(turn.history, sheet):
                raise Forbidden(reason)
            if len(at_stake) - len(lost) > 1:
                raise Forbidden(
                    "Keep one move of the old playbook. Only the GM may let you keep more."
                )
        gained = tuple(move for move in coming if move not in sheet.moves)
        draft = Draft(turn.state, rules)
        draft.add(PlaybookChange(character=sheet.id, before=sheet.playbook, after=key))
        for move in (*lost, *gained):
            draft.move(sheet.id, move, move in gained)
        if isinstance(sheet, Crew) and not sheet.playbook:
            equip(draft, sheet.id, key)
        turn.emit(
            PlaybookChanged(
                character=sheet.id,
                playbook=key,
                before=sheet.playbook,
                keep=keep,
                kept=tuple(move for move in sheet.moves if move not in lost),
                lost=lost,
                gained=gained,
                text=turn.words(self.text),
                changes=draft.changes,
            )
        )
