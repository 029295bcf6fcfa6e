"""The taxonomy, and the samplers that draw probes and scenes from it."""
