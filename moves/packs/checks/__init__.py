"""Checks of a rulebook for references that lead nowhere, and rules that can't be played."""
