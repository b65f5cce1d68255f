"""A campaign connected to the stand-ins through the API, as a GM and two players would do it."""

from ledger.access import Access
from tests.support import discord, discourse
from tests.support.server import bearer
from tests.support.table import ANA, BO, GM

SEATS = {"gm": GM, "ana": ANA, "bo": BO}
NAMES = {"gm": "Old Magpie", "ana": "Heron", "bo": "Bo O’Badger", "stranger": "Stoat"}


class Bridged:
    def __init__(self, table, client, forum=None, chat=None):
        self.table, self.client, self.forum, self.chat = table, client, forum, chat
        access = Access(table.ledger)
        self.tokens = {who: access.issue(table.campaign, "token", m) for who, m in SEATS.items()}
        self.flush = lambda: None  # set where no sender runs by itself

    def api(self, method, path="", who="gm", expect=None, **body):
        response = self.client.request(
            method,
            f"/api/campaigns/{self.table.name}/bridges{path}",
            json=body if method in ("POST", "PUT") else None,
            headers=bearer(self.tokens[who]),
        )
        assert response.status_code == expect if expect else response.is_success, response.text
        return response.json() if response.content else None

    def thread_status(self):
        return self.api("GET")["threads"][0]

    def connect_forum(self, link=SEATS):
        site = {"url": self.forum.url, "api_key": discourse.API_KEY, "secret": discourse.SECRET}
        self.forum_hook = self.api("PUT", "/discourse", **site)["url"]
        self.api("POST", "/threads", platform="discourse", thread=f"{self.forum.url}/t/the-dyke/7")
        self.forum.calls.clear()  # of the first reading
        for who in link:
            self.post(
                who, self.api("POST", "/codes", who, platform="discourse", username=who)["say"]
            )
        return self

    def allow(self, host):
        hosts = {"outgoing_hosts": (*self.host.settings.outgoing_hosts, host)}
        self.host.settings = self.host.settings.model_copy(update=hosts)

    def connect_board(self, board, link=SEATS):
        self.board, self.topic = board, board.new_topic()
        self.allow(board.host)
        name, password = board.bridge
        address = f"{board.url}/viewtopic.php?f=2&t={self.topic}"
        self.api("PUT", "/phpbb", url=address, username=name, password=password)
        self.api("POST", "/threads", platform="phpbb", thread=address)
        for who in link:
            code = self.api("POST", "/codes", who, platform="phpbb", username=NAMES[who])
            self.write(who, code["say"])
        self.poll()
        return self

    def write(self, who, text, topic=None):
        return self.board.post(topic or self.topic, NAMES[who], text)

    def replies(self, topic=None):
        posts = self.board.posts(topic or self.topic)
        return [post.text for post in posts if post.author == self.board.bridge[0]]

    def say(self, who, text):
        """Posts on the board, and gives the bridge's reply, if any."""
        before = len(self.replies())
        self.write(who, text)
        self.poll()
        return "\n".join(self.replies()[before:])

    def story(self):
        """The source of each narration, as last edited."""
        view = self.table.view()
        return [view.words(one.data.text).source for one in view.events("type:story.narrated")]

    def page(self, path, who="gm"):
        cookie = {"Cookie": f"pbp_seat_{self.table.name}={self.tokens[who]}"}
        return (
            self.client.get(f"/c/{self.table.name}{path}", headers=cookie).raise_for_status().text
        )

    def alerts(self):
        return self.api("GET")["alerts"][::-1]

    def deliver(self, post, **how):
        return self.forum.deliver(self.client, self.forum_hook, post, **how)

    def post(self, who, raw, topic=7, **more):
        """The source of the bridge's reply, if it has come."""
        post = self.forum.write(who, raw, topic, **more)
        self.deliver(post).raise_for_status()
        self.flush()
        return self.reply_to(post)

    def reply_to(self, post):
        replies = self.forum.replies(post["topic_id"])
        return "\n".join(
            r["raw"] for r in replies if r["reply_to_post_number"] == post["post_number"]
        )

    def connect_chat(self, webhook=False):
        chat = self.chat
        application = {"application_id": discord.APPLICATION, "public_key": chat.public_key}
        self.chat_hook = self.api("PUT", "/discord", api_url=chat.api_url, **application)["url"]
        self.api("POST", "/discord/commands", bot_token=discord.BOT_TOKEN)
        self.api("POST", "/threads", platform="discord", thread=discord.CHANNEL)
        for who in SEATS:
            self.slash(
                who, "link", code=self.api("POST", "/codes", who, platform="discord")["code"]
            )
        if webhook:
            self.api("POST", "/discord/webhooks", url=chat.webhook_url)
            chat.rejected.clear()  # refusals are how the kind of channel is found out
        return self

    def slash(self, who, name, channel=discord.CHANNEL, **options):
        data = self.chat.command_data(name, {k.rstrip("_"): v for k, v in options.items()})
        return self.chat.interact(self.client, self.chat_hook, who, 2, data, channel)

    def complete(self, who, name, focused, **options):
        data = self.chat.command_data(name, options, focused)
        return self.chat.interact(self.client, self.chat_hook, who, 4, data)

    def press(self, who, message, *values, index=0):
        control = message["components"][0]["components"][index]
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data |= {"values": list(values)} if values else {}
        return self.chat.interact(self.client, self.chat_hook, who, 3, data)
