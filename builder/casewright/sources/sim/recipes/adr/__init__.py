"""ADR recipes. A picture and a sound."""
