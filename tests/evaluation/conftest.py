import pytest

import casewright
from helpers import configure, write_csv


@pytest.fixture
def judged(walls, service):
    """`walls`, with the stand-in as its judge."""
    return configure(walls, judge=service.role())


@pytest.fixture
def scored(tmp_path):
    def score(*tables, **options):
        paths = [write_csv(tmp_path / f"table-{at}.csv", rows) for at, rows in enumerate(tables)]
        return casewright.score(*paths, **options)

    return score
