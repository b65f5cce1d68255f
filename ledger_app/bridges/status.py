"""What is set up and what has failed, with no credential in it; and freeing a stuck thread."""

from typing import Literal

from pydantic import Field

from ledger.errors import NotFound, Refused
from ledger_app.bridges.accounts import is_seated
from ledger_app.bridges.alerts import ForumAlert, alerts_for
from ledger_app.bridges.forms import ThreadRef
from ledger_app.bridges.records import (
    PLATFORM_NAMES,
    SITES,
    Account,
    DiscordApp,
    Failure,
    Outlet,
    Party,
    Platform,
    Polling,
    Records,
    place,
)
from ledger_app.bridges.setup import endpoint_url, gm_records, resumed
from ledger_app.service.operations import Context, OperationGroup
from projections.model import Named, Shown
from projections.names import Names
from projections.view import View

group = OperationGroup("Bridges", "/bridges", needs="member")


class Trouble(Shown):
    at: str
    reason: str
    attempts: int
    stuck: bool = Field(description="Nothing more is sent there until a GM retries or skips.")


class Connection(Shown):
    platform: Platform
    name: str = Field(description="The forum's address, or the application's id.")
    endpoint: str = Field(description="The address that the platform calls. phpBB calls none.")
    username: str | None = Field(None, description="The bridge's user on the forum.")
    registered: str | None = Field(None, description="When the slash commands were registered.")
    failure: Trouble | None = None


class ReadingStatus(Shown):
    every_post: bool = Field(description="Members' posts with no play line enter the story too.")
    last_read: str | None = None
    next_read: str | None = None
    failure: Trouble | None = None


class ThreadStatus(Shown):
    platform: Platform
    thread: str
    party: str = Field(description="Whose thread it is, in words.")
    characters: list[Named]
    sending: Literal["off", "up to date", "behind", "retrying", "stuck"]
    position: int | None = Field(None, description="The last event that it has dealt with.")
    last_sent: str | None = None
    next_try: str | None = None
    failure: Trouble | None = None
    held_since: str | None = Field(None, description="Its last message waits for a moderator.")
    reading: ReadingStatus | None = Field(None, description="Of a forum's topic.")


class LinkedAccount(Shown):
    platform: Platform
    member: Named
    user_id: str


class BridgeStatus(Shown):
    connections: list[Connection]
    threads: list[ThreadStatus]
    accounts: list[LinkedAccount]
    allowed_hosts: list[str] = Field(description="Where this server's owner lets messages go.")
    alerts: list[ForumAlert] = Field(
        default_factory=list, description="For a GM: results and posts that were changed or went."
    )


@group.get("")
def get_bridges(context: Context) -> BridgeStatus:
    """What is set up, without its credentials. A GM also sees failures and everyone's links."""
    host, actor, view = context.host, context.reader.actor, context.reader.view()
    records, names = Records(host.ledger.store, view.campaign), Names(view)
    outlets = records.all(Outlet)
    return BridgeStatus(
        connections=_connections(context, records, view),
        threads=[
            _thread(view, platform, key, party, outlets.get(key))
            for platform in PLATFORM_NAMES
            for key, party in records.all(Party, platform).items()
        ],
        accounts=[
            LinkedAccount(
                platform=platform, member=names.member(one.member), user_id=key.partition(":")[2]
            )
            for platform in PLATFORM_NAMES
            for key, one in records.all(Account, platform).items()
            if is_seated(view.state, one) and (view.is_gm or one.member == actor)
        ],
        allowed_hosts=list(host.settings.outgoing_hosts) if view.is_gm else [],
        alerts=alerts_for(view, records),
    )


@group.add("POST", "/retry", 204)
def retry_message(context: Context, form: ThreadRef) -> None:
    """For a GM. Try again the message, or the reading, that failed in a thread."""
    _free(context, form, skip=False)


@group.add("POST", "/skip", 204)
def skip_message(context: Context, form: ThreadRef) -> None:
    """For a GM. Give up the message that failed in a thread, and go on with the next."""
    _free(context, form, skip=True)


def _free(context: Context, form: ThreadRef, skip: bool) -> None:
    def freed(outlet: Outlet) -> Outlet:
        if outlet.failure is None and (skip or outlet.polling.failure is None):
            raise Refused("No message has failed in that thread.")
        return resumed(outlet).but(skip=skip)

    if not gm_records(context).change(Outlet, place(form.platform, form.thread), freed):
        raise NotFound("This campaign sends nothing to that thread.")


def _trouble(view: View, failure: Failure | None) -> Trouble | None:
    return Trouble.model_validate(failure.model_dump()) if failure and view.is_gm else None


def _connections(context: Context, records: Records, view: View) -> list[Connection]:
    found = []
    for platform in PLATFORM_NAMES:
        if site := records.site(platform):
            calls = endpoint_url(context, platform) if platform == "discourse" else ""
            found.append(
                Connection(platform=platform, name=site.url, endpoint=calls, username=site.username)
            )
    if application := records.get(DiscordApp):
        found.append(
            Connection(
                platform="discord",
                name=application.id,
                endpoint=endpoint_url(context, "discord"),
                registered=application.registered,
                failure=_trouble(view, application.failure),
            )
        )
    return found


def _thread(
    view: View, platform: Platform, key: str, party: Party, outlet: Outlet | None
) -> ThreadStatus:
    characters = [Names(view).character(one) for one in party.members(view.state)]
    shown = ThreadStatus(
        platform=platform,
        thread=key.partition(":")[2],
        party=_in_words(view, party, characters),
        characters=characters,
        sending="off",
    )
    if outlet is None:
        return shown
    failure = outlet.failure
    sending = "behind" if outlet.notes or outlet.position < view.seq else "up to date"
    return shown.model_copy(
        update={
            "sending": ("stuck" if failure.stuck else "retrying") if failure else sending,
            "position": outlet.position,
            "last_sent": outlet.last_sent,
            "next_try": outlet.not_before if failure and not failure.stuck else None,
            "failure": _trouble(view, failure),
            "held_since": outlet.held_at,
            "reading": _reading(view, outlet.polling) if platform in SITES else None,
        }
    )


def _reading(view: View, polling: Polling) -> ReadingStatus:
    return ReadingStatus(
        every_post=polling.every_post,
        last_read=polling.read_at,
        next_read=polling.next_at or None,
        failure=_trouble(view, polling.failure),
    )


def _in_words(view: View, party: Party, characters: list[Named]) -> str:
    if party.expedition:
        out = view.state.expeditions.get(party.expedition)
        name = (view.text(out.name) if out else None) or f"expedition {party.expedition[1:]}"
        return name if out else f"{name} (over)"
    if party.session:
        over = "" if party.session in view.state.sessions else " (over)"
        return f"session {party.session}{over}"
    return "everyone" if party.is_everyone else ", ".join(one.name for one in characters)
