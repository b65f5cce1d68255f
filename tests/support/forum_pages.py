"""Pages of a made-up topic, model-written from the structure of each platform's own."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from html import escape

BOARD = "https://board.example/forum"
SITE = "https://talk.example"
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


def phpbb(*posts, board=BOARD, topic=2):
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
        f'<link rel="canonical" href="{board}/viewtopic.php?t={topic}"></head>'
        f'<body id="phpbb"><h2 class="topic-title">The Dyke</h2>{boxes}</body></html>'
    )


def _page(address, title, body):
    return (
        f'<!DOCTYPE html><html><head><link rel="canonical" href="{address}"></head><body>'
        f"{title}{body}</body></html>"
    )


def xenforo(*posts):
    boxes = "".join(
        f"""<article class="message message--post" data-author="{escape(post.author)}"
          data-content="post-{post.id}"><header class="message-attribution">
        <time class="u-dt" datetime="{post.at:%Y-%m-%dT%H:%M:%S%z}">then</time></header>{post.extra}
        <article class="message-body"><div class="bbWrapper">{post.body}</div></article>
        <aside class="message-signature"><div class="bbWrapper">A boat.</div></aside></article>"""
        for post in posts
    )
    title = '<h1 class="p-title-value"><span class="label">IC</span> The Dyke</h1>'
    return _page(f"{SITE}/threads/the-dyke.12/page-2", title, boxes)


_TITLE = '<div id="topic-title"><h1><a href="/t/the-dyke/12">The Dyke</a></h1></div>'


def discourse(*posts):
    """As a browser saves it. A post's `extra` is the class of its frame."""
    boxes = "".join(
        f"""<div class="topic-post {post.extra}"><article id="post_{post.id}">
        <div class="topic-meta-data"><div class="names"><span class="full-name">
        <a data-user-card="{post.author}">A Full Name</a></span></div><a class="post-date">
        <span data-time="{post.at.timestamp():.0f}123">2d</span></a></div>
        <div class="cooked">{post.body}</div><section class="embedded-posts">
        <article id="post_99"><div class="cooked">A reply.</div></article></section>
        </article></div>"""
        for post in posts
    )
    return _page(f"{SITE}/t/the-dyke/12?page=2", _TITLE, boxes)


def crawled(*posts):
    boxes = "".join(
        f"""<div id="post_{post.id}" class="topic-body crawler-post"><div class="crawler-post-meta">
        <span class="creator"><span itemprop="name">{post.author}</span></span>
        <time datetime="{post.at:%Y-%m-%dT%H:%M:%SZ}">then</time></div>
        <div class="post">{post.body}</div></div>"""
        for post in posts
    )
    return _page(f"{SITE}/t/the-dyke/12", _TITLE, boxes)


def raw(*posts):
    return "".join(
        f"{post.author} | {post.at:%Y-%m-%d %H:%M:%S} UTC | #{post.id}\n\n{post.body}\n\n"
        f"{'-' * 25}\n\n"
        for post in posts
    )
