"""The values that a condition can speak of: parts of the action, parts of the state, and what one finds in another."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from casewright.rules.builtins import facts, get, has, values
from casewright.rules.transitions import Json, Query, canonical_json

_MAX_TERMS, _MAX_DEPTH, _MAX_TUPLE_LENGTH = 250, 5, 6
_LOOKUP_BITS, _END_BITS, INCIDENTAL_BITS = 1, 2, 4  # the cost of a lookup, a list's end, and a key that is data
_MAX_PREDICATES = 40  # the most that a list of facts can have


@dataclass(frozen=True, eq=False, kw_only=True)
class Term:
    """An expression over the state and the action, with its value for each query.

    `keys` are Python source. `bits` is its description length: the more, the less likely a rule is to need it. It is
    `sometimes_missing` if it is a field of the state itself, which some states do not have.
    """

    root: str
    keys: tuple[str, ...] = ()
    words: str
    values: Sequence[Json]
    of_action: bool
    bits: float = 0
    sometimes_missing: bool = False

    @property
    def code(self) -> str:
        return f"get({self.root}, {', '.join(self.keys)})" if self.keys else self.root

    @cached_property
    def value_keys(self) -> tuple[str, ...]:
        """Each value as text, which is the same for values that Python calls equal."""
        return tuple(
            canonical_json(v) if isinstance(v, list | dict) else repr(v + 0.0 if isinstance(v, int | float) else v)
            for v in self.values
        )

    @cached_property
    def types(self) -> set[type]:
        return set(map(type, self.values)) - {type(None)}

    @property
    def is_collection(self) -> bool:
        return bool(self.types & {list, dict})

    def part(self, key: str | int, bits: float) -> "Term":
        """Return the term for one fixed key or index of this one, at a cost of so many more `bits`."""
        words = f"{self.words}.{key}" if isinstance(key, str) else f"{self.words}[{key}]"
        values = [get(value, key) for value in self.values]
        sometimes_missing = self.words == "state" and any(isinstance(v, dict) and key not in v for v in self.values)
        return replace(
            self,
            keys=(*self.keys, repr(key)),
            words=words,
            values=values,
            bits=self.bits + bits,
            sometimes_missing=sometimes_missing,
        )

    @property
    def is_part(self) -> bool:
        """Whether it is less than the whole state or the whole action."""
        return self.code not in ("state", "action")

    def transformed(self, function: Callable[[Json], Json], words: str, bits: float) -> "Term":
        """Return the term that applies one of the rules' built-in functions to this one."""
        code = f"{function.__name__}({self.code})"
        return Term(
            root=code,
            words=words,
            values=list(map(function, self.values)),
            of_action=self.of_action,
            bits=self.bits + bits,
        )

    def at(self, key: "Term") -> "Term":
        """Return the term that looks another term's value up in this one."""
        values = [None if isinstance(v, str) else get(v, k) for v, k in zip(self.values, key.values, strict=True)]
        of_action, bits = self.of_action or key.of_action, self.bits + key.bits + _LOOKUP_BITS
        return Term(
            root=self.root,
            keys=(*self.keys, key.code),
            words=f"{self.words}[{key.words}]",
            values=values,
            of_action=of_action,
            bits=bits,
        )


def terms_of(queries: Sequence[Query]) -> list[Term]:
    """List the terms for these queries, the simplest first. Lookups go two deep, as in `inventory[needs[item]]`."""
    states, actions = zip(*queries, strict=True)
    own = list(_parts(Term(root="action", words="action", values=actions, of_action=True), set(), ()))
    named = {value for term in own for value in term.values if isinstance(value, str)}
    state = Term(root="state", words="state", values=states, of_action=False)
    terms = _simplest([*own, *_parts(state, named, own)])
    tried: set[tuple[Term, Term]] = set()
    for _ in range(2):
        collections, keys = [t for t in terms if t.is_collection and t.root != "action"], list(filter(_is_key, terms))
        unindexed = {each for each in collections if _is_set(each, own) or _is_point(each, own)}
        pairs = [p for p in product(collections, keys) if str in p[1].types or p[0] not in unindexed]
        pairs = [p for p in pairs if p not in tried]
        pairs.sort(key=lambda p: p[0].bits + p[1].bits)
        tried.update(pairs)
        found = (collection.at(key) for collection, key in pairs[: 4 * _MAX_TERMS])
        terms = _simplest([*terms, *(part for each in found if each.types for part in _parts(each, named, own))])
    return terms


def _is_key(term: Term) -> bool:
    """Say whether a term can be a lookup's key. A constant cannot: what it finds is a plain part."""
    return (str in term.types or (int in term.types and term.of_action)) and len(set(term.value_keys)) > 1


def _is_set(term: Term, arguments: Iterable[Term]) -> bool:
    """Say whether a list is used as a set: an argument is sometimes one of its items, so its order means nothing."""
    whole = (each for each in arguments if each.types & {list, str})
    return term.types == {list} and any(any(map(has, term.values, each.values)) for each in whole)


def _is_point(term: Term, arguments: Iterable[Term]) -> bool:
    """Say whether actions pass a list whole, as a position. It is then one value, and not a table to index."""
    passed = {value_key for each in arguments if each.types == {list} for value_key in each.value_keys}
    return term.types == {list} and 2 * sum(each in passed for each in term.value_keys) > len(term.value_keys)


def _are_facts(term: Term, named: set[str]) -> bool:
    """Say whether a list holds facts: items that start with one of a few names, and go on with what actions name."""
    if term.root != "state" or term.types != {list}:
        return False
    read = [each for each in map(facts, term.values[:200]) if isinstance(each, dict)]
    subjects = {name for each in read for about in each.values() if isinstance(about, list | dict) for name in about}
    return len({name for each in read for name in each}) <= _MAX_PREDICATES and bool(subjects & named)


def _are_names(records: Iterable[dict[str, Json]], named: set[str]) -> bool:
    return any(isinstance(value, str) and value in named for record in records for value in record.values())


def _parts(term: Term, named: set[str], arguments: Sequence[Term]) -> Iterator[Term]:
    """Yield a term, and all within it.

    A key that comes and goes, or that actions name, is data, and costs more bits.
    """
    yield term
    if len(term.keys) == _MAX_DEPTH:
        return
    if _are_facts(term, named):
        read = term.transformed(facts, f"facts({term.words})", 0)
        for name in Counter(name for each in read.values for name in each):
            yield from _parts(read.part(name, 0), named, arguments)
        return
    records = [value for value in term.values if isinstance(value, dict)]
    fields = Counter(key for record in records for key in record)
    if term.root == "state" and term.keys and named & set(fields) and _are_names(records, named):
        yield term.transformed(values, f"the values of {term.words}", _LOOKUP_BITS)
    for key, count in fields.most_common(_MAX_TERMS):
        yield from _parts(term.part(key, INCIDENTAL_BITS * (key in named or count < len(records))), named, arguments)
    sentences = term.of_action and not term.keys
    lists = [v.split() if sentences and isinstance(v, str) else v for v in term.values]
    lengths = {len(each) for each in lists if isinstance(each, list)}
    is_tuple = term.root == "action" or (len(lengths) == 1 and max(lengths) <= _MAX_TUPLE_LENGTH)
    bits = _END_BITS if not is_tuple else INCIDENTAL_BITS * (term.root != "action" and _is_set(term, arguments))
    if not lengths:
        return
    for place in range(min(max(lengths), _MAX_TUPLE_LENGTH)) if is_tuple else (0, -1):
        yield from _parts(term.part(place, bits), named, arguments)


def _simplest(terms: Iterable[Term]) -> list[Term]:
    """Keep the simplest of the terms that have the same values.

    An argument is kept beside a part of the state that always equals it.
    """
    distinct: dict[object, Term] = {}
    for term in sorted(terms, key=lambda term: (term.bits, len(term.keys))):
        if term.types and len(distinct) < _MAX_TERMS:
            distinct.setdefault((term.of_action, term.value_keys), term)
    return list(distinct.values())
