"""Suggestions for an option that is being typed. Only a linked member gets any."""

from collections.abc import Iterator

from ledger.domain.characters.prerequisites import usable_moves
from ledger.errors import LedgerError
from ledger.persistence.errors import StoreError
from ledger_app.bridges.accounts import member_of
from ledger_app.bridges.actors import playable
from ledger_app.bridges.discord.controls import label
from ledger_app.bridges.discord.interaction import Interaction
from ledger_app.bridges.discord.menus import is_filled_in, picks_left
from ledger_app.bridges.discord.sheet_debts import ways_to_settle
from ledger_app.bridges.records import Party, Records, place
from ledger_app.service.host import Host
from moves.names import fold
from projections.log.context import LogContext
from projections.names import Names
from projections.npcs import npcs
from projections.rolls import roll
from projections.view import View
from projections.waiting.dues import dues_on_sheets

_MOST_CHOICES, _LONGEST_VALUE = 25, 100

Choice = tuple[str, str]  # what is shown, and what it fills in


def completions(host: Host, campaign: str, asked: Interaction) -> list[dict[str, str]]:
    focused = next((option.name for option in asked.data.options if option.focused), "")
    typed = fold(asked.option(focused))
    try:
        choices = list(_choices(host, campaign, asked, focused))
    except (LedgerError, StoreError):
        return []
    return [
        {"name": label(name), "value": value}
        for name, value in choices
        if (typed in fold(name) or typed in fold(value)) and len(value) <= _LONGEST_VALUE
    ][:_MOST_CHOICES]


def _choices(host: Host, name: str, asked: Interaction, option: str) -> Iterator[Choice]:
    campaign = host.ledger.campaign(name)
    member = member_of(host, campaign, "discord", asked.user_id)
    if member is None:
        return
    view, key = View(campaign), place("discord", asked.channel_id)
    state, names = view.state, Names(view)
    own = playable(view, member, Records(host.ledger.store, name).get(Party, key) or Party())
    if option == "character":
        for who in state.characters if asked.data.name == "sheet" else own:
            yield names.character(who).name, who
        if asked.data.name == "sheet" or (asked.data.name == "play" and state.is_gm(member)):
            yield from ((one.name, one.id) for one in npcs(view))
        return
    if named := asked.option("character"):
        own = [names.find_character(named)]
    if option == "against":
        yield from _foes(view, own)
    if option == "move":
        moves = (usable_moves(state, view.rules, state.characters[who]) for who in own)
        rules = {key: rule for usable in moves for key, rule in usable.items()}
        for key, rule in rules.items():
            if rule.rolled or rule.move.on or not rule.move.alters:
                yield rule.move.name, key
    elif option == "line":
        yield from _lines(view, own)
        yield from _debts(view, own, state.is_gm(member))


def _foes(view: View, characters: list[str]) -> Iterator[Choice]:
    """Those still standing whom the table has met, and first those whom these are fighting."""
    party = {one for who in characters for one in view.state.comrades_of(who)}
    standing = [one for one in npcs(view) if one.status == "active"]
    for foe in sorted(standing, key=lambda foe: party.isdisjoint(one.id for one in foe.opponents)):
        yield f"{foe.name} ({foe.health})" if foe.health else foe.name, foe.id


def _debts(view: View, characters: list[str], is_gm: bool) -> Iterator[Choice]:
    """What stands on their sheets and, for a GM, the fates and the harm that wait."""
    acting = [] if is_gm and characters[1:] else characters  # a GM acts as no one unasked
    for debt in dues_on_sheets(LogContext(view)):
        if is_gm if debt.kind == "fate" else debt.fields["character"] in acting:
            yield from ways_to_settle(view, debt).values()
    waiting = {*view.state.rolls, *view.state.gm_moves} if is_gm else set()
    for seq in sorted(waiting, reverse=True)[:_MOST_CHOICES]:
        seen = roll(view, seq)
        if any(is_filled_in(seen, due) for due in seen.owed):
            yield f"harm #{seq}: {seen.summary}", f"harm #{seq}"


def _lines(view: View, characters: list[str]) -> Iterator[Choice]:
    """What these characters can do about their open rolls and the GM's requests."""
    state = view.state
    for seq, request in state.requests.items():
        if request.intent.character in characters and not request.needs_dangers:
            yield f"roll #{seq}: as the GM asked", f"roll #{seq}"
    owing = state.rolls.items()
    numbers = {seq for seq, one in owing if (one.owed.chooser or one.character) in characters}
    numbers.update(seq for who in characters for seq in state.characters[who].holds)
    for seq in sorted(numbers, reverse=True)[:_MOST_CHOICES]:
        seen = roll(view, seq)
        for due in seen.owed:
            if due.kind == "swap":
                yield from ((f"{v} #{seq}: {seen.title}", f"{v} #{seq}") for v in ("swap", "keep"))
            elif due.kind == seen.picking and seen.options:
                for pick, text in picks_left(view, seen):
                    start = f"{due.kind} #{seq}"
                    yield f"{start} {pick.partition(' ')[0]}: {text}", f"{start} {pick}"
            elif due.kind == "spend":
                yield f"spend #{seq} 1: {seen.title}", f"spend #{seq} 1"
