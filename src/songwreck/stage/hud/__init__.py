"""What is drawn over a game in play."""
