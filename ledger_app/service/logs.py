"""Logs that hold no token, invite, key, query string or words of play."""

import logging
import re
import traceback
from typing import Any

log = logging.getLogger("pbp")

_HIDDEN = re.compile(
    r"""
      (?P<secret> pbp[tifhm]_ ) [\w%-]*
    | (?P<invite> /join/ | /webhooks/ ) \S+
    | (?P<query> (?<=\S) \? ) [^\s"']+
    | (?P<login> :// ) [^\s/@]+ (?=@)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def redact(text: str) -> str:
    return _HIDDEN.sub(lambda found: f"{found[found.lastgroup or 0]}[hidden]", text)


class RedactingFormatter(logging.Formatter):
    """A log formatter that takes secrets out of each line."""

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left its own rendering there
        return redact(super().format(record))

    def formatException(self, ei: Any) -> str:
        """Where it happened and its class. An exception's message may quote a secret."""
        lines: list[str] = []
        error, seen = ei[1], set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            lines[:0] = [*traceback.format_tb(error.__traceback__), f"{type(error).__name__}\n"]
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()


# Every library's warnings pass through the same formatter, to standard error.
CONFIG: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {"()": RedactingFormatter, "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {log.name: {"level": "INFO"}},
}
