"""The operation that reads saved pages, and adds those of their posts that are new."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import inf

from ledger.core.fields import MAX_NAME, MAX_POST, tidy_text
from ledger.domain.story.imports import MAX_POSTS, ImportPosts, OldPost, PostImported
from ledger.errors import Unusable
from ledger_app.formats.forums.posts import ForumPost, SavedTopic
from ledger_app.formats.markup import plain
from ledger_app.service.imports.authors import match_authors, writers_of
from ledger_app.service.imports.forms import (
    Reason,
    ThreadImport,
    ThreadToImport,
    ThreadTopic,
    check_size,
)
from ledger_app.service.imports.known import KnownPosts
from ledger_app.service.operations import Context, OperationGroup
from ledger_app.service.weights import IMPORT, heavy
from moves import room

_LONGEST_ADDRESS = 2000
_GUEST = " (guest)"
_Place = tuple[str, int]  # a topic, and a number in it

group = OperationGroup("Moving in", needs="member")


@group.add("POST", "/thread/import")
@heavy(IMPORT)
def import_thread(context: Context, wish: ThreadToImport) -> ThreadImport:
    """For GMs: add the posts of saved phpBB, XenForo or Discourse pages to the story.

    All are added, or none. A post that the campaign has, or has had, is skipped.
    """
    context.reader.require_gm("import a thread")
    view, files = context.view, list(_read(wish))
    earlier = view.of_type(PostImported)
    known = KnownPosts(context.reader.campaign, view, earlier)
    found: dict[_Place, ForumPost] = {}
    reasons: dict[_Place, Reason | None] = {}
    titles: dict[str, str] = {}
    # Files that name their topic go first, since they also have their posts' addresses.
    for file in sorted(files, key=lambda one: not one.address):
        topics = known.topics_of(file)
        titles[topics[0]] = titles.get(topics[0]) or plain(file.title)[:MAX_NAME]
        for post in file.posts:
            if same := next(filter(None, (found.get((one, post.id)) for one in topics)), None):
                _check_is_one_post(same, post)
            else:
                found[topics[0], post.id] = post
                reasons[topics[0], post.id] = _why_not(known, topics, post)
                known.note(topics[0], post)
    found = _with_guests_apart(found)
    counts = Counter(post.author for post in found.values())
    authors, notes = match_authors(view, wish, counts, earlier)
    writers = writers_of(view, authors, context.reader.actor)
    skipped, new = Counter[Reason](), []
    for topic, post in _in_order(found):
        author, reason = authors[post.author], reasons[topic, post.id]
        if reason or author.left_out:
            skipped[reason or "left_out"] += 1
            continue
        new.append(
            OldPost(
                text=post.text,
                markup=post.markup,
                author=post.author,
                link=post.address,
                title=titles.pop(topic, ""),
                topic=topic,
                number=post.id,
                posted=post.at,
                character=author.character and author.character.id,
                gm=author.gm,
                writer=writers[post.author],
            )
        )
    if undated := sum(one.posted is None for one in new):
        notes.append(f"No date could be read for {undated:,} of them. They keep their order.")
    if new and not wish.dry_run:
        context.host.execute(context.reader, ImportPosts(posts=tuple(new)))
    return ThreadImport(
        imported=len(new),
        skipped=skipped.total(),
        skipped_as=skipped,
        topics=list(_topics(new)),
        authors=list(authors.values()),
        dry_run=wish.dry_run,
        notes=notes,
    )


def _read(wish: ThreadToImport) -> Iterator[SavedTopic]:
    # Here, since only an import needs these, and lxml is slow to load.
    from ledger_app.formats.forums.elements import NoTopic, web_address
    from ledger_app.formats.forums.saved import read_saved

    check_size(len(wish.files), sum(len(one.text) for one in wish.files))
    if wish.address and not web_address(wish.address):
        raise Unusable("The topic's address must start with https:// or http://.")
    count = 0
    for file in wish.files:
        room.need(room.as_page, file.text)
        try:
            topic = read_saved(file.text, wish.address)
        except NoTopic as error:
            raise Unusable(f"Nothing was imported, because of {file.name}. {error}") from None
        if (count := count + len(topic.posts)) > MAX_POSTS:
            raise Unusable(f"One import takes up to {MAX_POSTS:,} posts. Make several.")
        yield replace(topic, posts=tuple(_checked(file.name, post) for post in topic.posts))


def _checked(file: str, post: ForumPost) -> ForumPost:
    """With its words and its author's name as they will be kept."""
    if len(post.text) > MAX_POST or len(post.address) > _LONGEST_ADDRESS:
        raise Unusable(
            f"Nothing was imported, because post {post.id} in {file} is over {MAX_POST:,} "
            f"characters long, or its address is over {_LONGEST_ADDRESS:,}."
        )
    room.keep(_as_post, post.text)
    author = tidy_text(plain(post.author)[:MAX_NAME]) or "(no name)"
    return replace(post, author=author, text=tidy_text(post.text))


def _as_post(text: bytes) -> int:
    """With its event, and its copies on the way to the database."""
    return 4_000 + 3 * room.as_text(text)


def _with_guests_apart(found: dict[_Place, ForumPost]) -> dict[_Place, ForumPost]:
    """A guest's posts, or a deleted account's, may bear a name that another's account has."""
    accounts = {(topic, post.author) for (topic, _), post in found.items() if post.user}
    return {
        place: replace(post, author=f"{post.author[: MAX_NAME - len(_GUEST)]}{_GUEST}")
        if not post.user and (place[0], post.author) in accounts
        else post
        for place, post in found.items()
    }


def _topics(new: list[OldPost]) -> Iterator[ThreadTopic]:
    by_topic: dict[str, list[OldPost]] = defaultdict(list)
    for post in new:
        by_topic[post.topic].append(post)
    for posts in by_topic.values():
        days = [str(one.posted.date()) for one in posts if one.posted]
        first, last = min(days, default=None), max(days, default=None)
        yield ThreadTopic(title=posts[0].title, posts=len(posts), first=first, last=last)


def _check_is_one_post(one: ForumPost, other: ForumPost) -> None:
    if one.author != other.author and one.at != other.at and one.text != other.text:
        raise Unusable(
            f"Nothing was imported, because the files have two posts numbered {one.id}, by "
            f"{one.author} and by {other.author}. Import each topic apart, with its own address."
        )


def _why_not(known: KnownPosts, topics: list[str], post: ForumPost) -> Reason | None:
    if known.has(topics, post):
        return "already"
    if post.held or not post.text:
        return "hidden" if post.held else "empty"
    return "results" if known.has_our_receipt(post) else None


def _in_order(found: dict[_Place, ForumPost]) -> list[tuple[str, ForumPost]]:
    """Oldest first. A date may be that of an edit, so none counts as later than those after it."""
    latest: dict[str, float] = {}
    dated = []
    for topic, number in sorted(found, reverse=True):
        at = found[topic, number].at
        latest[topic] = min(latest.get(topic, inf), at.timestamp() if at else inf)
        dated.append((latest[topic], topic, number))
    return [(topic, found[topic, number]) for _, topic, number in sorted(dated)]
