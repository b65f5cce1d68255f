"""Play lines: the one small language of the command, the pages and the bridges."""
