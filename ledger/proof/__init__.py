"""The bytes of format 1: canonical JSON, parts, dice, the Merkle tree, checkpoints, receipts."""
