"""Commands, events and their rules; the store; proofs and fair dice."""
