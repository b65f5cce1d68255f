"""A command from the JSON that a member sent, and the answer to it."""

import orjson
from pydantic import Field, ValidationError

from ledger.application import Written
from ledger.core.command import Command
from ledger.core.fields import GM, Frozen, Markup, Text
from ledger.domain.campaign.rules import MAX_PACKS, LoadRules
from ledger.domain.rolls.events import RollDeclared
from ledger.errors import Unusable, in_plain_words
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import Receipted, played, receipted
from ledger_app.service.host import Reader
from ledger_app.service.rules import PackSource, packs_from
from ledger_app.service.stream import Inclusion, RawEvent, entries, inclusion


class RulesToLoad(Frozen):
    packs: tuple[PackSource, ...] = Field(
        min_length=1,
        max_length=MAX_PACKS,
        description="Each is a built-in pack's name, a pack's TOML text, or a pack as JSON.",
        examples=[["dungeon-world"]],
    )
    text: Text = ""
    markup: Markup | None = None


class Done(Receipted):
    """What a command did, its receipt, and the events that it wrote."""

    post: str | None = Field(description="The text to post, if a `format` was asked for.")
    pieces: list[str] | None = Field(description="The post, cut to the forum's limit.")
    events: list[RawEvent]
    declared: Inclusion | None = Field(
        description="For a two-party roll: check and keep this, and only then send your seed."
    )


def body_model(command: type[Command]) -> type[Frozen]:
    return RulesToLoad if command is LoadRules else command


def command_from(member: Reader, body: Command | RulesToLoad) -> Command:
    if isinstance(body, Command):
        return body
    try:
        packs = packs_from(body.packs, member.view().rules.packs)
        return LoadRules(packs=tuple(packs), text=body.text, markup=body.markup)
    except ValidationError as error:
        raise Unusable(in_plain_words(error)) from error


def done_json(written: Written, actor: str, format: Format | None, base_url: str) -> bytes:
    """A `Done`. Every roll comes this way, so events are not parsed again to be sent."""
    campaign, events = written.campaign, written.events
    audience = GM if campaign.state.is_gm(actor) else actor
    if format:
        answer = played(written, actor, format, base_url).model_dump()
    else:
        answer = receipted(written, actor, base_url).model_dump() | {"post": None, "pieces": None}
    answer["events"] = entries(campaign, events, audience, written.seq, written.append)
    answer["declared"] = None
    for event in events:
        if type(event.data) is RollDeclared and event.data.trust == "two-party":
            answer["declared"] = inclusion(campaign, event.seq, written.seq).model_dump()
    return orjson.dumps(answer)
