"""Makes one answer of several statements that must all hold."""

from collections.abc import Iterable


def as_sentences(statements: Iterable[str]) -> str:
    """Join the statements, each as a sentence. A single one stays as it was typed."""
    texts = list(dict.fromkeys(text for each in statements if (text := each.strip())))
    if len(texts) == 1:
        return texts[0]
    return " ".join(text if text[-1] in ".!?。" else f"{text}." for text in texts)
