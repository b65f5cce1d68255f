"""Play inside a phpBB or Discourse topic, or a Discord channel.

Everything that a bridge keeps belongs to one campaign: its credentials, the address that the
platform calls, its threads and its linked accounts. So no GM can reach another campaign's.
`setup`, `status`, `alerts` and `accounts` declare the operations, `poller` reads, `sender` writes,
and `outbound` is the only way out.
"""
