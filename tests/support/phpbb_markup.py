"""The stand-in board's pages: the structure of phpBB's default style, and nothing else of it."""

from datetime import UTC, datetime
from html import escape

import bbcode


def _quote(_, inner, options, *__):
    name = options.get("quote")
    post = options.get("post_id")
    link = (
        f' <a href="./viewtopic.php?p={post}#p{post}" data-post-id="{post}">↑</a>' if post else ""
    )
    cite = f"<cite>{escape(name)} wrote:{link}</cite>" if name else ""
    return f"<blockquote><div>{cite}{inner}</div></blockquote>"


def _link(_, inner, options, *__):
    return f'<a class="postlink" href="{escape(options.get("url", "")) or inner}">{inner}</a>'


def _list(_, inner, options, *__):
    tag = "ol" if "list" in options else "ul"
    return f"<{tag}>{inner}</{tag}>"


def _styled(style):
    def span(tag, inner, options, *_):
        return f'<span style="{style.format(escape(options.get(tag, "")))}">{inner}</span>'

    return span


_TAGS = bbcode.Parser("<br>\n", install_defaults=False, replace_links=False, replace_cosmetic=False)
_TAGS.add_simple_formatter("b", '<strong class="text-strong">%(value)s</strong>')
_TAGS.add_simple_formatter("i", '<em class="text-italics">%(value)s</em>')
_TAGS.add_simple_formatter("img", '<img class="postimage" src="%(value)s">', render_embedded=False)
_TAGS.add_simple_formatter("*", "<li>%(value)s</li>", same_tag_closes=True, strip=True)
_TAGS.add_simple_formatter(
    "code",
    '<div class="codebox"><p>Code</p><pre><code>%(value)s</code></pre></div>',
    render_embedded=False,
    transform_newlines=False,
    swallow_trailing_newline=True,
)
_TAGS.add_formatter("u", _styled("text-decoration:underline"))
_TAGS.add_formatter("color", _styled("color:{}"))
_TAGS.add_formatter("size", _styled("font-size:{}%"))
_TAGS.add_formatter("url", _link)
_TAGS.add_formatter("list", _list, transform_newlines=False, swallow_trailing_newline=True)
_TAGS.add_formatter("quote", _quote, strip=True, swallow_trailing_newline=True)


def content(text):
    return f'<div class="content">{_TAGS.format(text)}</div>'


def document(body, head=""):
    return (
        f'<!DOCTYPE html><html><head><meta charset="utf-8"><title>Stand-in</title>{head}</head>'
        f'<body id="phpbb">{body}</body></html>'
    )


def notice(words, head=""):
    return document(f'<div id="message"><h2>Notice</h2><p>{words}</p></div>', head)


def hidden(fields):
    return "".join(f'<input type="hidden" name="{k}" value="{v}">' for k, v in fields.items())


def sign_in(token, error="", captcha=False):
    error = error and f'<div class="error">{error}</div>'
    return document(
        f'<form id="login"><fieldset class="fields{1 + captcha}">{error}{hidden(token)}'
        '<input type="text" name="username"><input type="password" name="password">'
        "</fieldset></form>"
    )


def editor(fields, error="", preview=""):
    error = error and f'<p class="error">{error}</p>'
    shown = f'<div class="post" id="preview"><div class="postbody">{content(preview)}</div></div>'
    return document(
        f'<form id="postform">{shown if preview else ""}{error}{hidden(fields)}'
        '<input type="text" name="subject" value="Re: Play"><textarea name="message"></textarea>'
        '<input type="checkbox" name="attach_sig" checked></form>'
    )


def topic_page(url, topic, posts, number, pages, size):
    def link(page, attributes=""):
        start = f"&amp;start={(page - 1) * size}" if page > 1 else ""
        return f'<a href="./viewtopic.php?t={topic}{start}" {attributes}>'

    items = [
        f'<li class="active">{page}</li>' if page == number else f"<li>{link(page)}{page}</a></li>"
        for page in range(1, pages + 1)
    ]
    if number < pages:
        items.append(f'<li class="next">{link(number + 1, "rel=next")}On</a></li>')
    bar = f"<ul>{''.join(items)}</ul>" if pages > 1 else ""
    return document(
        f'<h2 class="topic-title">{link(number)}Play</a></h2><div class="pagination">{bar}</div>'
        + "".join(map(_post, posts)),
        f'<link rel="canonical" href="{url}/viewtopic.php?t={topic}">',
    )


def _post(post):
    at = datetime.fromtimestamp(int(post.at), UTC).isoformat()
    profile = f"./memberlist.php?mode=viewprofile&amp;u={post.user.id}"
    flag = f'<p class="post-notice {post.state}">Not shown to all</p>' if post.state else ""
    return (
        f'<div id="p{post.id}" class="post"><div class="postbody"><p class="author"><strong>'
        f'<a class="username" href="{profile}">{escape(post.user.name)}</a></strong> » '
        f'<time datetime="{at}">{at}</time></p>{flag}{content(post.text)}</div></div>'
    )
