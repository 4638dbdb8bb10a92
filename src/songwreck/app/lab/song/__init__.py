"""The Song bench: look at a song's analysis as it plays, and correct its beats."""
