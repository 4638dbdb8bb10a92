"""What is shown before, over and after a game: loading, pause, results and notices."""
