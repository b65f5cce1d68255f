"""The HTTP server, and what everything served by it shares.

| module | what it gives |
|---|---|
| `settings` | `Settings`, read from `PBP_*` environment variables |
| `host` | `Host.reader` turns a token, or none, into a `Reader`; `Host.execute` acts as a member |
| `faults` | `fault_of`: the status and the words for any error |
| `extension` | `Extension`: routers, background tasks, error pages and body limits; `host_of` |
| `app` | `create_app`, and `extensions`, the list of all that is served |
| `running` | `serve` |

The first three import no web framework, so the command line can use them.
"""
