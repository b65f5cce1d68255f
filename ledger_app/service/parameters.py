"""The types of the parameters that operations share, with their bounds and descriptions."""

from typing import Annotated

from pydantic import AfterValidator, Field

from ledger.core.fields import MAX_SEQ
from ledger_app.formats.markup import Format

MAX_PAGE = 200

# A form sends a field that was left blank as an empty string.
BlankIsNone = AfterValidator(lambda text: text or None)

EventNumber = Annotated[int, Field(ge=1, le=MAX_SEQ, description="An event's number.")]
Reference = Annotated[
    str, Field(max_length=200, description="An id, a name, or an unambiguous start of a name.")
]
MoveName = Annotated[
    str, Field(max_length=200, description="Its id or name.", examples=["go-into-battle"])
]
Find = Annotated[
    str, Field(max_length=200, description="Only those that have these words, the closest first.")
]
StatName = Annotated[str, Field(max_length=200, description="A stat or a track.")]
EntryName = Annotated[
    str, Field(max_length=200, description="A sheet entry's `key`, or a stat or a track.")
]
Filter = Annotated[
    str | None, Field(max_length=200, description="Only this one, by id or name."), BlankIsNone
]
SessionFilter = Annotated[int | None, Field(ge=1, le=MAX_SEQ, description="Only this session.")]
Since = Annotated[
    str | None,
    Field(max_length=64, description="After this event, or from this date on."),
    BlankIsNone,
]
Mine = Annotated[bool, Field(description="All since your last post.")]
Limit = Annotated[int, Field(ge=1, le=MAX_PAGE, description="The most items on a page.")]
Cursor = Annotated[
    int | None, Field(ge=0, le=MAX_SEQ, description="The `next` of the page before.")
]
NewestFirst = Annotated[bool, Field(description="Otherwise oldest first.")]
Size = Annotated[
    int | None, Field(ge=1, le=MAX_SEQ, description="A count of events. By default, all of them.")
]
PostFormat = Annotated[Format, Field(description="The markup of the text to post.")]
