"""What the ledger writes for other places and reads from them: posts, cards, feeds and threads."""
