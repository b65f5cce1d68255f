"""Play inside a Discourse topic or a Discord channel.

Everything that a bridge keeps belongs to one campaign: its credentials, the address that the
platform calls, its threads and its linked accounts. So no GM can reach another campaign's.

| module | what it gives |
|---|---|
| `setup` | set up and remove a Discourse site, a Discord application or webhook; map threads |
| `accounts` | one-time codes that link a member to their account on a platform |
| `status` | what is set up and what failed; retry or skip a stuck message |
| `outbound` | the only way out, to allowed hosts alone |
| `sender` | the task that sends from each thread's stored position in the stream |
| `operations` | the first three as the API and the command offer them |

The first three take a `Host`, a `Reader` and a model of `forms`, and import no web framework.
"""
