"""Characters entering play, and changing hands."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field

from ledger.core.changes import NumberChange, PlaybookChange
from ledger.core.command import Command, ProseCommand
from ledger.core.event import AnyEvent, Data, WithChanges
from ledger.core.fields import (
    MAX_LIST,
    Name,
    Number,
    Ref,
    Refs,
    Text,
    Words,
    listing,
)
from ledger.core.sheet import Character, Item
from ledger.core.state import State
from ledger.core.turn import Turn, check_room, pick_defined
from ledger.domain.characters.beginnings import (
    TypedPicks,
    choices_for,
    offers_moves,
    picks_of,
    shared_out,
    staying_unhurt,
    take_offers,
)
from ledger.domain.characters.crews import playbooks_for
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.followers import follow_from_the_start
from ledger.domain.characters.items import NewGear, give_gear
from ledger.domain.characters.prerequisites import check_player_may_take
from ledger.errors import Forbidden, Refused, Unusable
from moves.model import Playbook, StartingChoice

Numbers = Annotated[dict[Ref, Number], Field(max_length=MAX_LIST)]


class CharacterCreated(WithChanges):
    """A new character. `changes` is the whole sheet; the other fields are what was asked for."""

    TYPE = "character.created"
    GROUP = "characters"
    character: str
    name: Words
    player: str | None = None
    playbook: str | None = None
    description: Words | None = None
    stats: dict[str, int]
    tracks: dict[str, int]
    moves: tuple[str, ...]
    gear: tuple[Item, ...]
    choices: dict[str, tuple[int, ...]] | None = None  # as the `picks` of a `choice.made`

    def apply(self, state: State, event: AnyEvent) -> None:
        state.characters[self.character] = Character(
            self.character, event.seq, self.name, self.player, self.description
        )


class CreateCharacter(ProseCommand):
    """Create a character. What is left out comes from the playbook, then from the pack."""

    NAME = "create-character"
    WHO = "player"
    RECORDS = (CharacterCreated,)
    name: Name
    player: Ref | None = Field(None, description="A player's own characters are always theirs.")
    playbook: Ref | None = None
    description: Text = ""
    stats: Numbers = Field(default_factory=dict)
    tracks: Numbers = Field(default_factory=dict)
    moves: Refs = ()
    gear: Annotated[tuple[NewGear, ...], Field(max_length=MAX_LIST)] = ()
    choices: Annotated[dict[Ref, TypedPicks], Field(max_length=MAX_LIST)] = Field(
        default_factory=dict,
        description="Picks for the game's and the playbook's starting choices. The rest can wait.",
    )

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        fields = cls.mirrored(data)
        asked = set(NewGear.model_fields)
        gear = [item.model_dump(include=asked, exclude_none=True) for item in fields["gear"]]
        choices = {key: [*map(str, picks)] for key, picks in fields.get("choices", {}).items()}
        return cls.model_validate({**fields, "gear": gear, "choices": choices})

    def decide(self, turn: Turn) -> None:
        rules, who = turn.rules, f"c{len(turn.state.characters) + 1}"
        turn.check_name_is_free(self.name, turn.state.characters, "character")
        player = self._player(turn)
        key = self.playbook and pick_defined(self.playbook, playbooks_for(rules, False), "playbook")
        playbook = rules.playbooks[key] if key else Playbook(name="")
        stats = numbers_within(self.stats, rules.stats, "stat")
        tracks = numbers_within(self.tracks, rules.tracks, "track")
        if shared := [rules.tracks[track].name for track in tracks if rules.tracks[track].shared]:
            raise Refused(f"{listing(shared, 'and')} is the whole crew's. Leave that out.")
        barred = [rules.tracks[track].name for track in tracks if rules.tracks[track].gm_only]
        if barred and not turn.is_gm:
            raise Forbidden(f"Only a GM may set {listing(barred)}. Leave that out.")
        choices = choices_for(rules, key)
        picks = self._picks(choices)

        name, description = turn.write(self.name), turn.prose(self.description)
        draft = Draft(turn.state, rules)
        draft.begin(Character(who, turn.seq, name))
        if key:
            draft.add(PlaybookChange(character=who, after=key))
        numbers = playbook.stats | playbook.tracks | shared_out(choices, picks) | stats | tracks
        _starting_numbers(draft, who, numbers)
        for move in playbook.moves:
            draft.move(who, move, True)
        moves = tuple(dict.fromkeys(turn.rule(ref).id for ref in self.moves))
        for move in moves:
            if not rules.moves[move].common and move not in playbook.moves:
                if not turn.is_gm:
                    check_player_may_take(draft.sheet(who), rules, rules.moves[move])
                    _check_one_extra(turn, moves, playbook, choices)
                draft.move(who, move, True)
        for given in playbook.gear:
            give_gear(draft, who, given)
        gear = []
        for new in self.gear:
            gear.append(new.item(turn, draft.new_id("g")))
            draft.gear(who, gear[-1], True)
        outright = {*stats, *tracks, *(rules.tracks[one].max_track or one for one in tracks)}
        with staying_unhurt(draft, who):
            take_offers(turn, draft, who, choices, picks)
            follow_from_the_start(draft, who, outright)
        turn.emit(
            CharacterCreated(
                character=who,
                name=name,
                player=player,
                playbook=key,
                description=description,
                stats=stats,
                tracks=tracks,
                moves=moves,
                gear=tuple(gear),
                choices=picks or None,
                changes=draft.changes,
            )
        )

    def _picks(self, choices: dict[str, StartingChoice]) -> dict[str, tuple[int, ...]]:
        if self.choices and not choices:
            raise Refused("There are no starting choices here. Name a playbook that has some.")
        named = {pick_defined(ref, choices, "starting choice"): ref for ref in self.choices}
        if len(named) < len(self.choices):
            raise Unusable("A starting choice is named twice. Give all its picks together.")
        return {key: picks_of(choices[key], self.choices[ref]) for key, ref in named.items()}

    def _player(self, turn: Turn) -> str | None:
        if turn.is_gm:
            return self.player and _seated_player(turn, self.player)
        if self.player and turn.member(self.player).id != turn.actor:
            raise Forbidden("Only a GM may create a character for someone else.")
        own = sum(one.player == turn.actor for one in turn.state.characters.values())
        check_room(own, "characters for a player", "Ask the GM to create the next")
        return turn.actor


def _check_one_extra(
    turn: Turn, moves: tuple[str, ...], playbook: Playbook, choices: dict[str, StartingChoice]
) -> None:
    if offers_moves(choices):
        raise Forbidden(
            "A new character's moves come from the starting choices. The GM grants more."
        )
    extra = [key for key in moves if key not in playbook.moves and not turn.rules.moves[key].common]
    if len(extra) > 1:
        raise Forbidden("A new character takes one move beyond the playbook's. The GM grants more.")


def numbers_within(
    given: Mapping[str, int], defined: Mapping[str, Any], what: str
) -> dict[str, int]:
    values = {pick_defined(ref, defined, what): value for ref, value in given.items()}
    for key, value in values.items():
        one = defined[key]
        if value < one.min or (one.max is not None and value > one.max):
            bounds = f"{one.min} or more" if one.max is None else f"from {one.min} to {one.max}"
            raise Refused(f"{one.name} can't be {value}: it runs {bounds}.")
    return values


def _starting_numbers(draft: Draft, who: str, given: dict[str, int]) -> None:
    for key, stat in sorted(draft.rules.stats.items()):
        value = given.get(key, stat.default)
        draft.add(NumberChange(kind="stat", character=who, key=key, by=value, to=value))
    values = {key: given.get(key, track.default) for key, track in draft.rules.tracks.items()}
    for key, track in draft.rules.tracks.items():
        if cap := track.max_track:
            # Giving only hit points, or only their maximum, starts the character unhurt.
            if key not in given and cap in given and track.harm == "down":
                values[key] = values[cap]
            elif key in given and cap not in given:
                values[cap] = max(values[cap], values[key])
            values[key] = min(values[key], values[cap])
    for key, value in sorted(values.items()):
        if not draft.rules.tracks[key].shared:
            draft.add(NumberChange(kind="track", character=who, key=key, by=value, to=value))


def _seated_player(turn: Turn, ref: str) -> str:
    member = turn.member(ref)
    if not member.active or member.role == "spectator":
        raise Refused(f"{turn.name(member)} is not a player here. Change their role first.")
    return member.id


class PlayerAssigned(Data):
    TYPE = "character.assigned"
    GROUP = "characters"
    character: str
    player: str | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        state.sheet(self.character).player = self.player


class AssignPlayer(Command):
    """Hand a character to a player or, with none named, to the GM."""

    NAME = "assign-player"
    RECORDS = (PlayerAssigned,)
    ARGUMENTS = ("character", "player")
    EXAMPLE = "Mei Ana"
    character: Ref
    player: Ref | None = None

    def decide(self, turn: Turn) -> None:
        character = turn.character(self.character)
        player = self.player and _seated_player(turn, self.player)
        if player == character.player:
            raise Refused(f"That is who plays {turn.name(character)} already.")
        turn.emit(PlayerAssigned(character=character.id, player=player))
