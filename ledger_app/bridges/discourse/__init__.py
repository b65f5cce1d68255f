"""Play lines in the posts of a Discourse forum."""
