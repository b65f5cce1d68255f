"""What is sent to import a cast, and what is told of it."""

from base64 import b64decode, b64encode
from typing import Annotated

from pydantic import Field

from ledger.core.fields import Frozen, Markup, Ref
from ledger.errors import Unusable
from ledger_app.formats.tables.grids import check_size
from ledger_app.formats.tables.table import MAX_HEADINGS
from projections.model import Shown


class CastFile(Frozen):
    """A table with a character in each row."""

    content: str = Field(
        repr=False, description="The file in base64: .xlsx, .xls, .ods, CSV or TSV, up to 500 kB."
    )
    sheet: Ref | None = Field(None, description="Which sheet, where several have such a table.")
    columns: Annotated[dict[Ref, Ref], Field(max_length=MAX_HEADINGS)] = Field(
        default_factory=dict,
        description="From a heading, or a place such as `column F`, to what it holds: a heading "
        "of the blank table, `text` or `private` for a field of its own, or `ignore`.",
    )
    markup: Markup | None = Field(None, description="How the fields' prose is written.")
    dry_run: bool = Field(False, description="Write nothing, and answer even if there are faults.")

    @staticmethod
    def content_of(data: bytes) -> str:
        return b64encode(check_size(data)).decode()

    @property
    def data(self) -> bytes:
        try:
            return b64decode("".join(self.content.split()), validate=True)
        except ValueError:
            raise Unusable("The content must be the file's bytes in base64.") from None


class CastFault(Shown):
    row: int = Field(description="As a spreadsheet numbers it.")
    column: str = Field(description="Its letter.")
    heading: str
    message: str

    def __str__(self) -> str:
        heading = f" ({self.heading})" if self.heading else ""
        return f"Row {self.row}, column {self.column}{heading}: {self.message}"


class CastColumn(Shown):
    place: str = Field(description="Such as `column F`.")
    heading: str
    read_as: str | None = Field(description="Null until the GM says what it holds.")


class Newcomer(Shown):
    """A character, as their sheet is once they are imported."""

    name: str
    player: str | None
    playbook: str | None
    stats: dict[str, int] = Field(description="By name, as are tracks and fields.")
    tracks: dict[str, int]
    moves: list[str]
    gear: list[str]
    conditions: list[str]
    fields: dict[str, str]
    private: list[str] = Field(description="The fields that only their player and the GM read.")
    notes: list[str]


class CastImport(Shown):
    """What an import did or, in a dry run, would do."""

    dry_run: bool
    imported: int = Field(description="How many characters. With any fault, none.")
    skipped: int
    characters: list[Newcomer]
    already_here: list[str] = Field(description="Those skipped. Their sheets are left as they are.")
    new_members: list[str] = Field(description="Each is seated, and needs an invite.")
    sheet: str | None
    columns: list[CastColumn]
    faults: list[CastFault]


class BlankCast(Shown):
    headings: list[str]
    csv: str = Field(description="Save it as UTF-8. It opens with the mark that Excel needs.")
