"""Checkpoints: a tree's size and root as a C2SP signed note, under the campaign's Ed25519 key."""

import re
import secrets
from base64 import b64decode, b64encode
from dataclasses import dataclass
from hashlib import sha256

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from ledger.proof.errors import ProofError
from ledger.proof.merkle import HASH_BYTES

SIGNATURE_BYTES = 64
_KEY_BYTES = 32
_KEY_ID_BYTES = 4
_ED25519 = b"\x01"
_MAX_NOTE_CHARACTERS = 200_000  # room for the 16 cosignatures that the spec asks for, of any kind

_NAME = r"[^\s+\x00-\x1f\ud800-\udfff]+"
_VERIFIER_KEY = re.compile(rf"({_NAME})\+([0-9a-f]{{8}})\+(\S+)")
_TEXT = re.compile(rf"({_NAME})\n(0|[1-9][0-9]{{0,18}})\n(\S+)")
_SIGNATURE_LINE = re.compile(rf"— ({_NAME}) (\S+)")


@dataclass(frozen=True, slots=True)
class Checkpoint:
    origin: str
    size: int
    root: bytes
    signature: bytes
    key_id: bytes

    @property
    def note(self) -> str:
        signed = _base64(self.key_id + self.signature)
        return f"{_text(self.origin, self.size, self.root)}\n— {self.origin} {signed}\n"


def new_signing_key() -> bytes:
    return secrets.token_bytes(_KEY_BYTES)


class Signer:
    def __init__(self, origin: str, key_bytes: bytes) -> None:
        if not re.fullmatch(_NAME, origin):
            raise ProofError("an origin is a name without spaces or plus signs")
        if len(key_bytes) != _KEY_BYTES:
            raise ProofError(f"a signing key is {_KEY_BYTES} bytes, not {len(key_bytes)}")
        self.origin = origin
        self._key = Ed25519PrivateKey.from_private_bytes(key_bytes)
        public = _ED25519 + self._key.public_key().public_bytes_raw()
        self._key_id = _key_id(origin, public)
        self.verifier_key = f"{origin}+{self._key_id.hex()}+{_base64(public)}"

    def sign(self, size: int, root: bytes) -> Checkpoint:
        signature = self._key.sign(_text(self.origin, size, root).encode())
        return Checkpoint(self.origin, size, root, signature, self._key_id)


class Verifier:
    def __init__(self, verifier_key: str) -> None:
        match = _VERIFIER_KEY.fullmatch(verifier_key)
        if not match:
            raise ProofError("the verifier key is not of the form origin+keyid+key")
        public = _bytes(match[3], "the verifier key")
        if public[:1] != _ED25519 or len(public) != 1 + _KEY_BYTES:
            raise ProofError("the verifier key is not an Ed25519 key")
        self.origin: str = match[1]
        self._key_id = _key_id(self.origin, public)
        if self._key_id.hex() != match[2]:
            raise ProofError("the verifier key is damaged: its id does not match its name and key")
        self._key = Ed25519PublicKey.from_public_bytes(public[1:])

    def open(self, note: str) -> Checkpoint:
        """The checkpoint in `note`, if this key signed it. Others' signatures are ignored."""
        signed = _signatures_by_origin(note)
        if signed[0].origin != self.origin:
            raise ProofError(
                f"the checkpoint is of another campaign: {signed[0].origin!a:.80}, "
                f"not {self.origin!a:.80}"
            )
        ours = [checkpoint for checkpoint in signed if checkpoint.key_id == self._key_id]
        if not ours:
            raise ProofError("the checkpoint bears no signature by this campaign's key")
        if not all(self.verifies(each.size, each.root, each.signature) for each in set(ours)):
            raise ProofError("the checkpoint's signature is wrong: it was altered or forged")
        return ours[0]

    def verifies(self, size: int, root: bytes, signature: bytes) -> bool:
        try:
            self._key.verify(signature, _text(self.origin, size, root).encode())
        except InvalidSignature:
            return False
        return True


def parse_note(note: str) -> Checkpoint:
    """What a note claims, unverified. `Verifier.open` tells whether to believe it."""
    return _signatures_by_origin(note)[0]


def _signatures_by_origin(note: str) -> list[Checkpoint]:
    if len(note) > _MAX_NOTE_CHARACTERS:
        raise ProofError("the checkpoint is far too long to be a signed note")
    text, blank, lines = note.rpartition("\n\n")
    if not blank or not lines.endswith("\n"):
        raise ProofError("the checkpoint is not a signed note: text, a blank line, signature lines")
    head = _TEXT.fullmatch(text)
    if not head:
        raise ProofError("the checkpoint's text is not three lines: origin, size and root")
    origin, size, root = head[1], int(head[2]), _bytes(head[3], "the checkpoint's root")
    if len(root) != HASH_BYTES:
        raise ProofError(f"the checkpoint's root is {len(root)} bytes, not {HASH_BYTES}")
    found = []
    for line in lines[:-1].split("\n"):
        match = _SIGNATURE_LINE.fullmatch(line)
        if not match:
            raise ProofError("a signature line of the checkpoint is malformed")
        signed = _bytes(match[2], "the checkpoint's signature")
        key_id, signature = signed[:_KEY_ID_BYTES], signed[_KEY_ID_BYTES:]
        if match[1] == origin and len(signature) == SIGNATURE_BYTES:
            found.append(Checkpoint(origin, size, root, signature, key_id))
    if not found:
        raise ProofError("the checkpoint bears no Ed25519 signature in its own origin's name")
    return found


def _text(origin: str, size: int, root: bytes) -> str:
    return f"{origin}\n{size}\n{_base64(root)}\n"


def _key_id(origin: str, typed_public_key: bytes) -> bytes:
    return sha256(origin.encode() + b"\n" + typed_public_key).digest()[:_KEY_ID_BYTES]


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _bytes(text: str, what: str) -> bytes:
    """Decode the one spelling of base64, so that no changed character goes unnoticed."""
    try:
        data = b64decode(text)
    except ValueError:
        data = b""
    if _base64(data) != text:
        raise ProofError(f"{what} is not valid base64")
    return data
