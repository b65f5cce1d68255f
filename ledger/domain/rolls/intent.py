"""The fields of a command to roll, and their resolution from people's words to ids."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field, StringConstraints

from ledger.core.command import ProseCommand
from ledger.core.fields import Frozen, Number, Ref, Refs, Text, listing
from ledger.core.rolls import Intent
from ledger.core.sheet import Character
from ledger.core.turn import Turn, pick, pick_defined
from ledger.domain.characters.crews import with_crew
from ledger.domain.characters.gear import gear_names
from ledger.domain.characters.items import weapons_for
from ledger.domain.characters.lookup import foe_in_play
from ledger.domain.characters.preparation import check_it_needs_no_release, sized_moves, whole_names
from ledger.domain.characters.prerequisites import usable_moves
from ledger.domain.characters.progress_by_hand import NewKind, NewRank
from ledger.domain.rolls.damage import owes_damage
from ledger.domain.rolls.others import foe_asked_for, sort_people
from ledger.domain.rolls.tables import table_meant
from ledger.domain.rolls.tracks import TrackWords, check_no_track, track_fields
from ledger.domain.rolls.typed_dice import check_edge_agrees, read_dice
from ledger.errors import Forbidden, NotFound, Refused, Unusable
from moves.engines import FREE_DICE, Engine
from moves.model import Edge, Mode
from moves.names import candidates, fold, suggest
from moves.packs.alterations import moves_named
from moves.packs.rulebook import Rule
from moves.packs.stat_rolls import stat_roll_id
from moves.packs.terms import rolled_numbers


class RollCommand(ProseCommand):
    """The fields shared by rolling, rolling in secret and asking for a roll."""

    ARGUMENTS: ClassVar[tuple[str, ...]] = ("character", "move")
    SETTLES_TRACK: ClassVar[bool] = True  # or else, where none is named, leaves it to the roller

    character: Ref | None = Field(None, description="Only a GM's free dice and tables need none.")
    move: Ref | None = None
    formula: Annotated[str, StringConstraints(min_length=1, max_length=1000)] | None = Field(
        None, description="Free dice in place of a move, such as 2d6+force."
    )
    stat: Ref | None = Field(None, description="For a move that lets you pick one.")
    modifier: Number = Field(0, description="Added to the roll, such as +1 or -2.")
    mode: Mode | None = None
    edges: Annotated[tuple[Edge, ...], Field(max_length=10)] = ()
    using: Refs = Field((), description="Bonuses claimed, and moves that alter this one.")
    weapon: Ref | None = Field(None, description="A weapon's name, or its start.")
    target: Ref | None = Field(None, description="The character that the move is made for.")
    region: Ref | None = Field(None, description="Where, if not the expedition's region.")
    text: Text = ""
    against: Ref | None = Field(None, description="The foe that the move is made against.")
    difficulty: Number | None = Field(None, description="The number that the total has to reach.")
    extra_dice: Number = Field(0, description="Dice added to a pool, or taken from it: +1 or -1.")
    progress: Ref | None = Field(
        None, description="The progress track that the move is made on, or a new one's name."
    )
    rank: NewRank = None
    kind: NewKind = None

    @classmethod
    def mirrored(cls, data: Frozen) -> dict[str, Any]:
        fields = super().mirrored(data)
        if isinstance(data, Intent) and (track := data.progress):
            new = {"progress": track.name, "rank": track.rank, "kind": track.kind}
            fields |= new if data.starts else {"progress": track.id}
        if isinstance(data, Intent) and data.crossed:
            fields["target"], fields["against"] = data.as_said
        return fields

    def intent(self, turn: Turn, asked: Intent | None = None) -> Intent:
        """This command in ids. A request, `asked`, fills in whatever it leaves out."""
        asked = asked or _NO_REQUEST
        sheet = self.roller(turn, asked)
        move, formula = self.move or asked.move, self.formula or asked.formula
        if self.stat and not (move or formula):
            move = stat_roll_id(self.stat)
        if (move is None) == (formula is None):
            raise Unusable(
                "Give either a move or dice, before any colon, such as “go into battle” or “2d6+1”."
            )
        region = self.region or asked.region
        region = region and turn.known_region(region).id
        against = self.against or foe_asked_for(turn, asked)
        said = TrackWords(self.progress, self.rank, self.kind)
        if formula is not None:
            check_no_track(said, "A roll of free dice")
            return self._free_dice(turn, sheet, asked, region, against)
        difficulty = _difficulty(self.difficulty, asked)
        if table := table_meant(turn, sheet, move or ""):
            extras = (self.stat, self.mode, self.edges, self.using, self.weapon, self.target)
            if any(extras) or any(said) or against or self.extra_dice or difficulty is not None:
                name = turn.rules.tables[table].name
                raise Refused(f"{name} is a table, and takes only a modifier. Leave out the rest.")
            who, modifier = sheet and sheet.id, self.modifier or None
            return Intent(character=who, move=table, modifier=modifier, region=region)
        if sheet is None:
            raise Unusable("A move is made by a character. Name one.")
        # Only the GM can put a character somewhere that their expedition is not.
        placed = region if turn.is_gm or region == asked.region else None
        rule = _usable(turn, sheet, move or "", placed)
        if rule.move.alters and only_alters(rule):
            named, name = moves_named(rule.move.alters), rule.move.name
            altered = turn.rules.moves[named[0]].move.name if named else "a move"
            line = altered if rule.move.alters.always else f"{altered} with {name}"
            raise Refused(f"{name} only alters another move. Send “roll {line.lower()}”.")
        check_it_needs_no_release(sheet, turn.rules, rule.move)
        if asked.mode and self.mode not in (None, asked.mode):
            raise Refused(f"The roll was asked for as {asked.mode}. Leave out {self.mode}.")
        if difficulty is not None and not (rule.rolled and rule.engine.needs_difficulty):
            raise Refused(
                f"{rule.move.name} isn't rolled against a number. Leave out “vs {difficulty}”."
            )
        stat = self.stat and pick_defined(self.stat, rolled_numbers(turn.rules, rule), "stat")
        if asked.stat and stat not in (None, asked.stat):
            raise Refused(f"The roll was asked for with {asked.stat}. Leave out {stat}.")
        words, mode = (*(asked.using or ()), *self.using), self.mode or asked.mode
        # In a game whose dice have no such mode, “risky” may be a move that alters this one.
        if mode and mode not in rule.engine.modes and mode in turn.rules.alterations_of(rule.id):
            words, mode = (*words, mode), None
        target, against, crossed = sort_people(turn, rule, self.target, self.against, asked)
        against = against and _foe(turn, sheet, against)
        armed = rule.move.weapon or bool(against and rule.violent)
        left_open = not (self.SETTLES_TRACK or any(said))
        track = {} if left_open else track_fields(turn, sheet, rule, said, asked)
        using, weapon = _sort_words(turn, sheet, rule, words, self.weapon or asked.weapon, armed)
        return Intent(
            character=sheet.id,
            move=rule.id,
            stat=stat or asked.stat,
            modifier=self._modifier(rule.engine),
            mode=mode,
            edges=tuple(sorted({*self.edges, *(asked.edges or ())})) or None,
            using=using or None,
            weapon=weapon,
            target=_target(turn, sheet, target),
            region=region or _where(turn, sheet, rule),
            against=against,
            crossed=crossed,
            difficulty=difficulty,
            **track,
        )

    def _free_dice(
        self,
        turn: Turn,
        sheet: Character | None,
        asked: Intent,
        region: str | None,
        against: str | None,
    ) -> Intent:
        against = against and foe_in_play(turn, against).id
        if against and not (sheet and owes_damage(turn, sheet.id, against)):
            raise Refused(
                "Dice go against a foe only as the damage that a hit owes, and none is owed. "
                "Make a move against it, or leave it out."
            )
        if self.stat or self.mode or self.using or self.weapon or self.target:
            raise Refused(
                "Free dice take only a modifier, an edge and a number to reach. "
                "Put the rest in the formula."
            )
        dice = read_dice(turn, self.formula or asked.formula or "")
        numbers = {self.difficulty, dice.difficulty} - {None}
        if len(numbers) > 1:
            raise Unusable("A roll has one number to reach. Give one, as in “vs 15”.")
        if against and (numbers or len(dice.formulas) > 1):
            raise Refused("Damage is one result, with no number to reach. Write it like 1d8+1d6.")
        edges = {*self.edges, *dice.edges, *(asked.edges or ())}
        for edge in edges:
            check_edge_agrees(turn.rules, dice, edge)
        return Intent(
            character=sheet and sheet.id,
            formula=dice.bare,
            # Dice that were asked for keep the meaning that they had then.
            notation=asked.notation if dice.bare == asked.formula else dice.notation,
            modifier=(self._modifier(FREE_DICE) or 0) + dice.modifier or None,
            edges=tuple(sorted(edges)) or None,
            region=region,
            against=against,
            difficulty=_difficulty(next(iter(numbers), None), asked),
        )

    def prose(self, turn: Turn) -> str:
        """The roll's words, after any that were typed with its dice."""
        said = read_dice(turn, self.formula).prose if self.formula else ""
        return f"{said}\n\n{self.text}".strip() if said else self.text

    def _modifier(self, engine: Engine) -> int | None:
        """A pool's modifiers are dice. Elsewhere “+1d” must not pass for +1."""
        if self.extra_dice and engine.unit != "d":
            raise Refused(
                f"Only a pool of dice takes {self.extra_dice:+}d. "
                f"Write a modifier as {self.extra_dice:+}, or roll with advantage or disadvantage."
            )
        return self.modifier + self.extra_dice or None

    def roller(self, turn: Turn, asked: Intent) -> Character | None:
        if ref := self.character or asked.character:
            return with_crew(turn.state, turn.rules, turn.in_play(turn.own(ref)))
        if not turn.is_gm:
            raise Forbidden("Name the character who rolls.")
        return None


_NO_REQUEST = Intent()


def _difficulty(typed: int | None, asked: Intent) -> int | None:
    if asked.difficulty is None:
        return typed
    if typed not in (None, asked.difficulty):
        raise Refused(f"The roll was asked for against {asked.difficulty}. Leave out {typed}.")
    return asked.difficulty


def find_move(turn: Turn, sheet: Character, ref: str) -> Rule:
    """The start of a name is matched first against the moves that the character has."""
    if ref not in turn.rules.moves:
        names = {key: rule.move.name for key, rule in turn.rules.moves.items()}
        usable = usable_moves(turn.state, turn.rules, sheet)
        found = [key for key in candidates(ref, names) if key in usable]
        found = [key for key in found if not only_alters(usable[key])] or found
        if not found and not candidates(ref, names):
            own = {key: names[key] for key in usable}
            close = suggest(ref, own) or suggest(ref, names)
            hint = f"Did you mean {listing(names[key] for key in close)}?"
            hint = _with_a_plus(turn, ref, own) or (hint if close else _can_use(turn, sheet))
            raise NotFound(f"There is no move “{ref}”. {hint}")
        ref = pick(ref, {key: names[key] for key in found} or names, "move")
    return turn.rules.moves[ref]


def _with_a_plus(turn: Turn, ref: str, moves: Mapping[str, str]) -> str | None:
    """How to write “dex” or “dex save”."""
    first, _, rest = ref.partition(" ")
    stats = candidates(first, {key: one.name for key, one in turn.rules.stats.items()})
    if len(stats) != 1 or len(first) < 3:
        return None
    stat = stats[0]
    if not rest:
        return f"To roll that stat by itself, send “roll +{stat}”."
    found = candidates(rest, moves)
    return f"The stat comes last: “roll {moves[found[0]].lower()} +{stat}”." if found else None


def _can_use(turn: Turn, sheet: Character) -> str:
    """The character's own moves come first, so that a long list never cuts them off."""
    usable = usable_moves(turn.state, turn.rules, sheet).values()
    made = sorted((rule for rule in usable if not only_alters(rule)), key=lambda rule: rule.common)
    return f"{turn.name(sheet)} can use: {listing((rule.move.name for rule in made), most=40)}."


def only_alters(rule: Rule) -> bool:
    return bool(rule.move.alters) and not (rule.rolled or rule.move.on)


def _usable(turn: Turn, sheet: Character, ref: str, placed: str | None) -> Rule:
    if ref.startswith("+"):
        stat = pick_defined(ref[1:].strip(), turn.rules.stats, "stat")
        return turn.rules.playable[stat_roll_id(stat)]
    rule = find_move(turn, sheet, ref)
    if rule.common or rule.id in sheet.moves or owes_move(sheet, rule.id):
        return rule
    region = turn.state.regions.get(placed or turn.state.region_of(sheet.id) or "")
    if region and rule.id in region.moves:
        return rule
    if rule.move.kind == "region":
        cause = f"{rule.move.name} is made only in a region that has it"
    else:
        cause = f"{turn.name(sheet)} doesn't have {rule.move.name}"
    raise Refused(f"{cause}. {_can_use(turn, sheet)}")


def owes_move(sheet: Character, move: str) -> bool:
    """Whoever owes a move may make it, even if it isn't theirs."""
    return any(due.kind == "roll" and due.move == move for due in sheet.dues.values())


def _where(turn: Turn, sheet: Character, rule: Rule) -> str | None:
    if rule.move.about == "destination":
        expedition = turn.state.expedition_of(sheet.id)
        return expedition.destination if expedition else None
    return turn.state.region_of(sheet.id)


def _target(turn: Turn, sheet: Character, ref: str | None) -> str | None:
    if ref is None:
        return None
    target = turn.in_play(turn.character(ref))
    if target.id == sheet.id:
        raise Refused("A move is made for another character. Name someone else, or nobody.")
    return target.id


def _foe(turn: Turn, sheet: Character, ref: str) -> str:
    foe = foe_in_play(turn, ref)
    if sheet.down:
        raise Refused(f"{turn.name(sheet)} is down, and can't move against a foe until healed.")
    return foe.id


def _sort_words(
    turn: Turn,
    sheet: Character,
    rule: Rule,
    words: tuple[str, ...],
    weapon: str | None,
    armed: bool,
) -> tuple[tuple[str, ...], str | None]:
    """Each word after `with` is a claim, a move that alters or goes with this one, or a weapon."""
    if not words and weapon is None:
        return (), None
    moves = turn.rules.moves
    altering = {key: moves[key].move.name for key in turn.rules.alterations_of(rule.id)}
    had = {key: name for key, name in altering.items() if key in sheet.moves or moves[key].common}
    claims = {bonus.claim: bonus.claim for bonus in sheet.bonuses.values() if bonus.claim}
    arms = weapons_for(sheet, rule.move) if armed else []
    weapons = {key: name for key, name in gear_names(turn, sheet).items() if key in arms}
    sized = {key: one.name for key, one in sized_moves(sheet, turn.rules, rule).items()}
    if weapon is not None:
        weapon = pick(weapon, weapons, f"weapon for {rule.move.name}")
    allowed, using = weapons | claims | had | sized, set()
    for word in (
        one for said in whole_names(words, sized.values()) for one in _parted(said, allowed)
    ):
        if not candidates(word, allowed):
            lacks = listing(altering[key] for key in candidates(word, altering))
            cause = f"doesn't have {lacks}" if lacks != "none" else f"has no “{word}” to use"
            if not rule.rolled and rule.outcome(None).choose and lacks == "none":
                lines = enumerate(rule.options(None), 1)
                menu = "; ".join(f"{n}. {one.text.rstrip('.')}" for n, one in lines)
                raise Refused(
                    f"“{word}” names no one option of {rule.move.name}, and nothing to use with "
                    f"it. Its options: {menu}."
                )
            stances = [*rule.engine.edges, *rule.engine.modes] if rule.rolled else []
            others = [*allowed.values(), *stances]
            remedy = f"{rule.move.name} can be rolled with: {listing(others)}."
            remedy = _as_a_clause(turn, word) or (
                f"{remedy if others else 'Roll without it.'} "
                "A modifier is written +1, and prose goes after a colon."
            )
            raise Refused(f"{turn.name(sheet)} {cause}. {remedy}")
        key = pick(word, allowed, "thing to roll with")
        if key not in weapons:
            using.add(key)
        elif weapon not in (None, key):
            raise Refused("Name one weapon.")
        else:
            weapon = key
    return tuple(sorted(using)), weapon


def _parted(said: str, allowed: Mapping[str, str]) -> list[str]:
    """“desperate/great” and “push desperate” are two things each, if no one thing is so called."""
    for parts in ([said], said.split("/"), said.replace("/", " ").split()):
        if parts and all(candidates(one.strip(), allowed) for one in parts):
            return [one.strip() for one in parts]
    return [said]


def _as_a_clause(turn: Turn, word: str) -> str | None:
    """How to write a word that names a person or a table, and nothing to roll with."""
    met = turn.directory({key: one.name for key, one in turn.state.npcs.items() if one.met})
    for way, names in (
        (
            "To make the move for them, write “for {}”.",
            map(turn.name, turn.state.characters.values()),
        ),
        ("To name a foe, write “against {}”.", met.values()),
        ("That table is rolled by itself: “roll oracle {}”.", turn.rules.table_names.values()),
    ):
        if name := next((one for one in names if fold(one) == fold(word)), None):
            return way.format(name)
    return None
