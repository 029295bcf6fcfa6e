import logging
import os
from collections import deque

import pytest

import casewright
from casewright.executors.base import create_executor


def test_a_workers_death_is_logged_with_its_exit_code(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("casewright"), "handlers", [caplog.handler])
    with create_executor("local", 1) as pool:
        assert list(pool.run(os._exit, deque([7]), crashed=lambda job: "lost")) == [(7, "lost")]
    assert "A worker process died" in caplog.text and "EXIT(7)" in caplog.text


def test_an_address_needs_the_ray_executor():
    with pytest.raises(casewright.InputError, match="Add --executor ray"):
        create_executor("local", 1, "127.0.0.1:1")
