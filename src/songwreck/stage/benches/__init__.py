"""What the lab's benches are made of. Controls are declared afresh in every frame, and keep no values."""
