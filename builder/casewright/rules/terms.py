"""The values that a condition can speak of: parts of the action, parts of the state, and what one finds in another."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from casewright.rules.builtins import facts, get, has, values
from casewright.rules.transitions import Json, Query, spelled

_MOST, _DEPTH, _PLACES = 250, 5, 6
_LOOKUP, _END, INCIDENTAL = 1, 2, 4  # bits
_PREDICATES = 40  # the most that a list of facts can have


@dataclass(frozen=True, eq=False)
class Term:
    """`values` has one for each query. `keys` are Python source. `bits` is how unlikely a rule is to need it.

    It is `unlogged` if it is a field of the state itself, which some states do not have.
    """

    root: str
    keys: tuple[str, ...]
    words: str
    values: Sequence[Json]
    of_action: bool
    bits: float = 0
    unlogged: bool = False

    @property
    def code(self) -> str:
        return f"get({self.root}, {', '.join(self.keys)})" if self.keys else self.root

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """The same for values that Python calls equal."""
        return tuple(
            spelled(v) if isinstance(v, list | dict) else repr(v + 0.0 if isinstance(v, int | float) else v)
            for v in self.values
        )

    @cached_property
    def types(self) -> set[type]:
        return set(map(type, self.values)) - {type(None)}

    @property
    def is_collection(self) -> bool:
        return bool(self.types & {list, dict})

    def part(self, key: str | int, bits: float) -> "Term":
        words = f"{self.words}.{key}" if isinstance(key, str) else f"{self.words}[{key}]"
        values = [get(value, key) for value in self.values]
        unlogged = self.words == "state" and any(isinstance(v, dict) and key not in v for v in self.values)
        return Term(self.root, (*self.keys, repr(key)), words, values, self.of_action, self.bits + bits, unlogged)

    @property
    def is_part(self) -> bool:
        return self.code not in ("state", "action")

    def seen_as(self, view: Callable[[Json], Json], words: str, bits: float) -> "Term":
        code = f"{view.__name__}({self.code})"
        return Term(code, (), words, list(map(view, self.values)), self.of_action, self.bits + bits)

    def at(self, key: "Term") -> "Term":
        values = [None if isinstance(v, str) else get(v, k) for v, k in zip(self.values, key.values, strict=True)]
        of_action, bits = self.of_action or key.of_action, self.bits + key.bits + _LOOKUP
        return Term(self.root, (*self.keys, key.code), f"{self.words}[{key.words}]", values, of_action, bits)


def terms_of(queries: Sequence[Query]) -> list[Term]:
    """The likeliest first. Lookups go two deep, as in `inventory[needs[item]]`."""
    states, actions = zip(*queries, strict=True)
    own = list(_parts(Term("action", (), "action", actions, True), set(), ()))
    named = {value for term in own for value in term.values if isinstance(value, str)}
    terms = _likeliest([*own, *_parts(Term("state", (), "state", states, False), named, own)])
    tried: set[tuple[Term, Term]] = set()
    for _ in range(2):
        collections, keys = [t for t in terms if t.is_collection and t.root != "action"], list(filter(_is_key, terms))
        unplaced = {each for each in collections if _is_set(each, own) or _is_point(each, own)}
        pairs = [p for p in product(collections, keys) if str in p[1].types or p[0] not in unplaced]
        pairs = [p for p in pairs if p not in tried]
        pairs.sort(key=lambda p: p[0].bits + p[1].bits)
        tried.update(pairs)
        found = (collection.at(key) for collection, key in pairs[: 4 * _MOST])
        terms = _likeliest([*terms, *(part for each in found if each.types for part in _parts(each, named, own))])
    return terms


def _is_key(term: Term) -> bool:
    """A constant is no key: what it finds is a plain part."""
    return (str in term.types or (int in term.types and term.of_action)) and len(set(term.spellings)) > 1


def _is_set(term: Term, arguments: Iterable[Term]) -> bool:
    """If an argument is sometimes one of a list's items, then a place in that list means nothing."""
    whole = (each for each in arguments if each.types & {list, str})
    return term.types == {list} and any(any(map(has, term.values, each.values)) for each in whole)


def _is_point(term: Term, arguments: Iterable[Term]) -> bool:
    """A list that actions pass whole, such as a position, is one value, and no table to look a number up in."""
    passed = {spelling for each in arguments if each.types == {list} for spelling in each.spellings}
    return term.types == {list} and 2 * sum(each in passed for each in term.spellings) > len(term.spellings)


def _are_facts(term: Term, named: set[str]) -> bool:
    """A list whose items start with one of a few names, and go on with what actions name."""
    if term.root != "state" or term.types != {list}:
        return False
    read = [each for each in map(facts, term.values[:200]) if isinstance(each, dict)]
    subjects = {name for each in read for about in each.values() if isinstance(about, list | dict) for name in about}
    return len({name for each in read for name in each}) <= _PREDICATES and bool(subjects & named)


def _are_names(records: Iterable[dict[str, Json]], named: set[str]) -> bool:
    return any(isinstance(value, str) and value in named for record in records for value in record.values())


def _parts(term: Term, named: set[str], arguments: Sequence[Term]) -> Iterator[Term]:
    """Itself, and all within it. A key that comes and goes, or that actions name, is data more than it is a field."""
    yield term
    if len(term.keys) == _DEPTH:
        return
    if _are_facts(term, named):
        read = term.seen_as(facts, f"facts({term.words})", 0)
        for name in Counter(name for each in read.values for name in each):
            yield from _parts(read.part(name, 0), named, arguments)
        return
    records = [value for value in term.values if isinstance(value, dict)]
    fields = Counter(key for record in records for key in record)
    if term.root == "state" and term.keys and named & set(fields) and _are_names(records, named):
        yield term.seen_as(values, f"the values of {term.words}", _LOOKUP)
    for key, count in fields.most_common(_MOST):
        yield from _parts(term.part(key, INCIDENTAL * (key in named or count < len(records))), named, arguments)
    sentences = term.of_action and not term.keys
    lists = [v.split() if sentences and isinstance(v, str) else v for v in term.values]
    lengths = {len(each) for each in lists if isinstance(each, list)}
    is_tuple = term.root == "action" or (len(lengths) == 1 and max(lengths) <= _PLACES)
    bits = _END if not is_tuple else INCIDENTAL * (term.root != "action" and _is_set(term, arguments))
    for place in () if not lengths else range(min(max(lengths), _PLACES)) if is_tuple else (0, -1):
        yield from _parts(term.part(place, bits), named, arguments)


def _likeliest(terms: Iterable[Term]) -> list[Term]:
    """One of each that has the same values. An argument is kept beside a part of the state that always equals it."""
    distinct: dict[object, Term] = {}
    for term in sorted(terms, key=lambda term: (term.bits, len(term.keys))):
        if term.types and len(distinct) < _MOST:
            distinct.setdefault((term.of_action, term.spellings), term)
    return list(distinct.values())
