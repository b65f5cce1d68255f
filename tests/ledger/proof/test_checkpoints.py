from base64 import b64encode, urlsafe_b64encode

import pytest

from ledger.proof.checkpoints import Signer, Verifier, new_signing_key, parse_note
from ledger.proof.errors import ProofError
from ledger.proof.receipts import read_token, receipt_code, receipt_token

ORIGIN, ROOT = "pbp/" + "ab" * 16, bytes(range(32))
SIGNER = Signer(ORIGIN, bytes([5]) * 32)
VERIFIER = Verifier(SIGNER.verifier_key)
CHECKPOINT = SIGNER.sign(42, ROOT)


def test_a_note_is_origin_size_root_and_a_signature_line():
    key_id = bytes.fromhex(SIGNER.verifier_key.split("+")[1])
    signature = b64encode(key_id + CHECKPOINT.signature).decode()
    root = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="
    assert CHECKPOINT.note == f"{ORIGIN}\n42\n{root}\n\n\u2014 {ORIGIN} {signature}\n"
    assert VERIFIER.open(CHECKPOINT.note) == parse_note(CHECKPOINT.note) == CHECKPOINT


def test_the_published_key_of_gos_checksum_database_is_read():
    key = "sum.golang.org+033de0ae+Ac4zctda0e5eza+HJyk9SxEdh+s3Ux18htTTAD8OuAn8"
    assert Verifier(key).origin == "sum.golang.org"


def test_no_changed_character_of_a_note_or_key_goes_unnoticed():
    for text, read in ((CHECKPOINT.note, VERIFIER.open), (SIGNER.verifier_key, Verifier)):
        for at, character in enumerate(text):
            for other in ("", chr(ord(character) + 1), "\0", "\ud800", "\n" + character):
                with pytest.raises(ProofError):
                    read(text[:at] + other + text[at + 1 :])


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        (Signer("pbp/other", new_signing_key()).sign(42, ROOT).note, "another campaign"),
        (Signer(ORIGIN, new_signing_key()).sign(42, ROOT).note, "no signature by this"),
        (CHECKPOINT.note.replace("\n42\n", "\n43\n"), "altered or forged"),
        (CHECKPOINT.note.replace("\n42\n", "\n042\n"), "three lines"),
        ("Dear diary", "not a signed note"),
    ],
    ids=["origin", "key", "size", "leading zero", "prose"],
)
def test_a_refusal_names_its_cause(note, cause):
    with pytest.raises(ProofError, match=cause):
        VERIFIER.open(note)


def test_signatures_by_unknown_keys_are_ignored():
    text, ours = CHECKPOINT.note.split("\n\n")
    namesake = Signer(ORIGIN, new_signing_key()).sign(42, ROOT).note.split("\n\n")[1]
    witness = f"\u2014 witness.example {b64encode(bytes(5000)).decode()}\n"
    assert VERIFIER.open(f"{text}\n\n{namesake}{witness * 15}{ours}") == CHECKPOINT


def test_a_receipt_carries_size_root_and_signature():
    assert receipt_code(42, ROOT) == "pbp-42-00010203040506070809"
    padded = urlsafe_b64encode(bytes(7) + b"\x2a" + ROOT + CHECKPOINT.signature).decode()
    token = receipt_token(CHECKPOINT)
    assert token + "=" == padded
    for text in (token, padded, token + "%3D"):
        assert read_token(text) == (42, ROOT, CHECKPOINT.signature)
    assert VERIFIER.verifies(*read_token(token))
    assert not VERIFIER.verifies(41, ROOT, CHECKPOINT.signature)


@pytest.mark.parametrize("text", ["", "A" * 138, "A" * 140, "é" * 139])
def test_a_damaged_token_is_refused(text):
    with pytest.raises(ProofError, match="cut short or damaged"):
        read_token(text)
