"""Pages of a made-up topic, model-written from the structure of each platform's own."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from html import escape

BOARD = "https://board.example/forum"
START = datetime(2025, 3, 2, 18, tzinfo=UTC)


@dataclass
class Posted:
    id: int
    author: str
    body: str  # as HTML
    extra: str = ""  # stands above the body

    @property
    def at(self):
        return START + timedelta(hours=2 * self.id)


def phpbb(*posts, board=BOARD):
    boxes = "".join(
        f"""<div id="p{post.id}" class="post has-profile"><div class="postbody">
        <p class="author"><span>by <strong><a class="username"
          href="./memberlist.php?mode=viewprofile&amp;u=7">{escape(post.author)}</a></strong> »
        </span><time datetime="{post.at.isoformat()}">then</time></p>{post.extra}
        <div class="content">{post.body}</div>
        <div class="notice">Last edited by someone.</div>
        <div class="signature">My other character is a boat.</div></div></div>\n"""
        for post in posts
    )
    return (
        '<!DOCTYPE html><html><head><meta charset="utf-8"><title>The Dyke</title>'
        f'<link rel="canonical" href="{board}/viewtopic.php?t=2"></head>'
        f'<body id="phpbb">{boxes}</body></html>'
    )
