"""Read models of the event stream, each for one audience and one moment."""
