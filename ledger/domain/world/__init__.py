"""Regions, what is known of them, their clocks, and expeditions."""
