"""Every read of a campaign: its name, address, parameters, answer and description."""

from typing import Annotated

from pydantic import Field

from ledger.core.fields import MAX_SEQ
from ledger.domain.rolls.roll import Roll
from ledger_app.formats import posts
from ledger_app.formats.markup import Document, Format
from ledger_app.formats.posts import EventReceipt, Post
from ledger_app.service import rules, stream
from ledger_app.service.operations import Context, OperationGroup
from ledger_app.service.parameters import (
    BlankIsNone,
    Cursor,
    EntryName,
    EventNumber,
    Filter,
    Find,
    Limit,
    Mine,
    MoveName,
    NewestFirst,
    PostFormat,
    Reference,
    SessionFilter,
    Since,
    Size,
    StatName,
)
from ledger_app.service.weights import CHECK, LONG_READ, SHORT_READ, heavy
from moves.odds import Odds
from projections import log, npcs, regions, rolls, sheets, table, waiting
from projections.log.erasure import Erasure, erasure
from projections.log.wordings import Wordings, wordings
from projections.model import Page
from projections.names import Names
from projections.recap import Length, Recap, recap
from projections.table.move_search import matching

reading = OperationGroup("Reading")
dice = OperationGroup("Rolls")
texts = OperationGroup("Posts")
proofs = OperationGroup("Events and proofs")
odds = OperationGroup("Rules and odds")
GROUPS = (reading, dice, texts, proofs, odds)


@reading.get("")
def get_campaign(context: Context) -> table.TableState:
    """Its settings and members, and the sessions and expeditions now open."""
    return table.table(context.view)


@reading.get("/rules")
def get_rules(context: Context) -> table.Rules:
    """The stats, tracks, conditions, playbooks and moves in force."""
    return table.rules(context.view)


@reading.get("/tables/{name}")
def get_random_table(context: Context, name: Reference) -> table.TableInfo:
    """A random table of the rules, with its rows and their exact odds."""
    return table.random_table(context.view, name)


@reading.get("/characters")
def list_characters(context: Context) -> list[sheets.CharacterSummary]:
    """All of them, the dead and the retired included."""
    return sheets.characters(context.view)


@reading.get("/characters/{character}")
def get_sheet(context: Context, character: Reference) -> sheets.Sheet:
    """A character's sheet, or a crew's."""
    return sheets.sheet(context.view, character)


@reading.get("/characters/{character}/causes")
def list_causes(
    context: Context,
    character: Reference,
    entry: EntryName,
    cursor: Cursor = None,
    limit: Limit = 50,
) -> Page[sheets.Cause]:
    """The events that made one number on a sheet, newest first."""
    return sheets.causes(context.view, character, entry, cursor, limit)


@reading.get("/characters/{character}/advances")
def list_advances(context: Context, character: Reference) -> sheets.Advances:
    """The moves that could be taken, and what each other playbook brings."""
    return sheets.advances(context.view, character)


@reading.get("/characters/{character}/choices")
def list_choices(context: Context, character: Reference) -> list[sheets.StartingChoiceInfo]:
    """The starting choices that a character has still to make."""
    return sheets.choices_left(context.view, character)


@reading.get("/crews")
def list_crews(context: Context) -> list[sheets.CrewSummary]:
    """The crews and their members. A crew's sheet is read as a character's is."""
    return sheets.crews(context.view)


@reading.get("/npcs")
def list_npcs(context: Context, region: Filter = None) -> list[npcs.NpcSummary]:
    """The foes and others whom the table has met, newest first. A GM has the hidden ones too."""
    return npcs.npcs(context.view, region)


@reading.get("/npcs/{npc}")
def get_npc(context: Context, npc: Reference) -> npcs.NpcSheet:
    """A foe, or anyone else whom the GM plays, with its latest history."""
    return npcs.npc(context.view, npc)


@reading.get("/fights")
def list_fights(context: Context) -> list[npcs.Fight]:
    """The fights that are on: who is in each, how hurt, and who has yet to act."""
    return npcs.fights(context.view)


@reading.get("/regions")
def get_world(context: Context) -> regions.World:
    """The regions that you know of, their routes, and where the parties are."""
    return regions.world(context.view)


@reading.get("/regions/{region}")
def get_region(context: Context, region: Reference, cursor: Cursor = None) -> regions.RegionState:
    """A region's lore and clocks."""
    return regions.region(context.view, region, cursor)


@reading.get("/secrets")
def list_secrets(context: Context, cursor: Cursor = None, limit: Limit = 200) -> regions.Secrets:
    """For GMs: all that is still kept from the table."""
    return regions.secrets(context.view, cursor, limit)


@reading.get("/waiting")
def get_waiting(context: Context, member: Filter = None) -> waiting.Waiting:
    """Who owes what, and since when, and who is away."""
    return waiting.waiting(context.view, member, context.host.ledger.clock())


@reading.get("/overdue")
def list_overdue(context: Context) -> list[waiting.Overdue]:
    """What has been owed for longer than the campaign allows, oldest first."""
    return waiting.overdue(context.view, context.host.ledger.clock())


@reading.get("/quiet")
def list_quiet_players(context: Context) -> list[waiting.Quiet]:
    """Those who have done nothing for longer than the campaign allows."""
    return waiting.quiet(context.view, context.host.ledger.clock())


@reading.get("/sessions")
def list_sessions(
    context: Context, cursor: Cursor = None, limit: Limit = 50, newest_first: NewestFirst = True
) -> Page[table.SessionInfo]:
    """Open and closed."""
    return table.sessions(context.view, cursor=cursor, limit=limit, newest_first=newest_first)


@reading.get("/expeditions")
def list_expeditions(
    context: Context, cursor: Cursor = None, limit: Limit = 50, newest_first: NewestFirst = True
) -> Page[table.ExpeditionInfo]:
    """Out and home."""
    return table.expeditions(context.view, cursor=cursor, limit=limit, newest_first=newest_first)


RecapLength = Annotated[
    Length, Field(description="For a session: about 100 words, up to about 400, or every word.")
]


@reading.get("/recap")
@heavy(LONG_READ)
def get_recap(
    context: Context,
    session: SessionFilter = None,
    expedition: Filter = None,
    since: Since = None,
    mine: Mine = False,
    cursor: Cursor = None,
    length: RecapLength = "standard",
    character: Filter = None,
    region: Filter = None,
) -> Recap:
    """The story of the campaign, a session, an expedition, a character or a region.

    It holds only what the whole table knows.
    """
    return recap(
        context.view,
        session=session,
        expedition=expedition,
        character=character,
        region=region,
        since=since,
        mine=mine,
        length=length,
        cursor=cursor,
    )


@reading.get("/log")
@heavy(LONG_READ)
def search_log(
    context: Context,
    character: Filter = None,
    region: Filter = None,
    session: SessionFilter = None,
    expedition: Filter = None,
    member: Filter = None,
    kind: Annotated[
        str | None,
        Field(max_length=64, description=f"A type of event, or one of: {', '.join(log.KINDS)}."),
        BlankIsNone,
    ] = None,
    search: Annotated[
        str | None, Field(max_length=200, description="Words, all found."), BlankIsNone
    ] = None,
    after: Annotated[int, Field(ge=0, le=MAX_SEQ, description="Only after this event.")] = 0,
    cursor: Cursor = None,
    limit: Limit = 50,
    newest_first: NewestFirst = True,
) -> Page[log.Entry]:
    """Each event in a sentence. A page of a search can be empty and still have a `next`."""
    return log.log(
        context.view,
        character=character,
        region=region,
        session=session,
        expedition=expedition,
        member=member,
        kind=kind,
        search=search,
        after=after,
        cursor=cursor,
        limit=limit,
        newest_first=newest_first,
    )


@reading.get("/log/{seq}")
def get_log_entry(context: Context, seq: EventNumber) -> log.Entry:
    """One event in words, with what has since become of it."""
    return log.entry(context.view, seq)


@reading.get("/log/{seq}/wordings")
def list_wordings(context: Context, seq: EventNumber) -> list[Wordings]:
    """Each piece of prose in this event's roll or post, with every wording that it has had."""
    return wordings(context.view, seq)


@reading.get("/log/{seq}/erasure")
def preview_erasure(context: Context, seq: EventNumber) -> Erasure:
    """What the command `erase` would delete for this event, and what would stay."""
    return erasure(context.view, seq)


@dice.get("/rolls")
@heavy(LONG_READ)
def list_rolls(
    context: Context, character: Filter = None, cursor: Cursor = None, limit: Limit = 50
) -> Page[rolls.RollView]:
    """Newest first, each as it now stands."""
    return rolls.roll_history(context.view, character, cursor, limit)


@dice.get("/rolls/{seq}")
def get_roll(context: Context, seq: EventNumber) -> rolls.RollView:
    """The roll that this event belongs to, with all that followed from it."""
    return rolls.roll(context.view, seq)


@dice.get("/rolls/{seq}/story")
def get_story(context: Context, seq: EventNumber) -> rolls.Story:
    """A roll in plain words: its modifiers, how to recompute its dice, and how far to trust it."""
    return rolls.story(context.view, seq)


@dice.get("/dice")
@heavy(LONG_READ)
def get_dice_statistics(context: Context, member: Filter = None) -> rolls.DiceStats:
    """Each player's faces and outcomes against expectation."""
    return rolls.dice_stats(context.view, member)


@dice.get("/characters/{character}/moves")
def list_moves(context: Context, character: Reference, find: Find = "") -> list[rolls.MenuMove]:
    """The moves that a character can make, and the ways to roll them."""
    view = context.view
    only = matching(view.rules, view.rules.moves, find) if find else None
    return rolls.move_menu(view, character, only)


@dice.add("POST", "/preview")
@heavy(SHORT_READ)
def preview_roll(context: Context, roll: Roll) -> rolls.Preview:
    """The modifiers and odds that the command `roll` would have. Nothing is written."""
    return rolls.preview(context.view, roll)


@dice.get("/requests/{seq}")
@heavy(SHORT_READ)
def preview_request(context: Context, seq: EventNumber) -> rolls.Preview:
    """The modifiers and odds of a roll that the GM has asked for."""
    return rolls.preview(context.view, seq)


def _posted(context: Context, document: Document, format: Format) -> Post:
    campaign = context.reader.campaign
    return posts.posted(campaign, document, format, context.base_url, context.view.seq)


@texts.get("/characters/{character}/post")
def write_sheet_post(
    context: Context, character: Reference, format: PostFormat = Format.TEXT
) -> Post:
    """A character's sheet."""
    return _posted(context, posts.sheet_post(context.view, character), format)


@texts.get("/npcs/{npc}/post")
def write_npc_post(context: Context, npc: Reference, format: PostFormat = Format.TEXT) -> Post:
    """What the table knows of a foe."""
    return _posted(context, posts.npc_post(context.view, npc), format)


@texts.get("/fights/post")
def write_fight_post(
    context: Context, character: Filter = None, format: PostFormat = Format.TEXT
) -> Post:
    """The fights that are on, or the one that a character is in."""
    party = [Names(context.view).find_character(character)] if character else None
    return _posted(context, posts.fight_post(context.view, party), format)


@texts.get("/regions/{region}/post")
def write_region_post(
    context: Context, region: Reference, format: PostFormat = Format.TEXT
) -> Post:
    """What the table knows of a region."""
    return _posted(context, posts.region_post(context.view, region, context.base_url), format)


@texts.get("/waiting/post")
def write_waiting_post(
    context: Context, member: Filter = None, format: PostFormat = Format.TEXT
) -> Post:
    """Who owes what."""
    post = posts.waiting_post(context.view, member, context.base_url, context.host.ledger.clock())
    return _posted(context, post, format)


@texts.get("/rolls/{seq}/story/post")
def write_story_post(context: Context, seq: EventNumber, format: PostFormat = Format.TEXT) -> Post:
    """One roll's story, for settling a dispute."""
    return _posted(context, posts.story_post(context.view, seq), format)


class RecapPost(Post):
    next: int | None = Field(description="Pass it as `cursor` for more. Null on the last page.")


@texts.get("/recap/post")
@heavy(LONG_READ)
def write_recap_post(
    context: Context,
    session: SessionFilter = None,
    expedition: Filter = None,
    since: Since = None,
    mine: Mine = False,
    cursor: Cursor = None,
    format: PostFormat = Format.TEXT,
    length: RecapLength = "standard",
    character: Filter = None,
    region: Filter = None,
) -> RecapPost:
    """One page of a recap."""
    page = get_recap(context, session, expedition, since, mine, cursor, length, character, region)
    post = _posted(context, posts.recap_post(page, context.base_url), format)
    return RecapPost(**dict(post), next=page.next)


@texts.get("/events/{seq}/receipt", needs="reader")
def get_receipt(context: Context, seq: EventNumber) -> EventReceipt:
    """The code and the signed link that a post of this event carries."""
    return posts.receipt(context.reader.campaign, seq, context.base_url)


@proofs.get("/events")
def list_events(
    context: Context,
    type: Annotated[
        str | None, Field(max_length=64, description="Such as hold.spent."), BlankIsNone
    ] = None,
    cursor: Cursor = None,
    limit: Limit = 50,
) -> Page[stream.RawEvent]:
    """Events as stored, oldest first. To follow a campaign, pass your last `seq` as `cursor`."""
    return stream.entry_page(context.reader.campaign, context.view, cursor or 0, limit, type)


@proofs.get("/events/{seq}")
def get_event(context: Context, seq: EventNumber) -> stream.RawEvent:
    """One event as stored, with the parts that you may read."""
    return stream.entry(context.reader.campaign, context.view, seq)


@proofs.get("/events/{seq}/inclusion", needs="reader")
def prove_inclusion(context: Context, seq: EventNumber, size: Size = None) -> stream.Inclusion:
    """Proof that the event is among the first `size`."""
    return stream.inclusion(context.reader.campaign, seq, size)


@proofs.get("/checkpoint", needs="reader")
def get_checkpoint(context: Context, size: Size = None) -> stream.SignedHead:
    """The signed root of the tree over the first `size` events."""
    return stream.signed_head(context.reader.campaign, size)


@proofs.get("/consistency", needs="reader")
def prove_consistency(
    context: Context,
    old: Annotated[int, Field(ge=1, le=MAX_SEQ, description="The size that you last saw.")],
    new: Size = None,
) -> stream.Consistency:
    """Proof that history has only grown since a checkpoint that you kept."""
    return stream.consistency(context.reader.campaign, old, new)


@odds.get("/packs")
@heavy(LONG_READ)
def get_packs_in_force(context: Context) -> rules.Packs:
    """The campaign's packs, whole."""
    return rules.Packs(packs=list(context.view.rules.packs))


@odds.add("POST", "/rules/check", needs="reader")
@heavy(CHECK)
def check_pack_for_campaign(context: Context, pack: rules.PackText) -> rules.Checked:
    """Check a pack as it would stand beside the campaign's own. Nothing is stored."""
    return rules.check(pack.toml, context.view.rules.packs)


@odds.get("/odds/{move}")
@heavy(SHORT_READ)
def get_odds(context: Context, move: MoveName, asked: rules.OddsQuestion) -> Odds:
    """Exact odds under the campaign's rules, house moves included."""
    return rules.odds_of(context.view.rules, move, asked)


@odds.get("/odds/{move}/across/{across}")
@heavy(LONG_READ)
def get_odds_across(
    context: Context, move: MoveName, across: StatName, asked: rules.OddsQuestion
) -> list[rules.OddsAt]:
    """The odds at each value of one stat, under the campaign's rules."""
    return rules.odds_across(context.view.rules, move, across, asked)
