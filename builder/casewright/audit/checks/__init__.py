"""The checks that an audit runs."""
