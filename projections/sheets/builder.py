"""A character's sheet, from the state and the causes of each entry."""

from collections.abc import Iterable, Mapping

from ledger.core.sheet import Character, Crew
from ledger.domain.characters.crews import crew_of, has_use_of, with_crew
from ledger.domain.characters.draft import (
    stat_value,
    track_ceiling,
    track_value,
    uses_left,
    weight_of,
)
from ledger.domain.characters.fates import is_open
from ledger.domain.characters.items import armour_of
from ledger.domain.characters.lookup import acts_for_crew
from ledger.domain.characters.prerequisites import usable_moves
from ledger.domain.characters.sheet_fields import DESCRIPTION
from moves.packs.rulebook import Rulebook
from projections.changes import describe_due, playbook_name
from projections.clocks import owned_clocks
from projections.model import Named
from projections.names import Names
from projections.sheets import model
from projections.sheets.holds import bonus_in_words, hold_info
from projections.sheets.model import CharacterSummary, NumberEntry, Sheet, Traced
from projections.sheets.progress import progress_entries
from projections.sheets.ties import tie_entries
from projections.sheets.tracer import Tracer
from projections.sheets.words import description_of, field_entries, filled_in
from projections.table.move_texts import move_info
from projections.table.parties import expedition_named
from projections.view import View


def characters(view: View, among: Iterable[str] | None = None) -> list[CharacterSummary]:
    """Those ids, or everyone in the order of their making, the dead and the retired included."""
    state = view.state
    some = [state.characters[key] for key in (state.characters if among is None else among)]
    players = (state.members[one.player].name for one in some if one.player)
    view.names([*(one.name for one in some), *players])
    return [_summary(view, one) for one in some]


def crews(view: View) -> list[model.CrewSummary]:
    """Those that have a name or a member, under rules that share anything."""
    every = view.state.crews.values() if view.rules.has_crews else ()
    return [_crew(view, one) for one in every if one.name or view.state.members_of(one.id)]


def _crew(view: View, crew: Character) -> model.CrewSummary:
    names, kind = Names(view), crew.playbook
    return model.CrewSummary(
        **dict(names.character(crew.id)),
        playbook=Named(id=kind, name=playbook_name(view, kind)) if kind else None,
        members=[names.character(one.id) for one in view.state.members_of(crew.id)],
    )


def _summary(view: View, own: Character) -> CharacterSummary:
    state, names = view.state, Names(view)
    out, region = state.expedition_of(own.id), state.region_of(own.id)
    is_playing = own.status == "active" and own.id in state.characters
    session = state.session_of(own.id) if is_playing else None
    playbook, seat = own.playbook, state.members.get(own.player or "")
    return CharacterSummary(
        id=own.id,
        name=names.character(own.id).name,
        player=names.member(own.player) if own.player else None,
        player_away=seat is not None and (not seat.active or seat.role == "spectator"),
        playbook=Named(id=playbook, name=playbook_name(view, playbook)) if playbook else None,
        status=own.standing,
        expedition=expedition_named(view, out.id) if out else None,
        session=session.number if session else None,
        region=names.region(region) if region else None,
    )


def sheet(view: View, character: str, latest: Mapping[str, int] | None = None) -> Sheet:
    """A character's sheet or a crew's, by id or name. `latest` is as for a `Tracer`."""
    tracer, rules = Tracer(view, Names(view).find_sheet(character), latest), view.rules
    alone, context = view.state.anyone(tracer.who), tracer.context
    own, is_a_crew = with_crew(view.state, rules, alone), isinstance(alone, Crew)
    crew = alone if is_a_crew else view.state.crews.get(crew_of(rules, alone) or "")
    description, fields = description_of(own), field_entries(view, tracer, own)
    view.prefetch([description, *(p for item in own.gear.values() for p in (item.name, item.does))])
    stats, usable = _stats(tracer, own, rules), usable_moves(view.state, rules, own)
    if is_a_crew:
        stats, usable = [], {key: one for key, one in usable.items() if key in own.moves}
    # A move that is open to anyone stands among their own where its uses are counted.
    uses = {key: uses_left(view.state, rules, own, key) for key in (*own.moves, *usable)}
    listed = {key: left for key, left in uses.items() if key in own.moves or left is not None}
    theirs = view.member is not None and view.member == own.player
    theirs = theirs or (is_a_crew and acts_for_crew(view.state, view.member, own.id))
    return Sheet(
        **dict(_summary(view, own)),
        description=view.words(description),
        edited=context.edited([description]),
        seq=view.seq,
        created=own.seq,
        head=view.head,
        may_act=view.seq == view.head and (view.is_gm or theirs),
        stats={entry.id: entry.value for entry in stats},
        stat_entries=stats,
        tracks=_tracks(view, tracer, own),
        conditions=condition_entries(view, tracer, own),
        gear=[
            model.GearEntry(
                **dict(context.names.item(item)),
                max_damage=item.max_damage,
                tags=list(item.tags),
                quantity=item.quantity or 1,
                uses=item.uses,
                uses_left=item.left,
                weight=item.weight,
                armour=item.armour,
                does=item.does_label or view.words(item.does),
                **tracer.traced("gear", key),
            )
            for key, item in own.gear.items()
        ],
        moves=[
            model.MoveEntry(
                **dict(move_info(rules, usable[key])),
                uses_left=left,
                prepared=None if usable[key].move.size is None else key in own.prepared,
                shared=key in own.moves and key not in alone.moves,
                **tracer.traced("move", key),
            )
            for key, left in listed.items()
            if key in usable
        ],
        other_moves=[move_info(rules, one) for key, one in usable.items() if key not in listed],
        bonuses=[
            model.BonusEntry(
                **bonus.model_dump(exclude={"only"}),
                only=[context.names.move(move) for move in bonus.only],
                text=bonus_in_words(context, bonus),
                **tracer.traced("bonus", key),
            )
            for key, bonus in own.bonuses.items()
        ],
        hold=[
            model.HoldEntry(**dict(hold_info(context, own.id, held)), **tracer.traced("hold", key))
            for key, held in own.holds.items()
        ],
        playbook_entry=Traced(**tracer.traced("playbook")),
        status_entry=Traced(**tracer.traced("status")),
        description_entry=Traced(**tracer.traced("field", DESCRIPTION)),
        fields=filled_in(view, own, fields),
        field_entries=fields,
        armour=armour_of(own, rules),
        load=weight_of(own),
        dues=[
            model.DueEntry(
                id=key, kind=due.kind, origin=due.origin, text=describe_due(view, own.id, due)
            )
            for key, due in own.dues.items()
            if is_open(view.state, own.id, due)
        ],
        progress=progress_entries(view, tracer, usable),
        clocks=owned_clocks(context, [own.id]),
        crew=_crew(view, crew) if crew else None,
        ties=tie_entries(view, tracer),
    )


def _stats(tracer: Tracer, own: Character, rules: Rulebook) -> list[NumberEntry]:
    return [
        NumberEntry(
            id=key,
            name=stat.name,
            game=rules.game_of(key),
            value=stat_value(own, rules, key),
            min=stat.min,
            max=stat.max,
            gm_only=True,
            **tracer.traced("stat", key),
        )
        for key, stat in rules.stats.items()
    ]


def _tracks(view: View, tracer: Tracer, own: Character) -> list[NumberEntry]:
    rules = view.rules
    dice = {rule.move.damage_die for rule in rules.moves.values()}
    return [
        NumberEntry(
            id=key,
            name=track.name,
            game=rules.game_of(key),
            value=track_value(own, rules, key),
            min=track.min,
            max=track_ceiling(own, rules, key),
            gm_only=track.gm_only,
            money=track.money,
            is_die=key in dice,
            is_ceiling=any(other.max_track == key for other in rules.tracks.values()),
            shared=track.shared and not isinstance(own, Crew),
            **tracer.traced("track", key, like="money" if track.money else None),
        )
        for key, track in rules.tracks.items()
        if has_use_of(view.state, rules, own, track)
    ]


def condition_entries(view: View, tracer: Tracer, own: Character) -> list[model.ConditionEntry]:
    rules, entries = view.rules, []
    for key, condition in own.conditions.items():
        text = rules.conditions[key].text if key in rules.conditions else ""
        if condition.modifier and not text:
            text = f"Take {condition.modifier:+} to {condition.stat or 'every move'}."
        entries.append(
            model.ConditionEntry(
                **dict(tracer.context.names.condition(condition)),
                text=text,
                stat=condition.stat,
                modifier=condition.modifier,
                player_may_clear=own.player_may_clear(key)
                or (isinstance(own, Crew) and condition.taken_by == (view.member or "")),
                shared=key not in view.state.anyone(own.id).conditions,
                **tracer.traced("condition", key),
            )
        )
    return entries
