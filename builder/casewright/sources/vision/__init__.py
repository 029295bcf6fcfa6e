"""What a vision model does for the generated and library sources: it lists, plans and validates."""
