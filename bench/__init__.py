"""Measures the ledger beside baselines. docs/performance.md gives the method and the figures."""
