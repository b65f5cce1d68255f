"""How one piece of a message is handed to each platform."""

from dataclasses import dataclass
from typing import Any, ClassVar

import httpx

from ledger_app.bridges.outgoing import Undelivered, call
from ledger_app.bridges.records import Records, Site, Webhook
from ledger_app.markup import Format
from ledger_app.server.host import Host

# What an English-language Discourse says of a post that it already has.
_ALREADY_POSTED = "too similar to what you recently posted"


@dataclass(frozen=True, slots=True)
class Topic:
    format: ClassVar[Format] = Format.DISCOURSE
    hosts: tuple[str, ...]
    site: Site
    topic: int

    def send(self, text: str, reply_to: int | None, pings: tuple[str, ...]) -> float:
        """Returns the seconds to wait before the next piece."""
        site = self.site
        body = {"raw": text, "topic_id": self.topic}
        body |= {"reply_to_post_number": reply_to} if reply_to else {}
        headers = {"Api-Key": site.api_key, "Api-Username": site.username}
        try:
            return call(
                self.hosts, "POST", f"{site.url}/posts.json", body, headers, site.api_key
            ).wait
        except Undelivered as error:
            if _ALREADY_POSTED in str(error):  # an earlier try arrived, and its answer was lost
                return 0
            raise


@dataclass(frozen=True, slots=True)
class WebhookChannel:
    format: ClassVar[Format] = Format.DISCORD
    hosts: tuple[str, ...]
    webhook: Webhook

    def send(self, text: str, reply_to: int | None, pings: tuple[str, ...]) -> float:
        # Without `wait`, Discord reports no error for a message that it loses.
        url = httpx.URL(self.webhook.url).copy_set_param("wait", "true")
        token = url.path.rstrip("/").rpartition("/")[2]
        return call(self.hosts, "POST", str(url), discord_message(text, pings), secret=token).wait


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
    return WebhookChannel(hosts, webhook) if webhook else None
