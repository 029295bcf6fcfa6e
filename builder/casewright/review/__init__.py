"""The review log, the policy, the gate, and the sheets that reviewers fill in."""
