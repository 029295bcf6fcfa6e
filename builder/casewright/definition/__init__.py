"""Loads the benchmark definition: the YAML files and templates that a workspace can edit."""
