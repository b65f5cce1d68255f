"""Sentences for foes and fights."""

from ledger.core.event import Data
from ledger.domain.characters.sheet_fields import DESCRIPTION
from ledger.domain.characters.vitals import changes_to, count_up
from ledger.domain.world import fights, npcs
from projections.log.line import LogLine
from projections.vitals import numbers_in_words


def npc_sentence(line: LogLine, data: Data) -> str | None:
    who = line.who(data.common.npc)
    match data:
        case npcs.NpcAdded():
            # One that was replaced while the foe was hidden stays sealed.
            line.words = line.view.text(data.description) or ""
            _note_numbers(line, data.npc)
            hidden = ", hidden from the table" * data.hidden
            return f"{line.actor} brought in {who}{_where(line, data.region, data.danger)}{hidden}."
        case npcs.NpcChanged():
            return f"{line.actor} changed the numbers of {who}."
        case npcs.NpcPlaced():
            data = line.view.unsealed(data)
            if not data.region:
                return f"{who} no longer lives in any one region."
            return (
                f"{who} is now {'a danger of' if data.danger else 'in'} {line.region(data.region)}."
            )
        case npcs.NpcRevealed():
            if data.numbers:
                _note_numbers(line, data.npc)
            if line.view.state.npcs[data.npc].met < line.event.seq:
                return f"{line.actor} showed the numbers of {who}."
            if not data.text:
                line.words = line.view.text(_description_opened(line, data)) or ""
            return f"{line.actor} revealed {who}{_where(line, data.region, data.danger)}."
        case fights.FightStarted():
            return f"A fight began: {line.party(data.party)} against {line.party(data.npcs)}."
        case fights.FightEnded():
            return f"The fight of {line.party(data.party)} against {line.party(data.npcs)} ended."
    return None


def _description_opened(line: LogLine, data: npcs.NpcRevealed) -> str | None:
    foe = line.view.state.npcs[data.npc]
    latest = foe.fields[DESCRIPTION].text if DESCRIPTION in foe.fields else None
    return next((part for part in (latest, foe.description) if part in data.opens), None)


def _where(line: LogLine, region: str | None, danger: bool | None) -> str:
    return f", {'a danger of' if danger else 'of'} {line.region(region)}" if region else ""


def _note_numbers(line: LogLine, npc: str) -> None:
    view = line.view
    foe = view.state.npcs[npc]
    so_far = (one for one in changes_to(view, foe) if one.seq <= line.event.seq)
    if vitals := count_up(so_far, view.sealed):
        line.note("Secret numbers" if foe.secret_numbers else "Numbers", numbers_in_words(vitals))
