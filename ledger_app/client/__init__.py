"""The Python API, on which the command is built. `ledger_app` exports its public names.

| module | its job |
|---|---|
| `database`, `server` | open a database, or connect to a server; create and find campaigns |
| `campaign`, `reading`, `posting` | a campaign's methods, by address and by projection |
| `link` | what those methods need of either place |
| `local`, `remote` | the two kinds of link |
| `wire` | HTTP, with retries, and problems turned back into errors |
| `witness` | the remembered key and checkpoint |
| `two_party`, `declarations` | the roller's side of a two-party roll, and its checks |
"""
