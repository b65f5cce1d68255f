"""Packs from the files of Foundry VTT."""
