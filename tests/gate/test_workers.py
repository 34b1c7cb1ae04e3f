"""Many stacks at once give what they give one at a time."""

import os

import pytest

from heatc.project import workers

TEMPLATE = "heat_template_version: 2021-04-16\noutputs: {{o: {{value: {{get_param: gone{}}}}}}}\n"


@pytest.fixture
def many(write):
    return [write(f"t{number:02}.yaml", TEMPLATE.format(number)).name for number in range(40)]


def on_processors(monkeypatch, count):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(count), raising=False)


def test_workers_change_nothing(many, heatc, monkeypatch):
    on_processors(monkeypatch, 1)
    alone = heatc("check", *many)
    on_processors(monkeypatch, 2)
    assert alone.out.count("error[unknown-parameter]") == 40
    assert heatc("check", *many) == alone


def test_a_lost_worker_loses_no_stack(many, heatc, monkeypatch):
    parent, run_job = os.getpid(), workers.run_job

    def dying(compiler, job):
        if os.getpid() != parent and job.name.endswith("t20.yaml"):
            os._exit(9)
        return run_job(compiler, job)

    on_processors(monkeypatch, 2)
    monkeypatch.setattr(workers, "run_job", dying)
    assert heatc("check", *many).out.count("error[unknown-parameter]") == 40
