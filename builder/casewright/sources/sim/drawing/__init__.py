"""Cartoons: flat figures in layers, which a vector library draws and segmentation sees as flat meshes."""
