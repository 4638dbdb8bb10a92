"""Playing to a microphone or line input."""
