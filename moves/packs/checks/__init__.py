"""What the model alone can't see: references that lead nowhere, and rules that can't be played."""
