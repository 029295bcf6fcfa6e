"""The manual's commands run as they are written, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
import typer.main
from huggingface_hub.constants import HF_HUB_CACHE

import casewright
from casewright.cli import app
from casewright.core.config import Config
from helpers import cli, review, sql, write_csv
from releases import files, state
from stand_in_hub import Repo

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def commands(block):
    lines = (shlex.split(line.partition(" | ")[0], comments=True) for line in block.splitlines())
    return [words[1:] for words in lines if words[:1] == ["casewright"]]


def follow(page, env=None):
    """Runs the commands that a guide opens with, and gives what each printed."""
    return [cli(*words, env=env).stdout for words in commands(blocks(f"docs/{page}.md", "sh")[0])]


@pytest.mark.slow
def test_the_guides_take_a_benchmark_from_its_build_to_its_scores(demo, hub, tmp_path, monkeypatch):
    workspace = demo.rename(tmp_path / "ws")  # what the first command would take minutes to build
    monkeypatch.chdir(tmp_path)
    env = hub.env | {"HF_HUB_CACHE": str(tmp_path / "hub")}
    (tmp_path / "hub").mkdir()
    for model in Path(HF_HUB_CACHE).glob("models--*"):
        (tmp_path / "hub" / model.name).symlink_to(model)

    follow("building")
    assert sum(case.suite == "ADR" for case in casewright.list_cases(workspace)) == 6

    write_csv(tmp_path / "prompts.csv", [{"prompt": "Show what makes this sound.", "answer": "The kettle whistles."}])
    repo = hub.repos["ORG/NAME"] = Repo(private=False)
    repo.tags["v1.0"] = repo.push(files(casewright.pack_release(workspace, "v1.0", draft=True).path))
    follow("auditing", env)
    hub.repos.clear()
    assert "prompts.csv" in (tmp_path / "audit.html").read_text("utf-8")

    review(workspace, 10)
    state(workspace, license="cc-by-4.0")
    # Draft media cannot be public, and standard media would take minutes to render.
    sql(workspace, "UPDATE cases SET record = json_set(record, '$.provenance.quality', 'standard')")
    follow("publishing", env)
    assert [(name, repo.private, list(repo.tags)) for name, repo in sorted(hub.repos.items())] == [
        ("ORG/NAME", False, ["v1.0"]),
        ("ORG/NAME-answers", False, ["v1.0"]),
    ]
    assert hub.repos["ORG/NAME-answers"].gated

    (tmp_path / "my_model.py").write_text(blocks("docs/evaluating.md", "python")[0])
    follow("evaluating")
    assert "mine" in (workspace / "evaluations" / "v0" / "report.html").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_page_names_real_options_and_links_to_real_places(page):
    for words in (words for block in blocks(page, "sh") for words in commands(block)):
        command = typer.main.get_command(app)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {name for option in command.params for name in (*option.opts, *option.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= known
    for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.is_file()
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], name


def test_the_references_leave_out_no_option_function_or_key():
    def options(command):
        yield from (name for option in command.params for name in option.opts if name.startswith("--"))
        for below in getattr(command, "commands", {}).values():
            yield from options(below)

    pages = ("commands", "audit", "audit-tables")
    reference = "".join((ROOT / f"docs/reference/{page}.md").read_text("utf-8") for page in pages)
    assert {*options(typer.main.get_command(app)), *casewright.__all__} <= set(re.findall(r"[\w-]+", reference))
    sections = (field.annotation for name, field in Config.model_fields.items() if name != "models")
    keys = set(re.findall(r"`(\w+)`", (ROOT / "docs/reference/configuration.md").read_text("utf-8")))
    assert {key for section in sections for key in section.model_fields} <= keys


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_the_files_that_developers_are_sent_to_exist(page):
    names = set(re.findall(r"`([\w./]+(?:\.py|\.js|/))`", (ROOT / page).read_text("utf-8")))
    homes = (ROOT, ROOT / "builder/casewright", ROOT / "builder/casewright/sources/sim")
    assert len(names) > 20 and [name for name in names if not any((home / name).exists() for home in homes)] == []
