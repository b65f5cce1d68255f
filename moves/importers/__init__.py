"""Rule packs made from other programs' data."""
