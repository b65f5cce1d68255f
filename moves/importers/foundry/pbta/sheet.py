"""A game's dice and character sheet, from its sheet configuration and its playbooks."""

import re
from collections import Counter
from collections.abc import Mapping

from moves.dice import parse
from moves.errors import RulesError
from moves.importers.foundry.items import FoundryItem, dig, text_of
from moves.importers.foundry.pbta.module import FoundryModule
from moves.importers.foundry.pbta.values import Table, entries, filled, table, whole
from moves.importers.foundry.sentences import tier_named
from moves.importers.ids import slug, unused

_USUAL_BOUNDS = {"full": 10, "partial": 7, "miss": None}
_NO_STAT = ("", "ask", "prompt", "formula")
_GROUPS = ("attributes", "attrTop", "attrLeft", "attributesTop", "attributesLeft")
_NUMBERS = ("Number", "Clock", "Xp", "Resource")
_WORDS = ("Text", "LongText", "ListMany", "ListOne")
_MOST = 100  # tracks, fields or conditions


def tier_id(key: str) -> str:
    return tier_named(re.sub("(?<=[a-z])(?=[A-Z])", " ", key)) or slug(key)


def rolled_stat(item: FoundryItem) -> str:
    typed = item.text("rollType")
    return "" if typed.lower() in _NO_STAT or re.search(r"\dd\d|@", typed) else slug(typed)


class GameSheet:
    def __init__(self, module: FoundryModule, items: list[FoundryItem]) -> None:
        self.module, self.doubts = module, module.doubts
        configs = [one for file in module.source.sheets for one in file.tables]
        self.config = configs[0] if configs else {}
        actors = table(self.config.get("actorTypes")) or self.config
        self.character = table(actors.get("character"))
        self.stats = self._stats(items)
        self.dice = self._dice([item for item in items if item.kind == "move"])
        self.tracks: dict[str, Table] = {}
        self.fields: dict[str, Table] = {}
        self.conditions: dict[str, Table] = {}
        self.experience = ""  # the track that advances are paid from

    def _stats(self, items: list[FoundryItem]) -> dict[str, Table]:
        stats: dict[str, Table] = {}
        for owner in (self.character, *(one.fields for one in items if one.kind == "playbook")):
            for key, given in table(owner.get("stats")).items():
                stat = stats.setdefault(slug(key), {})
                name = self.module.label(given, "label") or self.module.label(given)
                if not stat.get("name") and any(map(str.isalpha, name)):
                    stat["name"] = name
                if not -3 <= (value := whole(given) or 0) <= 4:
                    stat["min"] = min(value, stat.get("min", -3))
                    stat["max"] = max(value, stat.get("max", 4))
        for item in items:
            if item.kind == "move" and (key := rolled_stat(item)) not in stats:
                stats[key] = {"name": item.text("rollType")[:60].title()}
        return {key: stat for key, stat in stats.items() if key}

    def _dice(self, moves: list[FoundryItem]) -> Table:
        results = table(self.config.get("rollResults"))
        bounds = {tier_id(key): band for key, one in results.items() if (band := _band(one))}
        least = {key: low for key, (low, _) in bounds.items()} or _USUAL_BOUNDS
        names = Counter(
            (tier_id(key), self.module.label(one, "label"))
            for item in moves
            for key, one in table(item.fields.get("moveResults")).items()
        )
        labels = {key: name for (key, name), _ in reversed(names.most_common()) if name}
        labels |= filled(**{tier_id(k): self.module.label(v, "label") for k, v in results.items()})
        *hits, miss = sorted(least, key=lambda key: (least[key] is None, -(least[key] or 0)))
        tiers: list[Table] = [{"id": key, "at_least": least[key], "hit": True} for key in hits]
        tiers.append({"id": miss})
        for tier in tiers:
            tier |= filled(name=labels.get(tier["id"], "").rstrip(".!…").lower())
        dice: Table = {"roll": self._formula(), "tiers": tiers}
        if both := re.fullmatch(r"2d(\d+)", dice["roll"]):
            dice |= {"advantage": f"3d{both[1]}kh2", "disadvantage": f"3d{both[1]}kl2"}
        low, high = whole(self.config, "minMod"), whole(self.config, "maxMod")
        return dice | filled(min_modifier=low, max_modifier=high)

    def _formula(self) -> str:
        typed = text_of(self.config, "rollFormula") or "2d6"
        if not (formula := self.formula(typed)):
            self.doubts.add("Moves roll 2d6, as the game's own formula can't be read", typed)
        return formula or "2d6"

    def formula(self, typed: str) -> str:
        """One of Foundry's formulas as ours, or "" if it can't be."""
        typed = re.sub(r"@(?:stats\.)?(\w+)(?:\.value)?", r"\1", typed[:500])
        try:
            expression = parse(typed)
        except RulesError:
            return ""
        return expression.bare if expression.has_dice and expression.names <= {*self.stats} else ""

    @property
    def tiers(self) -> list[str]:
        """The ids of the results, best first."""
        return [tier["id"] for tier in self.dice["tiers"]]

    @property
    def move_types(self) -> Table:
        return table(self.character.get("moveTypes"))

    def add_attributes(self, playbooks: Mapping[str, FoundryItem], ids: Mapping[str, str]) -> None:
        """Add the tracks, conditions and fields. One that a single playbook has goes with it."""
        attributes = {
            key: one if isinstance(one, dict) else {"type": one}
            for group in _GROUPS
            for key, one in table(self.character.get(group)).items()
        }
        owners: dict[str, list[str]] = {}
        for playbook, item in playbooks.items():
            for key, one in table(item.fields.get("attributes")).items():
                attributes.setdefault(key, table(one) | {"playbook": True})
                owners.setdefault(key, []).append(playbook)
        for key, one in attributes.items():
            whose = owners.get(key, []) if one.get("playbook") is True else []
            if isinstance(named := one.get("playbook"), str) and named:
                whose = [p for p in playbooks if p in (slug(named), f"the-{slug(named)}")]
                if not whose:
                    continue  # its playbook isn't among the files
            self._add(key, one, whose[0] if len(whose) == 1 else "", ids.get(key, ""))

    def _add(self, key: str, attribute: Table, playbook: str, fixed_id: str) -> None:
        kind, label = text_of(attribute, "type"), self.module.label(attribute, "label")
        name = label or re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", key).capitalize()
        entry = filled(name=name, goes_with=playbook)
        key = fixed_id or slug(name) or "part"
        if kind == "ListMany" and attribute.get("condition") is True:
            for option in entries(attribute.get("options")):
                text = self.module.label(option, "label") or self.module.label(option)
                if name := re.split(r"\s*[(:]|\s[-+−]\d", text)[0]:
                    condition = {"name": name, "text": text[len(name) :].strip(" ():")}
                    self._put(self.conditions, slug(name) or "condition", condition)
        elif kind == "Checkbox":
            name = label or self.module.label(attribute, "checkboxLabel") or name
            self._put(self.conditions, key, {"name": name, "counts": False})
        elif key in ("armor", "armour"):
            self.doubts.add("Armour comes from gear, so this part of the sheet is left out", name)
        elif kind in _NUMBERS:
            if key in self.tracks and self.tracks[key].get("goes_with", "") == playbook:
                return  # the configuration and the playbook both give it
            start = whole(attribute, "value") or whole(attribute, "default") or 0
            most = max(start, whole(attribute, "max") or 0) if whole(attribute, "max") else None
            least = min(start, -10 if kind == "Number" else 0)
            entry |= filled(default=start, min=least, max=most, harm=key == "harm" and "up")
            key = self._put(self.tracks, key, entry)
            if kind == "Xp" and most and not (self.experience or playbook):
                self.experience = key
        elif kind in _WORDS:
            options = [self.module.label(one, "label") for one in entries(attribute.get("options"))]
            hints = (self.module.label(attribute, "description"), "; ".join(filter(None, options)))
            if kind == "ListMany" and any(options):
                self.doubts.add("These rows of boxes on the sheet are kept as lists of words", name)
            entry |= filled(text=" ".join(hints).strip()[:2_000], list=kind == "ListMany")
            self._put(self.fields, key, entry)
        else:
            self.doubts.add("These parts of the sheet are left out", name)

    def _put(self, entries_: dict[str, Table], key: str, entry: Table) -> str:
        if len(entries_) >= _MOST - 10:  # room for a known game's own
            self.doubts.add("These parts of the sheet are left out", entry["name"])
            return ""
        key = unused(key, {*self.stats, *self.tracks, *entries_, "conditions"})
        entries_[key] = entry
        return key


def _band(result: object) -> tuple[int | None, int | None] | None:
    """A result's lowest and highest totals: `start` and `end`, or a `range` such as "7-9"."""
    if found := re.fullmatch(r"(\d{1,3}) ?([-+]) ?(\d{1,3})?", text_of(result, "range")):
        first, sign, last = int(found[1]), found[2], found[3]
        return (None, first) if sign == "-" and not last else (first, int(last) if last else None)
    band = whole(dig(result, "start")), whole(dig(result, "end"))
    return None if band == (None, None) else band
