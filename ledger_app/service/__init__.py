"""The service layer, which the API, the pages, the command, the client and the bridges all call.

| module | what it holds |
|---|---|
| `host` | `Host.reader` turns a token into a `Reader`; `Host.execute` is the one write path |
| `operations` | how a read is declared, so that the API and the client both offer it |
| `queries`, `seats` | those declarations |
| `faults` | `fault_of`: the status and the words for any error |

Nothing here imports a web framework, so the command starts quickly.
"""
