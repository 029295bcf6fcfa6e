"""AVIR recipes. A clip and a sound."""
