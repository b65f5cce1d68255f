"""What the bridges keep beside the stream. None of it is an event, or holds anyone's words."""

from collections.abc import Callable
from typing import ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from ledger.core.state import State
from ledger.persistence.errors import Conflict, Unavailable
from ledger.persistence.rows import Record
from ledger.persistence.store import Store

Platform = Literal["discourse", "discord", "phpbb"]
PLATFORM_NAMES: dict[Platform, str] = {
    "phpbb": "phpBB",
    "discourse": "Discourse",
    "discord": "Discord",
}
_TRIES = 50


class BridgeRecord(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)
    KIND: ClassVar[str]

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Failure(BridgeRecord):
    at: str
    reason: str
    attempts: int = 1
    stuck: bool = False  # trying again can't help, so it waits for the GM
    paused: bool = False  # the platform asked for the wait, so not even the GM cuts it short


class ForumSite(BridgeRecord):
    """A forum, and the bridge's account there."""

    url: str
    username: str


class Site(ForumSite):
    KIND = "discourse-site"
    api_key: str = Field(repr=False)
    secret: str = Field(repr=False)


class BoardSite(ForumSite):
    KIND = "phpbb-site"
    password: str = Field(repr=False)


SITES: dict[str, type[ForumSite]] = {"phpbb": BoardSite, "discourse": Site}


class DiscordApp(BridgeRecord):
    KIND = "discord-application"
    id: str
    public_key: str
    api_url: str
    registered: str | None = None
    failure: Failure | None = None


class Webhook(BridgeRecord):
    """Kept under the id of the channel or thread that it posts in."""

    KIND = "discord-webhook"
    url: str = Field(repr=False)
    remind: bool = True


class Party(BridgeRecord):
    """Whose thread it is; with nothing named, everyone's. Kept under `place`."""

    KIND = "bridge-thread"
    expedition: str | None = None
    session: int | None = None
    characters: tuple[str, ...] = ()

    def members(self, state: State) -> tuple[str, ...]:
        """Its characters now: none, once its expedition or session is over."""
        if self.expedition:
            expedition = state.expeditions.get(self.expedition)
            return expedition.party if expedition else ()
        if self.session:
            session = state.sessions.get(self.session)
            return tuple(c for c in state.characters if session and state.session_of(c) == session)
        return self.characters or tuple(state.characters)

    @property
    def is_everyone(self) -> bool:
        return not (self.expedition or self.session or self.characters)


class Account(BridgeRecord):
    """Kept under `place` of the platform's id for the user, which outlasts a change of name."""

    KIND = "bridge-account"
    member: str
    seq: int  # a link from before the member last left is dead


class Code(BridgeRecord):
    """Kept under `place` of the member, so that a new code ends the one before."""

    KIND = "bridge-code"
    digest: str
    expires: str
    seq: int


class AskedToShow(BridgeRecord):
    """Something to show that writes no event."""

    what: Literal["help", "sheet", "waiting", "recap", "linked", "npc", "fight", "edited"]
    # The id of a character, a foe or a member; a session's number; or a party's ids, with spaces.
    subject: str | None = None


class Note(BridgeRecord):
    """What the stream can't say of a post or a slash command: how it is to be answered."""

    id: int
    at: str
    pending: bool = True  # it is being carried out, and the position waits for it
    reply_to: int | None = None
    address: str = ""  # of the post, on a forum whose replies don't show what they answer
    member: str | None = None  # whose post that is
    span: tuple[int, int] | None = None  # the first and last event that it wrote
    answered: bool = False  # the thread has seen those events already
    asks: tuple[AskedToShow, ...] = ()
    refused_by: str | None = None  # the worker that remembers why; reasons quote people's words


class Polling(BridgeRecord):
    """How far a forum's topic has been read."""

    every_post: bool = False  # posts with no play line enter the story too
    since: int | None = None  # posts up to this one were there before, and are only watched
    newest: int = 0
    read_at: str | None = None
    lively_at: str = ""  # when there was last a new post
    next_at: str = ""
    failure: Failure | None = None
    # Older pages are read again one at a time, from the end to the start.
    review_at: str = ""
    review_page: int = 0
    review_before: int = 0  # the first post of the page after that one


class Outlet(BridgeRecord):
    """A thread that messages go to, and how far it has got. Kept under `place`."""

    KIND = "bridge-outlet"
    position: int  # every event up to this one is dealt with
    notes: tuple[Note, ...] = ()
    seen: tuple[int, ...] = ()  # the latest posts that were carried out
    seen_before: int = 0  # and all posts up to this one
    sending: str | None = None  # the message that is under way
    pieces_sent: int = 0
    skip: bool = False
    unsent: bool = False  # the piece that is under way is known not to have arrived
    held_at: str | None = None  # when a message went to the moderators' queue
    unqueued: bool = False  # the last one did not, so one that can't be seen never arrived
    holder: str | None = None
    held_until: str = ""
    not_before: str = ""
    failure: Failure | None = None
    last_sent: str | None = None
    remind_at: str = ""
    reminded: tuple[str, ...] = ()
    polling: Polling = Polling()


class PostedResult(BridgeRecord):
    """What a result line said, without its names."""

    roll: int
    said: str
    receipt: int | None = None
    truth: str = ""  # what the ledger has instead, if the line is not true


class KeptWords(BridgeRecord):
    """Where some words of a post are in the stream."""

    event: int
    worded: int  # the event with the forum's last wording: that one, or an edit


class HeardPost(BridgeRecord):
    """A forum's post that has been dealt with. Kept under `post_place`."""

    KIND = "forum-post"
    address: str
    member: str | None = None
    body: int = 0  # a checksum of the post as it was last dealt with
    story: tuple[KeptWords, ...] = ()  # more than one where the post is very long
    parts: int = 0  # how many its words have filled
    prose: tuple[KeptWords | None, ...] = ()  # of each play line
    lines: int = 0  # a checksum of the play lines without their prose
    answered: int = 0  # how many of them were carried out
    rolls: tuple[int, ...] = ()
    results: tuple[PostedResult, ...] = ()
    watched_only: bool = False  # it is the bridge's own, or was there before the topic was mapped
    gone: bool = False

    @property
    def events(self) -> tuple[int, ...]:
        """Its rolls, and the events that hold its words."""
        words = (one.event for one in (*self.story, *self.prose) if one)
        return tuple(sorted({*words, *self.rolls}))

    @property
    def matters(self) -> bool:
        """Whether the GM should hear if it goes."""
        return not self.gone and bool(self.results or self.events)


Fate = Literal["false", "changed", "hidden", "removed", "deleted", "unread"]


class Alert(BridgeRecord):
    """What became of a post, or of a result in it. Kept under `post_place`, roll and time."""

    KIND = "forum-alert"
    at: str
    what: Fate
    address: str
    member: str | None = None
    roll: int | None = None
    before: str = ""
    now: str = ""
    truth: str = ""
    events: tuple[int, ...] = ()  # what a post that is gone had brought into the stream


K = TypeVar("K", bound=BridgeRecord)
ONLY = "only"  # the key of a record that a campaign has one of


def place(platform: str, key: object) -> str:
    return f"{platform}:{key}"


def post_place(thread: str, post: int) -> str:
    """These sort as the posts do."""
    return f"{thread}:{post:019}"


class Records:
    """One campaign's."""

    def __init__(self, store: Store, campaign: str) -> None:
        self._store, self._campaign = store, campaign

    def get(self, kind: type[K], key: str = ONLY) -> K | None:
        record = self._store.record(self._campaign, kind.KIND, key)
        return kind.model_validate(record.value) if record else None

    def all(self, kind: type[K], platform: Platform | None = None) -> dict[str, K]:
        return {
            record.key: kind.model_validate(record.value)
            for record in self._store.records(self._campaign, kind.KIND)
            if platform is None or record.key.startswith(place(platform, ""))
        }

    def of_posts(
        self, kind: type[K], thread: str, first: int = 0, last: int | None = None
    ) -> dict[str, K]:
        """Those of a thread's posts from `first` to `last`."""
        keys = post_place(thread, first), post_place(thread, last or 2**63) + "~"
        found = self._store.records(self._campaign, kind.KIND, keys)
        return {record.key: kind.model_validate(record.value) for record in found}

    def site(self, platform: str) -> ForumSite | None:
        return self.get(SITES[platform]) if platform in SITES else None

    def put(self, value: K, key: str = ONLY) -> None:
        self._swap(type(value), key, lambda _: value)

    def add(self, value: K, key: str) -> None:
        """Leaves alone any that is there."""
        self._swap(type(value), key, lambda old: None if old else value)

    def change(self, kind: type[K], key: str, how: Callable[[K], K | None]) -> K | None:
        """What was written; None if there is no such record, or `how` declined with None."""
        return self._swap(kind, key, lambda old: None if old is None else how(old))

    def delete(self, kind: type[BridgeRecord], key: str = ONLY) -> bool:
        """True for only one of several who try at once."""
        return self._store.delete_record(self._campaign, kind.KIND, key)

    def _swap(self, kind: type[K], key: str, how: Callable[[K | None], K | None]) -> K | None:
        for _ in range(_TRIES):
            old = self._store.record(self._campaign, kind.KIND, key)
            new = how(kind.model_validate(old.value) if old else None)
            if new is None:
                return None
            value = new.model_dump(mode="json", exclude_defaults=True)
            try:
                self._store.put_record(
                    Record(self._campaign, kind.KIND, key, value, old.version if old else 0)
                )
            except Conflict:
                continue
            return new
        raise Unavailable("The bridge is very busy. Try again.")
