"""The example configurations, against the commands in their comments and the libraries that they name."""

import inspect
import re
import shlex
from importlib.metadata import metadata

import pytest
import typer
from ruamel.yaml import YAML

from casewright.cli import app
from casewright.core.model_config import Roles
from casewright.workspace.defaults import DEFAULTS

EXAMPLES = {path.stem: path.read_text("utf-8") for path in (DEFAULTS / "examples").glob("*.yaml")}


def commands(example, program):
    lines = re.findall(rf"#   (?:\w+=\S+ )?({program} .*)", EXAMPLES[example])
    return [shlex.split(line, comments=True)[1:] for line in lines]


def roles(text):
    return Roles.model_validate(YAML(typ="safe").load(text)["models"])


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_gives_real_commands_and_installs_what_its_backends_need(example):
    for name, *words in commands(example, "casewright"):
        known = {each for option in typer.main.get_command(app).commands[name].params for each in option.opts}
        assert {word for word in words if word.startswith("--")} <= known
    extras = set(",".join(re.findall(r'pip install "\.\[(.*?)\]', EXAMPLES[example])).split(","))
    backends = {getattr(service, "backend", None) for _, service in roles(EXAMPLES[example])}
    assert {extra for backend, extra in (("diffusers", "local"), ("piper", "speech")) if backend in backends} <= extras


def test_each_server_is_started_with_the_model_that_the_planner_names():
    [vllm], [served] = commands("local-server", "vllm"), commands("one-gpu", "transformers")
    assert vllm[:2] == ["serve", roles(EXAMPLES["local-server"]).planner.model]
    assert served == ["serve", roles(EXAMPLES["one-gpu"]).planner.model]
    assert {"transformers[serving]", "torchvision"} <= set(commands("one-gpu", "pip")[0])
    commented = re.search(r"  # planner:\n(?:  #   .*\n)+", EXAMPLES["local-server"])[0]
    ollama = roles("models:\n" + commented.replace("  # ", "  ")).planner
    assert ["pull", ollama.model] in commands("local-server", "ollama") and ollama.model.endswith("-instruct")


@pytest.mark.slow
@pytest.mark.parametrize("example", ["local-server", "one-gpu"])
def test_the_pipelines_take_the_examples_options(example):
    diffusers = pytest.importorskip("diffusers", reason="needs the `local` extra")
    models = roles(EXAMPLES[example])
    assert "serving" in metadata("transformers").get_all("Provides-Extra")
    for generator in filter(None, (models.image, models.video)):
        pipeline, options = getattr(diffusers, generator.pipeline or "Flux2KleinPipeline"), generator.options
        assert {*options, "image"} <= set(inspect.signature(pipeline.__call__).parameters)
        step = 32 if generator is models.video else 16  # other sizes would be rounded down
        assert (options["width"] % step, options["height"] % step, options.get("num_frames", 1) % 4) == (0, 0, 1)
