"""The backends that run models: services and local pipelines."""
