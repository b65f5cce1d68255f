"""Rule packs: reading, checking and writing them, the rulebook, and the built-in games."""
