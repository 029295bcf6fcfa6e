"""How things sound, and how a sound is told from another. Every voice is synthesised, and starts at time 0."""
