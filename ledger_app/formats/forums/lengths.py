"""A forum's post may be longer than one event's words."""

from ledger.core.fields import MAX_TEXT


def in_parts(text: str) -> list[str]:
    """The whole text, cut between paragraphs, lines or words into as few parts as will fit."""
    parts = []
    while len(text) > MAX_TEXT:
        gaps = (text.rfind(gap, MAX_TEXT // 2, MAX_TEXT) for gap in ("\n\n", "\n", " "))
        end = next((at for at in gaps if at > 0), MAX_TEXT)
        parts.append(text[:end])
        text = text[end:]
    return [part.strip() for part in (*parts, text) if part.strip()]
