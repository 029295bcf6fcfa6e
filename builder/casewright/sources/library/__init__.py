"""Cases made from the real recordings, pictures and footage that users add."""
