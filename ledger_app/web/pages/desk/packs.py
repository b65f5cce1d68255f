"""The built-in packs that forms offer, and the packs that GMs upload."""

from collections.abc import Sequence
from contextlib import suppress

from ledger_app.service.rules import builtin_rules
from ledger_app.web.pages.submission import Submission
from moves.errors import PackError
from moves.model import Pack
from moves.packs.loader import builtin_names, loads
from moves.packs.rulebook import Rulebook
from moves.packs.source.text import decode


def _in_brief(book: Rulebook) -> str:
    dice = dict.fromkeys(rule.engine.label for rule in book.moves.values())
    stats = ", ".join(stat.name for stat in book.stats.values())
    return f"{' and '.join(dice)}. {len(book.moves)} moves. {stats}."


def built_in() -> list[tuple[str, str, str]]:
    """Each built-in pack's id, name and description."""
    books = {key: builtin_rules(key) for key in builtin_names()}
    return [(key, book.packs[-1].name, _in_brief(book)) for key, book in books.items()]


def uploaded(sent: Submission, known: Sequence[Pack]) -> list[Pack]:
    """The pack that was chosen as a file or else pasted, after those that it extends."""
    texts: list[str | bytes] = [content for _, content in sent.files("pack")]
    texts += sent.all("toml")
    return loads(texts[0], known) if texts else []


def text_of(sent: Submission) -> str:
    """The uploaded pack's text, to refill the form: a browser forgets a chosen file."""
    for name, content in sent.files("pack"):
        with suppress(PackError):
            return decode(content, name)
    return sent.get("toml")
