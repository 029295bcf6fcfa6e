"""Rows of the tables that `score` reads. Every verdict and choice is scripted."""


def verdicts(model, successes, rater="x", **more):
    """Return a row for each success. `more` gives columns, each as a value or as a function of the case's number."""
    return [
        {"model": model, "case_id": f"c{at:03}", "suite": "ADR", "category": "music", "rater": rater}
        | {"success": "" if success is None else int(success)}
        | {name: value(at) if callable(value) else value for name, value in more.items()}
        for at, success in enumerate(successes)
    ]


def skill_scores(model, values, **more):
    return [
        {"model": model, "case_id": f"c{at:03}", "family": "drift_resistance", "skill": role, "role": role}
        | {"score": value, **more}
        for at, value in enumerate(values)
        for role in ("core", "observation")
    ]


def choices(first, second, picks, kind="scripted"):
    return [
        {"case_id": f"c{at:03}", "model_a": first, "model_b": second, "rater": "x", "choice": pick, "kind": kind}
        for at, pick in enumerate(picks)
    ]
