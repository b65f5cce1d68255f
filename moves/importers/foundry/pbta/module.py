"""What a module says of itself: its title, authors and licence, its labels and its links."""

import re
from pathlib import PurePosixPath

from moves.english import listed
from moves.errors import RulesError, quoted
from moves.importers.documents import ImportSource
from moves.importers.doubts import Doubts
from moves.importers.files import MAX_FILE_BYTES
from moves.importers.foundry.items import FoundryItem, dig, text_of
from moves.importers.foundry.markup import RichText, one_line, read_html
from moves.importers.foundry.pbta.values import Table, entries
from moves.packs.source.text import decode

MAX_TEXT = 15_000
_MAX_NOTICE = 4_000
_BARE_LINK = re.compile(r"@(?:UUID|Compendium)\[[^\[\]]*?(\w*)\](?!\{)")
_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\(([^()]{0,300})\)")


class FoundryModule:
    def __init__(self, source: ImportSource, items: list[FoundryItem], doubts: Doubts) -> None:
        self.source, self.doubts = source, doubts
        self.manifest = self._file("module.json")
        languages = entries(self.manifest.get("languages"))
        languages.sort(key=lambda one: text_of(one, "lang") != "en")
        path = text_of(languages[0], "path") if languages else "en.json"
        self.labels = self._file(PurePosixPath(path).name)
        records = [item.record for item in items]
        records += [page for record in records for page in entries(record.get("pages"))]
        self.names = {text_of(one, "_id"): text_of(one, "name") for one in records}

    def _file(self, name: str) -> Table:
        found = [one for one in self.source.documents if one.path.name == name and one.tables]
        return min(found, key=lambda one: len(one.path.parts)).tables[0] if found else {}

    def label(self, value: object, *keys: str) -> str:
        """A label, or the words that it stands for if it is a key of the language file."""
        text = text_of(value, *keys)
        parts = text.split(".", 8)
        if len(parts) > 1 and re.fullmatch(r"[\w-]+(\.[\w-]+)+", text):
            # A language file may nest some of the parts, and write the rest as one key.
            ways = ((*parts[:at], ".".join(parts[at:])) for at in range(len(parts)))
            found = (dig(self.labels, *way) for way in ways)
            text = next((one for one in found if isinstance(one, str)), "")
        return one_line(read_html(text[:MAX_TEXT]).text())

    def passage(self, html: str, owner: str) -> RichText:
        def named(link: re.Match[str]) -> str:
            if not (name := self.names.get(link[1])):
                self.doubts.add("A link to a page that isn't here is shown as […]", owner)
            return name or "[…]"

        too_long = len(html) > MAX_TEXT * 10
        if too_long or len((passage := read_html(_BARE_LINK.sub(named, html))).text()) > MAX_TEXT:
            raise RulesError(
                f"{quoted(owner)} has over {MAX_TEXT:,} characters of text. Shorten it."
            )
        return passage

    @property
    def title(self) -> str:
        return one_line(text_of(self.manifest, "title"))[:200]

    @property
    def credit(self) -> str:
        authors = [text_of(one, "name") or text_of(one) for one in self._authors()]
        by = f" by {listed(filter(None, authors), 'and')}" if any(authors) else ""
        made = f"From {self.title}, a Foundry VTT module{by}." if self.title else ""
        return f"{made} {self._section('credit')}".strip()[:_MAX_NOTICE]

    def _authors(self) -> list[object]:
        return entries(self.manifest.get("authors"))[:20] or [self.manifest.get("author")]

    @property
    def licence(self) -> str:
        """The README's account comes first, as a LICENSE file often covers only the code."""
        given = one_line(text_of(self.manifest, "license"))[:200]
        if section := self._section("licen[cs]"):
            return section
        if given and not given.lower().lstrip("./").startswith(("license", "licence")):
            return given
        if heading := one_line(self._notice("licen").strip().split("\n\n")[0])[:200]:
            return f"The module's own licence, which may not cover the game's text: {heading}"
        return ""

    def _notice(self, name: str) -> str:
        files = (one for one in self.source.notices if one.path.name.lower().startswith(name))
        file = next(files, None)
        return decode(file.data, str(file.path), MAX_FILE_BYTES)[:100_000] if file else ""

    def _section(self, heading: str) -> str:
        """The words under the README's first heading of that kind."""
        pattern = rf"^#+ *{heading}[^\n]*\n(.*?)(?=^#|\Z)"
        found = re.search(pattern, self._notice("readme"), re.I | re.M | re.S)
        words = _MARKDOWN_LINK.sub(r"\1 (\2)", found[1][: _MAX_NOTICE * 2] if found else "")
        text = one_line(read_html(re.sub(r"(?m)\*|\\$|^[->] ", "", words)).text())
        return text if len(text) <= _MAX_NOTICE else f"{text[:_MAX_NOTICE]}…"
