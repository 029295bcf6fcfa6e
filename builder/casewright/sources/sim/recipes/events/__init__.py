"""Cases in which something happens on the table."""
