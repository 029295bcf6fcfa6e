"""The source `library`: cases made from the real recordings, pictures and footage that users add."""
