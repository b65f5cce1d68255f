"""The moves that a character can make now, with what must or may be picked for each."""

from collections.abc import Iterable

from ledger.core.rolls import Intent
from ledger.core.sheet import Character
from ledger.domain.characters.crews import with_crew
from ledger.domain.characters.draft import Draft, stat_value, uses_left
from ledger.domain.characters.items import gear_notes, weapons_for
from ledger.domain.characters.prerequisites import usable_moves
from ledger.domain.rolls.intent import only_alters
from ledger.domain.rolls.others import concerns_a_tie, needs_other
from ledger.domain.rolls.outcomes import pay_for
from ledger.domain.rolls.own_stats import own_stats
from ledger.domain.rolls.plan import with_any_difficulty
from ledger.domain.rolls.tracks import none_open, tracks_for
from ledger.errors import LedgerError
from moves.model import Alteration, Edge, Mode, MoveKind
from moves.packs.rulebook import Rule
from projections.changes import describe_bonus
from projections.model import Named, Shown
from projections.names import Names
from projections.progress import KindOfProgress, ProgressFace, kinds_of_progress, progress_face
from projections.prose import unspoiled
from projections.rolls.chances import RollOdds
from projections.rolls.model import RollModifier
from projections.rolls.previews import Preview, PreviewTurn, planned
from projections.rolls.sized_moves import SizedMoves, sized_moves_for
from projections.sheets.ties import others_met
from projections.table.alterations import what_it_does, with_occasion
from projections.view import View


class StatChoice(Named):
    value: int
    odds: RollOdds | None


class Extra(Named):
    """A word for `using`: a bonus to claim, or a move that alters this one."""

    text: str
    only_noted: bool = False  # it goes on record with the roll, and changes nothing


class Weapon(Named):
    note: str = ""  # its damage and tags


class MenuMove(Shown):
    """`odds` and `modifiers` are with nothing claimed, and the first weapon.

    Where there are `stats` to pick from, each has its own odds and the move has none.
    """

    id: str
    name: str
    kind: MoveKind
    trigger: str
    text: str
    line: str  # the shortest play line that starts it
    rolled: bool
    uses: int | None  # left, where they are counted
    blocked: str | None  # why it can't be made now
    request: int | None  # an open request that it would answer
    needs_dangers: bool
    needs_target: bool
    stats: list[StatChoice]  # one must be picked
    weapons: list[Weapon]  # one must be picked, if there are several
    targets: list[Named]
    claims: list[Extra]
    alterations: list[Extra]
    edges: list[Edge]
    modes: list[Mode]
    takes_modifier: bool
    modifiers: list[RollModifier]
    odds: RollOdds | None
    violent: bool = False  # made against a foe, it deals harm
    # One may be picked, but only against a foe. The first is the one used otherwise.
    arms: list[Weapon] = []  # noqa: RUF012 (pydantic copies it)
    needs_difficulty: bool = False  # a number to reach must be given; until then it has no odds
    sized: SizedMoves | None = None  # what it prepares or releases
    unit: str = ""  # "d", where stats and modifiers are dice
    tracks: list[ProgressFace] = []  # noqa: RUF012 (it is made on one of these progress tracks)
    new_kinds: list[KindOfProgress] = []  # noqa: RUF012 (or it starts one of these)


def move_menu(view: View, character: str, only: Iterable[str] | None = None) -> list[MenuMove]:
    """In the rules' order, or that of `only`. One that alters or is released is left out."""
    sheet = view.state.characters[Names(view).find_character(character)]
    sheet = with_crew(view.state, view.rules, sheet)
    usable = usable_moves(view.state, view.rules, sheet)
    wanted = (usable[key] for key in (usable if only is None else only) if key in usable)
    released = {rule.move.releases for rule in usable.values()}
    return [
        _entry(view, sheet, rule, usable)
        for rule in wanted
        if not only_alters(rule) and (rule.move.size is None or rule.move.kind not in released)
    ]


def _entry(view: View, sheet: Character, rule: Rule, usable: dict[str, Rule]) -> MenuMove:
    move, names, engine = rule.move, Names(view), rule.engine
    weapons = _weapons(names, sheet) if move.weapon else []
    request, intent = _asked(view, sheet, rule)
    intent = intent.model_copy(
        update={"weapon": intent.weapon or (weapons[0].id if weapons else None)}
    )
    offered = own_stats(view.state, view.rules, sheet, rule.offered_stats)
    pick = offered if not (move.stat or intent.stat) and len(offered) > 1 else ()
    if tracks := tracks_for(view.state, sheet.id, move):
        intent = intent.model_copy(update={"progress": tracks[0]})
    needs_difficulty = rule.rolled and engine.needs_difficulty and intent.difficulty is None
    intent = with_any_difficulty(rule, intent)
    previews: list[Preview] = []
    try:
        for stat in pick or (intent.stat,):
            previews.append(planned(view, intent.model_copy(update={"stat": stat}), request))
        blocked = _blocked(view, sheet, rule)
    except LedgerError as error:
        blocked = str(error)
    if needs_difficulty or (len(tracks) != 1 and rule.rolled and not rule.adds and move.progress):
        previews = [one.model_copy(update={"odds": None}) for one in previews]
    plain = previews[0] if previews and not pick else None
    alterations = view.rules.alterations_of(rule.id)
    for_another = move.needs_target or any(outcome.target for outcome in move.on.values())
    sized = sized_moves_for(view, sheet, rule)
    releasable = sized.moves if sized and move.releases else []
    for_another = for_another or any(one.needs_target for one in releasable)
    return MenuMove(
        id=rule.id,
        name=move.name,
        kind=move.kind,
        trigger=move.trigger,
        text=move.text,
        line=f"{'roll' if rule.rolled else 'use'} {rule.id}",
        rolled=rule.rolled,
        uses=uses_left(view.state, view.rules, sheet, rule.id),
        blocked=blocked,
        request=request,
        needs_dangers=move.needs_dangers and not (previews and previews[0].dangers),
        needs_target=needs_other(view.rules, rule),
        stats=[
            StatChoice(
                id=stat,
                name=view.rules.numbers[stat].name,
                value=stat_value(sheet, view.rules, stat),
                odds=one.odds,
            )
            for stat, one in zip(pick, previews, strict=False)
        ],
        weapons=weapons,
        targets=others_met(view, sheet.id)
        if concerns_a_tie(view.rules, rule)
        else [
            names.character(key)
            for key, other in view.state.characters.items()
            if for_another and other.status == "active" and key != sheet.id
        ],
        claims=_claims(view, sheet, intent, pick) if rule.rolled else [],
        alterations=[
            _offer(view, other, alterations[key])
            for key, other in usable.items()
            if key in alterations and not alterations[key].always
        ],
        edges=list(rule.edges) if rule.rolled else [],
        modes=list(engine.modes) if rule.rolled and not (move.mode or intent.mode) else [],
        takes_modifier=rule.rolled and rule.adds,
        modifiers=plain.modifiers if plain else [],
        odds=plain.odds if plain else None,
        violent=rule.violent or any(one.violent for one in releasable),
        sized=sized,
        arms=_arms(names, sheet, rule),
        needs_difficulty=needs_difficulty,
        unit=engine.unit,
        tracks=[progress_face(view, one) for one in tracks],
        new_kinds=kinds_of_progress(view.rules, move.progress) if move.opens else [],
    )


def _offer(view: View, rule: Rule, alters: Alteration) -> Extra:
    """An altering move's own words, or else what it does, and when it may be asked for."""
    text = with_occasion(rule.move.text or what_it_does(view.rules, alters), alters)
    does = alters.model_dump(exclude={"move", "moves", "when", "excludes"}, exclude_defaults=True)
    return Extra(
        id=rule.id, name=rule.move.name, text=text, only_noted=not (does or rule.move.text)
    )


def _weapons(names: Names, sheet: Character) -> list[Weapon]:
    """One of each kind, since there is nothing to choose between two that are alike."""
    kinds: dict[tuple[str, str], str] = {}
    for key, item in sheet.gear.items():
        if item.max_damage is not None:
            kinds.setdefault((names.item(item).name, gear_notes(item.max_damage, item.tags)), key)
    return [Weapon(id=key, name=name, note=note) for (name, note), key in kinds.items()]


def _arms(names: Names, sheet: Character, rule: Rule) -> list[Weapon]:
    if rule.move.weapon_tags:
        held = {key: sheet.gear[key] for key in weapons_for(sheet, rule.move)}
        return [
            Weapon(id=key, name=names.item(one).name, note=gear_notes(one.max_damage, one.tags))
            for key, one in held.items()
        ]
    if rule.move.weapon or rule.move.damage_die or not (rule.violent and rule.rolled):
        return []
    return sorted(_weapons(names, sheet), key=lambda one: -(sheet.gear[one.id].max_damage or 0))


def _asked(view: View, sheet: Character, rule: Rule) -> tuple[int | None, Intent]:
    for seq, request in view.state.requests.items():
        intent = request.intent
        if (intent.character, intent.move) == (sheet.id, rule.id) and not request.needs_dangers:
            return seq, intent
    return None, Intent(character=sheet.id, move=rule.id)


def _blocked(view: View, sheet: Character, rule: Rule) -> str | None:
    """Raises the ledger's own refusal where it has one."""
    PreviewTurn(view).in_play(sheet)
    if rule.move.progress and not (rule.move.opens or tracks_for(view.state, sheet.id, rule.move)):
        return none_open(view.rules, Names(view).character(sheet.id).name, rule.move)
    pay_for(Draft(view.state, view.rules), sheet.id, rule)
    for seq, unfinished in view.state.unfinished.items():
        if unfinished.declaration.character == sheet.id:
            return f"Roll #{seq} must be finished first."
    return None


def _claims(view: View, sheet: Character, intent: Intent, stats: tuple[str, ...]) -> list[Extra]:
    """Those that the ledger would accept for this move."""
    found: dict[str, Extra] = {}
    for bonus in sheet.bonuses.values():
        if bonus.claim and bonus.claim not in found:
            claimed = {"using": (bonus.claim,), "stat": stats[0] if stats else intent.stat}
            try:
                planned(view, intent.model_copy(update=claimed))
            except LedgerError:
                continue
            when = bonus.when_label or unspoiled(view.words(bonus.when))
            text = describe_bonus(bonus) + (f": {when}" if when else "")
            found[bonus.claim] = Extra(id=bonus.claim, name=bonus.claim, text=text)
    return list(found.values())
