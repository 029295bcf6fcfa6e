"""The score report: one HTML page, on which every figure opens to its cases and their evidence."""
