"""The Python API, on which the command is built. `ledger_app` exports its public names.

| module | its job |
|---|---|
| `database`, `server` | open a database, or connect to a server; create and find campaigns |
| `campaign`, `queries` | a campaign's methods that write, and those that read |
| `backend` | what those methods need, which `local` and `remote` supply |
| `campaign_api`, `api` | operations as requests; HTTP, with retries |
| `witness`, `memory` | the remembered key and checkpoint, and the files that hold them |
| `two_party`, `declarations` | the roller's side of a two-party roll, and its checks |
"""
