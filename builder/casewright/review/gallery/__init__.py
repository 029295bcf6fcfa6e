"""The gallery: one HTML page that shows cases with their answers."""
