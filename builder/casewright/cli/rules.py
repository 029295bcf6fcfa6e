"""Commands that learn rules from failures, and predict with them."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Json, counted

app = typer.Typer(help="Learn rules from failures, and predict with them.", no_args_is_help=True)
BaseModel = Annotated[
    str | None,
    Option(help="A model that predicts first, and reads pictures. Left out, every action is expected to work."),
]


@app.command()
def learn(
    source: Annotated[Path, Argument(help="A workspace, or a JSONL file with state, action and success.")],
    out: Annotated[Path | None, Option(help="The rules' file. Left out, the workspace's own.")] = None,
    max_rules: Annotated[int | None, Option(help="The most rules to learn.")] = None,
    model: Annotated[str | None, Option(help="A language model to induce the rules. Left out, a search does.")] = None,
    base_model: BaseModel = None,
    practise: Annotated[
        int, Option(help="Rounds of practice in the simulator, to learn the planner's rules anew.")
    ] = 0,
    as_json: Json = False,
) -> None:
    """Learn when actions fail. From a workspace: which candidates are rejected, so that builds skip them."""
    done = casewright.learn_rules(
        source, out, max_rules=max_rules, model=model, base_model=base_model, practise=practise
    )
    if as_json:
        return output.print_json(done)
    if source.is_dir() and not any(rule.action == "build" for rule in done.rules):
        output.print_lines(
            "No rule is about `build`, since no cause of rejection recurs often enough. These are the planner's."
        )
    notes = {rule.name: " (switched off)" for rule in done.rules if not rule.enabled}
    notes |= {each.rule: " (does not run: correct its code)" for each in done.dropped if each.faulty}
    rows = ((r.name, r.corrects, r.breaks, r.words + notes.get(r.name, "")) for r in done.rules)
    if done.rules:
        output.table(("rule", "corrects", "breaks", "words"), rows)
    unneeded = sum(not each.faulty for each in done.dropped)
    output.print_lines(
        *(f"Dropped {each.rule}, since {each.reason}: {each.words}" for each in done.dropped if each.faulty),
        f"Pruning removed {counted(unneeded, 'rule')}; --json says why." if unneeded else "",
        f"Wrong predictions went from {done.wrong_before} to {done.wrong_after} of the {done.transitions} that it "
        "learned from.",
        f"Rules: {done.path}",
    )


@app.command()
def predict(
    rules: Annotated[Path, Argument(help="A file from `rules learn`.")],
    file: Annotated[Path, Argument(help="A JSONL file with state and action.")],
    base_model: BaseModel = None,
    as_json: Json = False,
) -> None:
    """Say whether each action would succeed."""
    done = casewright.predict_with_rules(rules, file, base_model=base_model)
    if as_json:
        output.print_json(*done.predictions)
    else:
        for at, each in enumerate(done.predictions, start=1):
            output.print_lines(
                f"{at}. {'Succeeds' if each.success else 'Fails'}. {each.feedback} {each.suggestion}".strip()
            )
    for name, why in done.dropped.items():
        output.print_stderr(f"Warning: the rule {name} was dropped, since {why}.")
    for warning in done.warnings:
        output.print_stderr(f"Warning: {warning}.")
