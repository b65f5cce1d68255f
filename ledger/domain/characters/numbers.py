"""Stats, tracks and conditions, changed by hand."""

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import Name, Number, Ref, Text
from ledger.core.sheet import Character, Crew, SheetCondition
from ledger.core.turn import Turn, check_room, pick, pick_defined
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.crews import has_use_of, why_not_on, with_crew
from ledger.domain.characters.draft import Draft, blocker, stat_value, track_ceiling, track_value
from ledger.domain.characters.effects import pack_condition
from ledger.domain.characters.lookup import in_sight, own_or_crew
from ledger.errors import Forbidden, Refused
from moves.names import fold


def _own_with_crew(turn: Turn, ref: str) -> Character:
    return with_crew(turn.state, turn.rules, own_or_crew(turn, ref, foes_too=True))


class StatChanged(SheetEvent):
    TYPE = "stat.changed"
    stat: str
    by: int


class AdjustStat(ProseCommand):
    """Raise or lower a stat."""

    NAME = "adjust-stat"
    RECORDS = (StatChanged,)
    EXAMPLE = "Mei force +1"
    character: Ref
    stat: Ref
    by: Number
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, rules = turn.character(self.character), turn.rules
        key = pick_defined(self.stat, rules.stats, "stat")
        stat, now = rules.stats[key], stat_value(sheet, rules, key)
        draft = Draft(turn.state, rules)
        draft.stat(sheet.id, key, self.by)
        if not self.by or stat_value(draft.sheet(sheet.id), rules, key) != now + self.by:
            raise Refused(
                f"{stat.name} is {now} and runs from {stat.min} to {stat.max}, "
                f"so it can't change by {self.by:+}."
            )
        text = turn.prose(self.text)
        emit_with_aftermath(
            turn,
            StatChanged(character=sheet.id, stat=key, by=self.by, text=text, changes=draft.changes),
        )


class TrackChanged(SheetEvent):
    TYPE = "track.changed"
    track: str
    by: int


class AdjustTrack(ProseCommand):
    """Mark or clear harm, hit points, XP, level or any other track. It stops at its bounds."""

    NAME = "adjust-track"
    WHO = "player"
    RECORDS = (TrackChanged,)
    EXAMPLE = 'Mei harm -1 "A night by the fire."'
    character: Ref
    track: Ref
    by: Number
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, rules = _own_with_crew(turn, self.character), turn.rules
        if sheet.id in turn.state.npcs:
            raise Refused(
                "A foe has no tracks. Hurt it with deal-harm, or heal it with change-npc."
            )
        key = pick_defined(self.track, rules.tracks, "track")
        track = rules.tracks[key]
        if not has_use_of(turn.state, rules, sheet, track):
            raise Refused(why_not_on(sheet, rules, track))
        if track.gm_only and not turn.is_gm:
            raise Forbidden(f"Only the GM or a move changes {track.name}.")
        if self.by > 0 and (condition := blocker(sheet, rules, key)):
            name = rules.conditions[condition].name
            raise Refused(f"{track.name} can't rise while {name} lasts. Clear that first.")
        draft = Draft(turn.state, rules)
        draft.track(sheet.id, key, self.by)
        if track_value(draft.sheet(sheet.id), rules, key) == track_value(sheet, rules, key):
            most = track_ceiling(sheet, rules, key)
            bounds = f"from {track.min} " + ("up" if most is None else f"to {most}")
            raise Refused(
                f"{track.name} is {track_value(sheet, rules, key)} and runs {bounds}, "
                f"so {self.by:+} changes nothing."
            )
        text = turn.prose(self.text)
        emit_with_aftermath(
            turn,
            TrackChanged(
                character=sheet.id, track=key, by=self.by, text=text, changes=draft.changes
            ),
        )


class ConditionGained(SheetEvent):
    """A condition taken: the pack's id for it or, if the table made it up, its name's hash."""

    TYPE = "condition.gained"
    condition: str
    stat: str | None = None
    modifier: int = 0


class GainCondition(ProseCommand):
    """Take a condition: one of the pack's, or any other by name."""

    NAME = "gain-condition"
    WHO = "player"
    RECORDS = (ConditionGained,)
    EXAMPLE = "Mei Soaked --modifier -1"
    character: Ref
    condition: Name
    modifier: Number = Field(0, description="Added to rolls while it lasts.")
    stat: Ref | None = Field(None, description="The modifier applies to this stat alone.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, rules = (
            turn.in_play(in_sight(turn, _own_with_crew(turn, self.character))),
            turn.rules,
        )
        draft, wanted = Draft(turn.state, rules), fold(self.condition)
        stat = self.stat and pick_defined(self.stat, rules.stats, "stat")
        if self.modifier > 0 and not turn.is_gm:
            raise Forbidden("Only a GM may give a condition that helps.")
        matches = (k for k, c in rules.conditions.items() if wanted in (fold(k), fold(c.name)))
        if key := next(matches, None):
            if self.modifier or stat:
                raise Refused("The pack says what that condition does. Leave out the modifier.")
            if isinstance(sheet, Crew) and not rules.conditions[key].shared:
                raise Refused("That condition is each character's own. Name one of them.")
            condition = pack_condition(rules, key)
        else:
            named = {k: one for k, one in sheet.conditions.items() if one.name}
            check_room(len(named), "conditions on a sheet", "Clear some first")
            turn.check_name_is_free(self.condition, named, "condition")
            key = turn.write(self.condition)
            condition = SheetCondition(
                id=draft.new_id("k"), name=key, stat=stat, modifier=self.modifier
            )
        if not turn.is_gm:
            condition = condition.model_copy(update={"taken_by": turn.actor})
        draft.condition(sheet.id, condition, True)
        if not draft.changes:
            raise Refused(f"{turn.name(sheet)} already has that condition.")
        emit_with_aftermath(
            turn,
            ConditionGained(
                character=sheet.id,
                condition=key,
                stat=stat,
                modifier=self.modifier,
                text=turn.prose(self.text),
                changes=draft.changes,
            ),
        )


class ConditionCleared(SheetEvent):
    TYPE = "condition.cleared"
    condition: str


class ClearCondition(ProseCommand):
    """Be rid of a condition."""

    NAME = "clear-condition"
    WHO = "player"
    RECORDS = (ConditionCleared,)
    EXAMPLE = "Mei Soaked"
    character: Ref
    condition: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet, defined = _own_with_crew(turn, self.character), turn.rules.conditions
        names = turn.directory({key: one.name for key, one in sheet.conditions.items()})
        names |= {key: defined[key].name for key in names if key in defined}
        key = pick(self.condition, names, f"condition on {turn.name(sheet)}'s sheet")
        if not (turn.is_gm or sheet.conditions[key].taken_by == turn.actor):
            raise Forbidden(
                f"{names[key]} came from a move or the GM, so only a move or the GM clears it."
            )
        draft = Draft(turn.state, turn.rules)
        draft.condition(sheet.id, sheet.conditions[key], False)
        text = turn.prose(self.text)
        emit_with_aftermath(
            turn,
            ConditionCleared(character=sheet.id, condition=key, text=text, changes=draft.changes),
        )
