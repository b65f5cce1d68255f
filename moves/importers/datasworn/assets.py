"""Datasworn's assets: each ability is a move to gain, and each meter a track that goes with it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from moves.importers.datasworn.abilities import SwornAbilityReader
from moves.importers.datasworn.markup import heading, name_of, one_line, plain
from moves.importers.datasworn.moves import SwornGame, SwornMoveReader
from moves.importers.datasworn.notes import Doubt
from moves.importers.datasworn.schema import SwornAbility, SwornAsset, SwornControl
from moves.importers.datasworn.sheet import XP
from moves.importers.ids import slug, unused
from moves.model import Move, Offer, Requirements, SheetField, StartingChoice, Track

ASSET_PRICE, ABILITY_PRICE, _STARTING_ASSETS = 3, 2, 3
# A number would be read as a modifier in “with archer-2”.
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_EARNED, _GIVEN = "deed", "command vehicle"  # categories that are not among the starting picks


@dataclass(frozen=True)
class AssetCard:
    """The move `key` stands for having the asset, and is its first ability if that comes free."""

    key: str
    name: str
    asset: SwornAsset

    @property
    def is_blank(self) -> bool:
        return not any(one.enabled for one in self.asset.abilities)

    def abilities(self) -> Iterator[tuple[str, str, SwornAbility]]:
        """Each one's id and name."""
        first = next((one for one in self.asset.abilities if one.enabled), None)
        for numeral, ability in zip(_NUMERALS, self.asset.abilities, strict=False):
            own = ability.name or next((one.name for one in ability.moves.values()), "")
            key = self.key if ability is first else f"{self.key}-{numeral.lower()}"
            if own and own != self.asset.name:
                yield key, name_of(self.name, own), ability
            else:
                yield key, self.name if ability is first else f"{self.name} {numeral}", ability

    def add_to_sheet(self, game: SwornGame) -> None:
        """Its meters and its blanks to fill in, which only its owner's sheet shows."""
        game.controls[self.key] = {}
        holders: list[tuple[str, SwornAsset | SwornAbility]] = [(self.key, self.asset)]
        holders += ((key, one) for key, _, one in self.abilities())
        for move, holder in holders:
            for word, control in holder.controls.items():
                self._add_control(game, move, slug(word), control)
            for word, option in holder.options.items():
                choices = " or ".join(option.choices).replace("_", " ")
                name = f"{self.name} {one_line(option.label or word)}"
                key = unused(f"{self.key}-{slug(word, 16)}", game.sheet.fields)
                game.sheet.fields[key] = SheetField(
                    name=name, text=heading(choices), goes_with=move
                )
        if self.asset.count_as_impact:
            game.doubts.add(Doubt.CONTROL, self.name)
        # A fixed number that a move is rolled with is a track that can't change.
        for move, _, ability in self.abilities():
            conditions = (one for own in ability.moves.values() for one in own.trigger.conditions)
            for way in (way for one in conditions for way in one.roll_options):
                if way.using == "custom":
                    fixed = {"min": way.value, "max": way.value, "value": way.value}
                    control = SwornControl(field_type="counter", label=way.key, **fixed)
                    self._add_control(game, move, slug(way.key), control)

    def _add_control(self, game: SwornGame, move: str, word: str, control: SwornControl) -> None:
        counts = control.field_type in ("condition_meter", "counter", "clock")
        if control.controls or not counts:
            game.doubts.add(Doubt.CONTROL, self.name)
        if counts:
            the_crews = self.asset.shared and self.asset.category.lower() == _GIVEN
            if self.asset.shared and not the_crews:
                game.doubts.add(Doubt.SHARED, self.name)
            key = unused(f"{self.key}-{word[:16].strip('-')}", game.sheet.tracks)
            game.controls[self.key][word] = key
            game.sheet.tracks[key] = Track(
                name=f"{self.name} {one_line(control.label or word)}",
                default=control.value if isinstance(control.value, int) else control.min,
                min=control.min,
                max=control.max,
                shared=the_crews,
                goes_with=None if the_crews else move,
            )

    def own_moves(self, game: SwornGame) -> dict[str, Move]:
        """All of its moves, as yet without what they do to others."""
        asset, found = self.asset, {}
        common: dict[str, Any] = {"kind": "advance", "group": heading(asset.category or "Assets")}
        if self.is_blank:
            game.doubts.add(Doubt.FIRST_ABILITY, self.name)
            price = {XP: ASSET_PRICE - ABILITY_PRICE}
            found[self.key] = Move(
                name=self.name, text=plain(asset.requirement), price=price, **common
            )
        for key, name, ability in self.abilities():
            if ability.enhance_asset:
                game.doubts.add(Doubt.CHANGES_ASSET, name)
            readers = (SwornMoveReader(game, one, asset=self.key) for one in ability.moves.values())
            rolled = [one for each in readers for one in each.read().values()]
            text = f"{asset.requirement}\n\n{ability.text}" if key == self.key else ability.text
            fields = common | {"name": name, "text": plain(text)}
            if key != self.key:
                price = {XP: 0 if ability.enabled else ABILITY_PRICE}
                fields |= {"requires": Requirements(moves=(self.key,)), "price": price}
            found[key] = rolled[0].model_copy(update=fields) if rolled else Move(**fields)
            for move in rolled[1:]:
                free = {"requires": Requirements(moves=(key,)), "price": {XP: 0}}
                found[unused(f"{key}-more", found)] = move.model_copy(update=common | free)
        return found

    def alterations(self, game: SwornGame, moves: Mapping[str, Move]) -> dict[str, Move]:
        """Those of its moves that do something to others."""
        found = {}
        for key, name, ability in self.abilities():
            if ability.moves:
                if ability.enhance_moves:
                    game.doubts.add(Doubt.ABILITY_IN_PART, name)
                continue
            reader = SwornAbilityReader(game, moves, self.key, self.asset, ability)
            if fields := reader.read():
                found[key] = moves[key].model_copy(update=fields)
            if not (fields and reader.whole):
                game.doubts.add(Doubt.ABILITY_IN_PART if fields else Doubt.ABILITY, name)
        return found

    def offers(self) -> list[Offer]:
        """An asset with no ability marked is offered with each of them."""
        abilities, lead = list(self.abilities()), one_line(self.asset.requirement)
        if self.is_blank:
            return [
                Offer(name=name, text=one_line(f"{lead} {one.text}"), moves=(self.key, key))
                for key, name, one in abilities
            ]
        given = {key: one.text for key, _, one in abilities if one.enabled}
        return [
            Offer(name=self.name, text=one_line(" ".join([lead, *given.values()])), moves=(*given,))
        ]


def starting_assets(cards: list[AssetCard]) -> Iterator[StartingChoice]:
    def offers(*, given: bool) -> tuple[Offer, ...]:
        kinds = ((card, card.asset.category.lower()) for card in cards)
        open_ = (card for card, kind in kinds if kind != _EARNED and (kind == _GIVEN) == given)
        return tuple(offer for card in open_ for offer in card.offers())

    if picks := offers(given=False):
        yield StartingChoice(
            id="assets", name="Assets", options=picks, pick=_STARTING_ASSETS, up_to=True
        )
    if vehicles := offers(given=True):
        text = "One is enough for a whole crew."
        yield StartingChoice(
            id="command-vehicle", name="Command vehicle", text=text, options=vehicles, up_to=True
        )
