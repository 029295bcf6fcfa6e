"""MSR recipes. Two views of one moment."""
