"""The search of a passage for result lines and for receipts' labels, codes and links."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge

from ledger_app.formats.markup import ResultLine, plain
from ledger_app.formats.markup.receipt import ANY_LABEL, CODE, CODE_LIKE, LINK_START, TOKEN_LENGTH
from ledger_app.formats.markup.result_line import HEAD, LONGEST_LINE, read_fields

SHORTEST_MARK = len("Roll #1·")
EXCERPT = 160
# A label, a code and a link this close together are one receipt.
_NEAR = 700
_TOKEN = re.compile(r"[\w-]{1,400}={0,2}", re.ASCII)
_WRAPPED_TOKEN = re.compile(rf"(?:[\w-]\n?){{{TOKEN_LENGTH - 1}}}[\w-](?![\w-])", re.ASCII)
_LAST_FIELD = re.compile(r"[·•?\ufffd][\s*_]*trust:\s?(?:two|host|entered)", re.IGNORECASE)
_TAG_END = re.compile(r"""["']?\s?\][\s*_]{0,5}""")


@dataclass
class LineMark:
    """A result line found in a passage, with its claims if they can be read."""

    start: int
    end: int  # of what was read
    roll: int
    claims: ResultLine | None
    excerpt: str


@dataclass
class ReceiptMark:
    """A receipt found in a passage: its code, its link or both."""

    start: int
    end: int
    seq: int
    root: str | None = None
    token: str | None = None
    mangled: str = ""  # what stands in the place of its code
    for_roll: bool | None = None  # what its label says, if it has one

    @property
    def has_code(self) -> bool:
        return bool(self.root or self.mangled)


def find_marks(text: str) -> Iterator[LineMark | ReceiptMark]:
    """The result lines and receipts in the text, in order."""
    # By separator, since a name inside one line may look like the start of another kind.
    heads = defaultdict(list)
    for head in HEAD.finditer(text):
        heads[head["separator"]].append(head)
    lines = (_lines(text, alike) for alike in heads.values())
    return merge(*lines, _labelled(text), key=lambda mark: mark.start)


def _lines(text: str, heads: list[re.Match[str]]) -> Iterator[LineMark]:
    for head, following in zip(heads, [*heads[1:], None], strict=True):
        end = min(following.start() if following else len(text), head.end() + LONGEST_LINE)
        claims = read_fields(head, text[head.end() : end])
        # "Roll #4 ? " may well be someone's question.
        if claims or head["separator"] in "·•":
            excerpt = text[head.start() : min(end, head.start() + EXCERPT)].split("\n")[0]
            last = _LAST_FIELD.search(text, head.end(), end) if claims else None
            read = last.end() if last else end if claims else head.start()
            yield LineMark(head.start(), read, int(head["roll"]), claims, plain(excerpt))


def _labelled(text: str) -> Iterator[ReceiptMark]:
    position = 0
    for receipt in _receipts(text):
        for label in ANY_LABEL.finditer(text, max(position, receipt.start - _NEAR), receipt.start):
            receipt.for_roll = bool(label["roll"])
        position = receipt.end
        if receipt.has_code or receipt.token:
            yield receipt


def _receipts(text: str) -> Iterator[ReceiptMark]:
    """The receipts in the text, each code joined with the link beside it."""
    last: ReceiptMark | None = None
    for mark in merge(_codes(text), _links(text), key=lambda mark: mark.start):
        if last and _belong_together(last, mark, text):
            if mark.has_code:
                last.seq, last.root, last.mangled = mark.seq, mark.root, mark.mangled
            last.token, last.end = last.token or mark.token, mark.end
            continue
        if last:
            yield last
        last = mark
    if last:
        yield last


def _belong_together(first: ReceiptMark, second: ReceiptMark, text: str) -> bool:
    if second.start - first.end > _NEAR:
        return False
    between = text[first.end : second.start]
    if second.has_code:  # as in [url=link]code[/url]
        return not first.has_code and bool(_TAG_END.fullmatch(between))
    if first.token and second.token:
        return first.token == second.token and not ANY_LABEL.search(between)
    return not ANY_LABEL.search(between) and (first.seq == second.seq or len(between.split()) <= 1)


def _codes(text: str) -> Iterator[ReceiptMark]:
    whole = (
        ReceiptMark(*code.span(), _number(code), root=code["root"].replace("\n", "").lower())
        for code in CODE.finditer(text)
    )
    mangled = (
        ReceiptMark(*code.span(), _number(code), mangled=code[0].replace("\n", ""))
        for code in CODE_LIKE.finditer(text)
        if not CODE.match(text, code.start())
    )
    return merge(whole, mangled, key=lambda mark: mark.start)


def _links(text: str) -> Iterator[ReceiptMark]:
    for link in LINK_START.finditer(text):
        found = _TOKEN.match(text, link.end())
        if found and len(found[0]) < TOKEN_LENGTH:
            found = _WRAPPED_TOKEN.match(text, link.end()) or found
        if found:
            token = found[0].replace("\n", "")
            # Forums shorten the text of long links, which is nobody's fault.
            whole = token if len(token) >= TOKEN_LENGTH else None
            yield ReceiptMark(link.start(), found.end(), _number(link), token=whole)


def _number(found: re.Match[str]) -> int:
    return int(found["seq"].replace("\n", ""))
