"""The records that a workspace stores beside its cases."""
