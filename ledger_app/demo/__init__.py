"""Campaigns played by scripts, through the real commands and with real dice.

`play_samples` plays the campaigns named in `SAMPLES`, and `play_long` one of any length. Each
gives a `PlayedSample`, whose `seats` are the members to print links for. A campaign that is already
in the database is never changed: its `status` says whether it is a sample or someone's own.
"""

from ledger_app.demo.long import play_long
from ledger_app.demo.samples import SAMPLES, PlayedSample, play_samples

__all__ = ["SAMPLES", "PlayedSample", "play_long", "play_samples"]
