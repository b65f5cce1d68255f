"""Disputes, rulings and corrections."""
