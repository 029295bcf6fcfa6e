"""Procedural meshes, materials and textures."""
