"""The shells that taxonomy/sim.yaml can name: what surrounds the ground on which furniture stands."""
