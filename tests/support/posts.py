"""Sample posts, and what forums make of them, by parsers that are not ours."""

import base64
import hashlib
import html
from html.parser import HTMLParser

import bbcode
from markdown_it import MarkdownIt

from ledger_app.formats.markup import Format, Quote, Receipt, ResultLine, render
from ledger_app.formats.threads.reader import read_thread

BATTLE = ResultLine(
    roll=42,
    who="Méi",
    move="Go into battle",
    faces=(3, 4),
    modifier=1,
    total=8,
    outcome="partial hit",
    chosen=(1, 3),
    trust="two-party",
)
ATTACK = ResultLine(
    roll=50,
    who="Orrin O’Dell",
    move="Attack",
    faces=(14, 11),
    white_red=True,
    swapped=True,
    outcome="critical",
    complication=True,
    damage=6,
    trust="host",
)
FREE = ResultLine(
    roll=57, who="Tal", move="b[2d10]-12", faces=(9, 2), modifier=-12, total=-3, trust="entered"
)
ROLLS = [BATTLE, ATTACK, FREE]


def token(seq):
    signed = seq.to_bytes(8, "big") + hashlib.shake_256(b"%d" % seq).digest(96)
    return base64.urlsafe_b64encode(signed).decode().rstrip("=")


def receipt(seq):
    root = hashlib.shake_256(b"%d" % seq).hexdigest(10)
    return Receipt(f"pbp-{seq}-{root}", f"https://ledger.example/c/wastes/e/{seq}?cp={token(seq)}")


def post(line, words="I leap from the wall"):
    return [line, Quote(words), receipt(line.roll + 1)]


def source(format, lines=ROLLS):
    return "\n\n".join(piece for line in lines for piece in render(post(line), format))


def read(text, name="thread"):
    return read_thread([(name, text if isinstance(text, bytes) else text.encode())])


def claims(thread):
    assert not thread.strays
    return [sighting.claims for sighting in thread.sightings]


def _bbcode(*more_tags):
    parser = bbcode.Parser()
    parser.add_simple_formatter("size", "<big>%(value)s</big>")
    for tag in more_tags:
        parser.add_simple_formatter(tag, f"<{tag}>%(value)s</{tag}>")
    return parser.format


_FORUMS = {
    Format.TEXT: lambda text: "<p>" + html.escape(text).replace("\n", "<br>") + "</p>",
    Format.MARKDOWN: MarkdownIt("commonmark").render,
    Format.BBCODE: _bbcode(),
    Format.XENFORO: _bbcode("table", "tr", "th", "td"),
    Format.DISCOURSE: MarkdownIt("commonmark", {"breaks": True, "typographer": True})
    .enable(["table", "strikethrough", "replacements", "smartquotes"])
    .render,
    Format.DISCORD: MarkdownIt("commonmark", {"breaks": True}).enable("strikethrough").render,
    Format.HTML: str,
}


def page(text, format):
    return _FORUMS[format](text)


class Shown(HTMLParser):
    """A page's tags, links and the text that one would copy from it."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name == "href"]
        self.handle_endtag(tag)

    def handle_endtag(self, tag):
        if tag not in ("a", "strong", "em", "big"):
            self.text += "\n"

    def handle_data(self, data):
        self.text += data

    @property
    def words(self):
        return " ".join(self.text.replace("\u200b", "").split())


def views(text, format):
    """A post as source, as the forum's page, and as text copied from that page."""
    rendered = page(text, format)
    return {"source": text, "page": rendered, "copy": Shown(rendered).text}
