"""What the routes do, as plain functions that the command line and the pages can call too."""
