"""Foundry's playbooks, with what each starts with and picks."""

import re
from collections.abc import Mapping

from moves.importers.foundry.items import FoundryItem, dig, text_of
from moves.importers.foundry.markup import RichText
from moves.importers.foundry.pbta.module import MAX_TEXT
from moves.importers.foundry.pbta.placement import foundry_id
from moves.importers.foundry.pbta.sheet import GameSheet
from moves.importers.foundry.pbta.values import Table, entries, filled, joined_lists, table, whole
from moves.importers.foundry.sentences import NUMBER, number
from moves.importers.ids import slug, unused
from moves.names import fold

_RAISE_ONE = re.compile(r"add \+?1 (wherever|to (a|any|one) \w+( of your choice)?\W*$)", re.I)
_COUNT = re.compile(rf"(?:choose|pick|get|with|take|^) ?(up to )?{NUMBER}( or more)?", re.I)
_ONE = re.compile(r"(choose|pick) an? ", re.I)


class PlaybookConverter:
    def __init__(self, sheet: GameSheet, offers: Mapping[str, Table]) -> None:
        """`offers` are the moves and gear by Foundry's ids, each as one option of a choice."""
        self.sheet, self.module, self.doubts, self.offers = (
            sheet,
            sheet.module,
            sheet.doubts,
            offers,
        )

    def playbook(self, item: FoundryItem) -> Table:
        given = {slug(key): whole(one) for key, one in table(item.fields.get("stats")).items()}
        stats = {key: value for key, value in given.items() if key and value}
        playbook = filled(name=item.name, text=self._text(item), stats=stats)
        if item.text("actorType") not in ("", "character"):
            playbook["shared"] = True
            self.doubts.add("These playbooks are no character's, so they are a crew's", item.name)
        elif stats and _RAISE_ONE.search(item.text("statsDetail")):
            options = [
                {"name": stat.get("name", key), "stats": {key: 1}}
                for key, stat in self.sheet.stats.items()
            ]
            playbook["choices"] = [{"id": "stat", "name": "Stat to raise", "options": options}]
        elif not stats or item.text("statsDetail"):
            self.doubts.add("The player sets the starting stats by the playbook's text", item.name)
        for choices in entries(item.fields.get("choiceSets")):
            self._add(playbook, table(choices))
        return playbook

    def _text(self, item: FoundryItem) -> str:
        """Its description, and whatever it writes on a sheet that the description doesn't say."""
        text = self.module.passage(item.text("description"), item.name)
        said = fold(text.text())
        parts: list[tuple[str, list[str]]] = [("Stats", [item.text("statsDetail")])]
        for attribute in entries(item.fields.get("attributes")):
            lines = []
            for one in (attribute, *entries(dig(attribute, "choices"))):
                lines += [value] if isinstance(value := dig(one, "value"), str) else []
                lines += [text_of(option, "label") for option in entries(dig(one, "options"))]
            parts.append((self.module.label(attribute, "label"), lines))
        for label, lines in parts:
            words = sum((self.module.passage(line, item.name) for line in lines), RichText())
            if words and fold(words.text())[-60:] not in said:
                text += RichText((f"{label}:",)) + words
        if len(whole_text := text.text()) > MAX_TEXT:
            self.doubts.add("The text of these playbooks is cut short", item.name)
        return whole_text[:MAX_TEXT]

    def _add(self, playbook: Table, choices: Table) -> None:
        title, hint = self.module.label(choices, "title"), self.module.label(choices, "desc")
        if whole(choices, "advancement"):
            return  # its moves name the playbook, and so are offered as advances
        options = []
        for choice in entries(choices.get("choices")):
            if not (offer := self.offers.get(foundry_id(choice))):
                self.doubts.add("These offer moves or gear that aren't here", playbook["name"])
            elif whole(choice, "advancement"):
                continue
            elif not whole(choices, "grantOn"):
                playbook |= joined_lists(playbook, offer, ("moves", "gear"))
            else:
                options.append(offer)
        if not options:
            return
        taken = {one["id"] for one in playbook.get("choices", [])}
        step = filled(id=unused(slug(title) or "choice", taken), name=title, text=hint)
        count = _COUNT.search(hint) or _COUNT.search(title)
        if text_of(choices, "type") == "single" or len(options) == 1 or _ONE.match(hint):
            step["pick"] = 1
        elif count and not count[3] and 0 < number(count[2]) <= len(options):
            step |= filled(pick=number(count[2]), up_to=bool(count[1]))
        else:
            step |= {"pick": min(len(options), 100), "up_to": True}
            self.doubts.add(
                "These have a choice with no count, so any number is allowed", playbook["name"]
            )
        playbook["choices"] = [*playbook.get("choices", []), step | {"options": options}]
