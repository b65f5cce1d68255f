"""What an import is given and what it answers, with its limits."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from ledger.core.fields import Frozen, Name, Ref
from ledger.errors import Unusable
from ledger_app.formats.markup import plain
from ledger_app.formats.threads.files import ThreadError, ThreadFile, decode, thread_file
from moves import room
from moves.english import plural
from projections.model import Named, Shown

MOST_FILES = 1000
MOST_BYTES = 50_000_000  # of the files' text
MOST_SENT = 25_000_000  # with the escapes of JSON, or the pictures in a web archive
_MOST_AUTHORS = 1000

Reason = Literal["already", "results", "hidden", "empty", "left_out"]
_REASONS: dict[Reason, str] = {
    "already": "already in the story",
    "results": "with a receipt of this campaign",
    "hidden": "not shown to everyone on the forum",
    "empty": "with no words",
    "left_out": "by authors who are left out",
}


class SavedPage(Frozen):
    name: Annotated[str, StringConstraints(max_length=4096)]
    text: str = Field(description="The page's HTML, or a Discourse topic's /raw text.")


class ThreadToImport(Frozen):
    files: tuple[SavedPage, ...] = Field(min_length=1, max_length=MOST_FILES)
    authors: dict[Name, Ref] = Field(
        default_factory=dict,
        max_length=_MOST_AUTHORS,
        description='Characters, by their players\' forum names: {"ana": "Mei"}.',
    )
    gm: tuple[Name, ...] = Field((), max_length=_MOST_AUTHORS, description="The GMs' forum names.")
    leave_out: tuple[Name, ...] = Field((), max_length=_MOST_AUTHORS)
    as_themselves: tuple[Name, ...] = Field(
        (), max_length=_MOST_AUTHORS, description="Authors who are to be matched to nobody."
    )
    address: Annotated[str, StringConstraints(max_length=1000)] = Field(
        "", description="The topic's address, for files that don't give it."
    )
    dry_run: bool = Field(False, description="Only say what would be imported.")


class ThreadAuthor(Shown):
    """With no `character`, and as neither `gm` nor `left_out`, they go by their forum name."""

    name: str
    posts: int = 0  # in the files
    character: Named | None = None
    gm: bool = False
    left_out: bool = False

    @property
    def is_matched(self) -> bool:
        return bool(self.character or self.gm or self.left_out)


class ThreadTopic(Shown):
    """The new posts of one topic, and the days of the first and the last."""

    title: str
    posts: int
    first: str | None
    last: str | None

    @property
    def text(self) -> str:
        days = " to ".join(dict.fromkeys(filter(None, (self.first, self.last)))) or "undated"
        return f"{self.title or 'A topic with no title'}: {plural(self.posts, 'post')}, {days}"


class ThreadImport(Shown):
    """Counts of posts. One that is in several of the files counts once."""

    imported: int
    skipped: int
    skipped_as: dict[Reason, int]
    topics: list[ThreadTopic]
    authors: list[ThreadAuthor]
    dry_run: bool
    notes: list[str]

    @property
    def text(self) -> str:
        did, skip = ("Would import", "skip") if self.dry_run else ("Imported", "skipped")
        why = ", ".join(f"{count:,} {_REASONS[one]}" for one, count in self.skipped_as.items())
        rest = f", and {skip} {self.skipped:,}: {why}" if self.skipped else ""
        return f"{did} {plural(self.imported, 'post')}{rest}."


def check_size(files: int, size: int) -> None:
    if files > MOST_FILES or size > MOST_BYTES:
        raise Unusable(
            f"One import takes up to {MOST_FILES:,} files, with {MOST_BYTES // 1_000_000} MB of "
            "text in all. Import them in several goes, in any order."
        )


def saved_pages(files: Sequence[ThreadFile]) -> tuple[SavedPage, ...]:
    if not files:
        raise Unusable("Choose at least one saved page of the thread.")
    pages, size = [], 0
    check_size(len(files), size)
    for given, data in map(thread_file, files):
        try:
            pages.append(SavedPage(name=plain(given), text=decode(plain(given), data)))
        except ThreadError as error:
            raise Unusable(str(error)) from None
        room.keep(room.as_text, pages[-1].text)
        check_size(len(files), size := size + len(pages[-1].text))
    return tuple(pages)
