"""What an audit reports about a table itself: how it was read, and what its fixed copy changed."""

from casewright.core.record import Record

_LISTED = 12  # columns of one use


class TableReading(Record):
    """How a table was read.

    `columns` lists the columns by their use, such as 'prompt' or 'media'. `options` and `answers` count the rows by how
    they write those. `unanswered` has the ids of the rows with no answer.
    """

    format: str
    rows: int
    columns: dict[str, tuple[str, ...]]
    options: dict[str, int]
    answers: dict[str, int]
    unanswered: tuple[str, ...]

    def sentences(self) -> list[str]:
        """Describe the reading for the terminal and the page."""
        uses = (
            f"as {use.replace('_', ' ')}: {', '.join(names[:_LISTED])}{', ...' * (len(names) > _LISTED)}"
            for use, names in self.columns.items()
        )
        lines = [f"Read {_rows(self.rows)} of {self.format}.", f"Columns read {'; '.join(uses)}."]
        for title, counts in (("Options are", self.options), ("Answers are", self.answers)):
            if counts:
                lines.append(f"{title} {', '.join(f'{style} ({_rows(n)})' for style, n in counts.items())}.")
        if self.unanswered:
            hint = "" if "answer" in self.columns else " If a column holds the answers, name it with --answer-column."
            lines.append(f"No answer in {_rows(len(self.unanswered))}, so only checks that need none ran there.{hint}")
        return lines


class FixedCopy(Record):
    """What `--fix` wrote, in counts of rows. Those that `kept` their order have options that could not be moved."""

    path: str
    column: str
    shuffled: int
    kept: int
    rewrite: int
    drop: int

    def __str__(self) -> str:
        kept = f", and left as they were in {self.kept:,}" if self.kept else ""
        return (
            f"Wrote {self.path}. Options are shuffled in {_rows(self.shuffled)}{kept}. The column {self.column} marks "
            f"{self.rewrite:,} to rewrite and {self.drop:,} to drop."
        )


def _rows(count: int) -> str:
    return f"{count:,} row{'' if count == 1 else 's'}"
