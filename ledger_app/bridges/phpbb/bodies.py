"""What in a post's body is its writer's own."""

from dataclasses import replace

from ledger_app.formats.forums.bbcode import body_of
from ledger_app.formats.forums.elements import Element, find, find_all, inner_html, tree_of
from ledger_app.formats.forums.posts import ForumPost


def own_part(post: ForumPost) -> ForumPost:
    """Less its quotes of other posts, which phpBB's Quote button links to them.

    A quote that was typed is how a letter, a foe's speech or a pasted roll is set out.
    A result in one that names nobody is the writer's own paste, and is watched.
    """
    if "<blockquote" not in post.html:
        return post
    body = find(tree_of(f"<div>{post.html}"), "div")
    if body is None:
        return post
    for quote in find_all(body, "blockquote"):
        if _is_of_a_post(quote):
            quote.clear(keep_tail=True)
            quote.tag = "div"
    text = body_of(body, post.address)
    for quote in find_all(body, "blockquote"):
        if not quote.xpath("./div/cite"):
            quote.tag = "div"
    return replace(post, text=text, html=inner_html(body))


def _is_of_a_post(quote: Element) -> bool:
    links = "./div/cite/a[@data-post-id or contains(@href, 'mode=viewprofile')]"
    return bool(quote.xpath(links))
