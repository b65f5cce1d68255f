"""The receipt that closes a post: its shape, for writer and reader."""

import re
from dataclasses import dataclass

from ledger_app.formats.markup.characters import DASHES

LABEL = "Receipt:"
# A different label after a result line lets a reader tell that the line was deleted.
ROLL_LABEL = "Roll receipt:"
# Unpadded base64url of a size (8 bytes), a root (32) and an Ed25519 signature (64).
TOKEN_LENGTH = 139


def _wrappable(*atoms: str) -> str:
    """The atoms in order. An editor may have broken the line after any of them."""
    return "".join(rf"{atom}\n?" for atom in atoms)


_DASH = f"[-{DASHES}]"
_NUMBER = r"(?P<seq>(?:[0-9]\n?){1,16})"
# After a slash it is part of an address, such as a campaign's name.
_CODE_START = "(?<!/)" + _wrappable("[pP]", "[bB]", "[pP]", _DASH) + _NUMBER + _wrappable(_DASH)
CODE = re.compile(_CODE_START + r"(?P<root>(?:[0-9a-fA-F]\n?){19}[0-9a-fA-F])(?![0-9a-f])")
CODE_LIKE = re.compile(_CODE_START + r"(?=[a-zA-Z]{0,40}[0-9]|[a-f]{8})[0-9a-zA-Z]{4,40}")
LINK_START = re.compile(
    _wrappable(*"/e/") + _NUMBER + _wrappable(r"\?", "c", "p", "=") + r"(?=[\w-])", re.ASCII
)
ANY_LABEL = re.compile("(?P<roll>" + ROLL_LABEL.replace(" ", r"\s") + ")|" + LABEL)


@dataclass(frozen=True)
class Receipt:
    """A post's receipt: the code `pbp-N-` and 20 hex digits, and any link with `?cp=`."""

    code: str
    url: str = ""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"pbp-[0-9]{1,16}-[0-9a-f]{20}", self.code):
            raise ValueError(f"{self.code!r} is not a receipt's code: pbp-N- and 20 hex digits.")
