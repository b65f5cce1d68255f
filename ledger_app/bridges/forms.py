"""What a GM or a member fills in. People paste these, so addresses do as well as ids."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from ledger.core.fields import Frozen, Ref, Refs, Seq
from ledger_app.bridges.records import Platform

DISCORD_API = "https://discord.com/api/v10"
_THREAD_ADDRESS = re.compile(
    r"viewtopic\.php\?(?:[^#]*[&;])?t=([0-9]+)"
    r"|/t/(?:(?![0-9]+(?:/|$))[^/]+/)?([0-9]+)|/channels/[0-9]+/([0-9]+)"
)


def _trimmed(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


def _username(value: object) -> object:
    return value.strip().removeprefix("@") if isinstance(value, str) else value


def _thread(value: object) -> object:
    text = str(value).strip()[:2000]
    if found := _THREAD_ADDRESS.search(text):
        return found[found.lastindex or 0]
    if "viewtopic.php" in text:
        raise ValueError("is a post's address. Copy the link of the topic's title, which has t=")
    return text


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


_TRIM = BeforeValidator(_trimmed)
Address = Annotated[str, StringConstraints(min_length=1, max_length=500), _TRIM]
Credential = Annotated[str, StringConstraints(pattern=r"^[!-~]{12,200}$"), _TRIM]
Username = Annotated[str, StringConstraints(pattern=r"^[\w.-]{1,60}$"), BeforeValidator(_username)]
# phpBB allows spaces and punctuation.
ForumName = Annotated[
    str, StringConstraints(pattern=r"^[^\x00-\x1f]{1,180}$"), BeforeValidator(_username)
]
TypedPlatform = Annotated[Platform, BeforeValidator(_lower)]
Snowflake = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,20}$"), _TRIM]
Thread = Annotated[str, StringConstraints(pattern=r"^[1-9][0-9]{0,19}$"), BeforeValidator(_thread)]


class DiscourseSite(Frozen):
    """Connect the campaign to a Discourse forum, or change its credentials."""

    url: Address = Field(description="The forum's address, such as https://forum.example.org.")
    api_key: Credential = Field(repr=False, description="An API key for the bridge's own user.")
    username: Annotated[Username, Field(pattern=r"^[A-Za-z0-9_.-]+$")] = Field(
        "ledger", description="The bridge's user on the forum, whom players mention."
    )
    secret: Credential | None = Field(
        None, repr=False, description="The webhook's secret. Left out, it is kept, or one is made."
    )


class PhpbbSite(Frozen):
    """Connect the campaign to a phpBB board, or change its password."""

    url: Address = Field(description="The board's address, or that of any of its pages.")
    username: ForumName = Field(description="An ordinary account that only the bridge uses.")
    password: Annotated[str, StringConstraints(min_length=1, max_length=255), _TRIM] = Field(
        repr=False, description="That account's password."
    )


class DiscordApplication(Frozen):
    """Connect the campaign to a Discord application, for slash commands."""

    application_id: Snowflake = Field(description="From the application's General Information.")
    public_key: Annotated[str, StringConstraints(pattern=r"^[0-9a-fA-F]{64}$"), _TRIM] = Field(
        description="From the same page."
    )
    api_url: Address = Field(DISCORD_API, description="Change it only for a proxy or a test.")


class DiscordCommands(Frozen):
    """Register the slash commands with Discord."""

    bot_token: Credential = Field(repr=False, description="Used this once, and not kept.")
    guild: Snowflake | None = Field(None, description="One Discord server's id. Left out, all.")


class DiscordWebhook(Frozen):
    """Announce rolls and recaps in a Discord channel."""

    url: Address = Field(repr=False, description="From the channel's “Copy Webhook URL”.")
    thread: Thread | None = Field(None, description="A thread or forum post in that channel.")
    remind: bool = Field(True, description="Remind those who keep the table waiting.")


class ThreadRef(Frozen):
    """A topic or a channel of this campaign."""

    platform: TypedPlatform
    thread: Thread = Field(description="The topic's or the channel's id, or its address.")


class ThreadMap(ThreadRef):
    """Play in a topic or a channel. With no party named, it is for every character."""

    expedition: Ref | None = Field(None, description="Whoever is on this expedition.")
    session: Seq | None = Field(None, description="Whoever is in this open session.")
    characters: Refs = ()
    every_post: bool | None = Field(
        None,
        description="Keep members' posts that have no play line too. At first, only phpBB does.",
    )


class AlertRef(Frozen):
    """Take an alert off the desk."""

    alert: Annotated[str, StringConstraints(pattern=r"^[a-z0-9:]{1,120}$"), _TRIM] = Field(
        description="Its id, or “all”."
    )


class AccountRef(Frozen):
    """A member's account on a platform."""

    platform: TypedPlatform
    member: Ref | None = Field(None, description="Yourself, unless you are a GM and name another.")


class CodeRequest(AccountRef):
    """Get a one-time code that links an account to a seat."""

    username: ForumName | None = Field(
        None, description="For a forum: your name there. The code works for no other account."
    )
