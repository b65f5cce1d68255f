"""Dice notation, roll engines, rule packs and exact odds."""
