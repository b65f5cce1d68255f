"""The steps from a pack's bytes to its model, each of which explains its own refusals."""
