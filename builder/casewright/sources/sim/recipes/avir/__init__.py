"""Recipes for AVIR, audiovisual integrated reasoning. A case has a clip and a sound."""
