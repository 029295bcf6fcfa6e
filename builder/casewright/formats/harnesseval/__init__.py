"""HarnessEval-W's manifest and skill plans."""
