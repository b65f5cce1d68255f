"""The campaign itself: its founding, settings, rules and members."""
