"""Builds and furnishes the places that taxonomy/sim.yaml can name, and finds walking routes through them."""
