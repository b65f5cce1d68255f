"""E-mail for members who ask for it: notices of what waits on them, and a way back in.

A request only changes its member's `Mailbox`. The `Mailer` sends what that calls for.
"""
