"""Dice notation, the two roll engines, rule packs and exact odds."""
