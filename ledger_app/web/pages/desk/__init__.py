"""The GM's desk, the rules, and the host's own pages: a new campaign, odds and the audit."""
