"""The source `generated`: cases whose media is made by generative models."""
