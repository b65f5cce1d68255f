"""How one piece of a message is handed to each platform."""

from dataclasses import dataclass
from typing import Any, ClassVar

import httpx
from pydantic import BaseModel, ValidationError

from ledger_app.bridges.outbound import PlatformReply, Undelivered, call
from ledger_app.bridges.records import DiscordApp, Records, Site, Webhook
from ledger_app.formats.markup import Format
from ledger_app.service.host import Host

# What an English-language Discourse says of a post that it already has.
_ALREADY_POSTED = "too similar to what you recently posted"
DISCORD_PROMPT = "Use /play with a line such as"


class _Topic(BaseModel):
    class Stream(BaseModel):
        class Posted(BaseModel):
            raw: str = ""

        posts: list[Posted]

    post_stream: Stream


@dataclass(frozen=True, slots=True)
class Topic:
    format: ClassVar[Format] = Format.DISCOURSE
    prompt: ClassVar[str] = "Mention me, and write a line such as"
    hosts: tuple[str, ...]
    site: Site
    topic: int

    def send(self, text: str, reply_to: int | None, pings: tuple[str, ...]) -> float:
        """Returns the seconds to wait before the next piece."""
        body = {"raw": text, "topic_id": self.topic}
        body |= {"reply_to_post_number": reply_to} if reply_to else {}
        try:
            return self._call("POST", "/posts.json", body).wait
        except Undelivered as error:
            if _ALREADY_POSTED in str(error):  # an earlier try arrived, and its answer was lost
                return 0
            raise

    def has(self, text: str) -> bool:
        """Whether this is among the bridge's latest posts in the topic."""
        query = httpx.QueryParams(username_filters=self.site.username, include_raw="true")
        try:
            said = self._call("GET", f"/t/{self.topic}/last.json?{query}").body
            posts = _Topic.model_validate(said).post_stream.posts
        except Undelivered as error:
            if error.lasting:  # a key that may post need not be one that may read
                return False
            raise
        except ValidationError:
            return False
        return any(post.raw.split() == text.split() for post in posts)

    def _call(self, method: str, path: str, body: object = None) -> PlatformReply:
        site = self.site
        headers = {"Api-Key": site.api_key, "Api-Username": site.username}
        return call(self.hosts, method, site.url + path, body, headers, site.api_key)


@dataclass(frozen=True, slots=True)
class WebhookChannel:
    format: ClassVar[Format] = Format.DISCORD
    hosts: tuple[str, ...]
    webhook: Webhook
    prompt: str = ""  # none where the campaign has no slash commands to play with

    def send(self, text: str, reply_to: int | None, pings: tuple[str, ...]) -> float:
        # Without `wait`, Discord reports no error for a message that it loses.
        url = httpx.URL(self.webhook.url).copy_set_param("wait", "true")
        token = url.path.rstrip("/").rpartition("/")[2]
        return call(self.hosts, "POST", str(url), discord_message(text, pings), secret=token).wait

    def has(self, text: str) -> bool:
        """A webhook can't read its channel, and Discord takes a nonce only from a bot."""
        return False


Channel = Topic | WebhookChannel


def discord_message(text: str, pings: tuple[str, ...] = ()) -> dict[str, Any]:
    """It notifies the users in `pings`, and nobody that the text may name."""
    if not pings:
        return {"content": text, "allowed_mentions": {"parse": []}}
    mentions = " ".join(f"<@{user}>" for user in pings)
    return {"content": f"{mentions}\n{text}", "allowed_mentions": {"parse": [], "users": pings}}


def channel_of(host: Host, records: Records, key: str) -> Channel | None:
    (platform, _, thread), hosts = key.partition(":"), host.settings.outgoing_hosts
    if platform == "discourse":
        site = records.get(Site)
        return Topic(hosts, site, int(thread)) if site else None
    webhook = records.get(Webhook, thread)
    prompt = DISCORD_PROMPT if records.get(DiscordApp) else ""
    return WebhookChannel(hosts, webhook, prompt) if webhook else None
