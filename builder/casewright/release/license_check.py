"""Checks whether a case's media may be published: its licences, and the consent of anyone in it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from casewright.core.case import Case, Credit
from casewright.core.errors import name_some
from casewright.core.licenses import license_id
from casewright.dataset.reader import MediaReference
from casewright.definition.loader import load_definition
from casewright.definition.taxonomy import Taxonomy
from casewright.release.allow_list import public_credit
from casewright.workspace.store import Store

Term = Literal["attribution", "non_commercial", "share_alike", "no_derivatives", "no_redistribution"]
_FILE = "data_cards/licenses.yaml"
_VERSIONED = re.compile(r"(.*?)(?:-(\d\.\d))?")
_WHOLE_FILES = ("list/", "clip/", "picture/")  # the library's items from which a reader can make a case's media again
_AGAIN = "add or import it again"
_STATE = f"Write yes, no or `no people` in the column `consent` or with --consent, and {_AGAIN}"
_MOVE_NOTE = (
    f"Write just yes, no or `no people` in the column `consent`, any other words in `consent_note`, and {_AGAIN}"
)


def credited_works(case: Case) -> tuple[Credit, ...]:
    """Return the credits of other people's material in a case. What was simulated or generated is the release's own."""
    made = case.provenance
    if made.credits or made.recipe:
        return made.credits
    return (Credit(license=made.license or "", collection=made.credit or made.source),)


def shared_file_warnings(store: Store) -> Iterator[str]:
    """Warn of cases that are cleared to publish a file which another case, even a rejected one, is not."""
    refused, cleared = set[str](), dict[str, set[str]]()
    for item in store.stored_cases():
        case, files = item.case, {file.sha256 for file in item.case.files}
        if case.local_only or any(credit.consent == "no" for credit in case.provenance.credits):
            refused |= files
        elif not item.rejection and not case.provenance.recipe:
            cleared[case.id] = files
    if sharing := [name for name, files in cleared.items() if files & refused]:
        yield f"these share a file with a case whose consent is `no`, or that is local_only: {name_some(sharing)}"


class LicenseChecker:
    """The checks of licences and consent for one release. `license` is the release's own."""

    def __init__(self, root: Path, taxonomy: Taxonomy, license: str | None) -> None:
        listed = load_definition(root, _FILE, dict[str, frozenset[Term]])
        self._known = {license_id(name): terms for name, terms in listed.items()}
        self._taxonomy, self._own = taxonomy, license or ""

    def references(self, case: Case) -> list[MediaReference]:
        """Return references in place of media that may not be passed on, if a reader can rebuild it from one file."""
        credits, result = case.provenance.credits, case.hidden.proof.get("result")
        if case.provenance.uncorrected or not any(map(self._is_restricted, credits)) or not isinstance(result, dict):
            return []
        if len(credits) > 1:  # a picture with a recording
            return []
        credit, name = public_credit(credits[0], referenced=True), credits[0].file
        whole = {"id": case.id, "source": name or credit.title, "url": credit.url, "collection": credit.collection}
        span = {"start": result.get("start"), "end": result.get("cut")}
        return [
            MediaReference.model_validate(whole | span | {"role": role, "sha256": file.sha256, "format": file.format})
            for role, file in case.inputs.media.items()
            if credit.item.startswith(_WHOLE_FILES)
        ]

    def may_show(self, case: Case) -> bool:
        """Return whether a case's media can be drawn on the card."""
        return not case.local_only and not any(
            self._is_restricted(work) or work.consent == "no" for work in credited_works(case)
        )

    def obstacles(self, case: Case) -> Iterator[str]:
        """Yield each reason why a case cannot be published, with its remedy.

        Cases with one fault get the same words, so that they are listed together.
        """
        if case.local_only:
            yield "marked local_only, so they cannot go to the Hub. Reject them"
        for work in credited_works(case):
            if not self._is_restricted(work):
                yield from self._license_obstacles(license_id(work.license))
            elif not self.references(case):
                yield (
                    f"under {work.license or 'no licence'}, which does not let them be passed on. Only a picture or a "
                    "whole clip of the library, used alone and not cropped or cut in review, can be a reference. "
                    "Reject them"
                )
            yield from self._consent_obstacles(case, work)

    def _consent_obstacles(self, case: Case, work: Credit) -> Iterator[str]:
        """Yield any obstacle from consent.

        A refusal or a note holds for any work. Otherwise only the user's own recordings need a statement.
        """
        if work.consent == "no":
            yield "from recordings whose consent is `no`. Reject them"
        elif not work.consent and work.consent_note:
            yield f"from recordings with a note on consent, but no consent stated. {_MOVE_NOTE}"
        elif not work.consent and not work.collection and self._may_hold_people(case, work):
            yield f"from your own recordings, with no consent stated. {_STATE}"

    def _terms(self, name: str) -> frozenset[Term] | None:
        return self._known.get(name, self._known.get(_family(name)[0]))

    def _is_restricted(self, work: Credit) -> bool:
        """Return whether a work may not be passed on in the form that a case has it."""
        terms = self._terms(name := license_id(work.license)) or frozenset()
        theirs = bool(work.collection) or name != self._own
        return not work.redistributable or "no_redistribution" in terms or ("no_derivatives" in terms and theirs)

    def _license_obstacles(self, name: str) -> Iterator[str]:
        terms, own = self._terms(name), self._terms(self._own)
        if not name:
            yield f"with no licence. Give one in the column `license` or with --license, and {_AGAIN}"
        elif name == self._own:
            return
        elif terms is None:
            yield f"under '{name}', whose terms are not known. Add them to {_FILE}, or correct the name and {_AGAIN}"
        else:
            (family, version), (our_family, our_version) = _family(name), _family(self._own)
            lost = set[str](terms - (frozenset[Term]({"attribution"}) if own is None else own))
            if "share_alike" in terms and (family != our_family or version > our_version):
                lost.add("share_alike")
            if lost:
                ours = self._own or "a release with no stated licence"
                yield (
                    f"under {name}, which {ours} cannot carry ({', '.join(sorted(lost)).replace('_', '-')}). "
                    "Change dataset.license in casewright.yaml, or reject them"
                )

    def _may_hold_people(self, case: Case, work: Credit) -> bool:
        """Return whether a work may show a person or hold a voice.

        Nothing here can see who is in a frame, so every picture may. A sound may if its category is of voices.
        """
        category = self._taxonomy.categories.get(case.suite, {}).get(case.category)
        if not work.item.startswith("sound/"):
            return bool(case.files)
        return category is None or "voice" in category.needs


def _family(name: str) -> tuple[str, str]:
    """Split a licence's name from its version, such as 'cc-by' and '4.0'."""
    family, version = _VERSIONED.fullmatch(name).groups("")  # type: ignore[union-attr]
    return family, version
