"""Spreadsheets and CSV files, as cells of text that know where they stood."""
