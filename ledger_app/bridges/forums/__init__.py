"""Play inside a forum's topic. Each platform adds only a `Forum`."""
