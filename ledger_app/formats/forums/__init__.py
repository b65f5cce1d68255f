"""The posts of a forum's pages, with their authors, dates and formatting."""
