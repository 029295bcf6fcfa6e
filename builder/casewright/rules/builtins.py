"""The functions that every rule can call. This file also runs in the sandbox, so it can import nothing."""


def get(value: object, *keys: object) -> object:
    """Follows keys, and gives None where one is missing. Text is a list of words. In a list, text finds a record."""
    for key in keys:
        if isinstance(value, str):
            value = value.split()
        if isinstance(value, dict) and isinstance(key, (str, int)):
            value = value.get(str(key))
        elif isinstance(value, list) and isinstance(key, int):
            value = value[key] if -len(value) <= key < len(value) else None
        elif isinstance(value, list) and isinstance(key, str):
            found = [each for each in value if isinstance(each, dict) and key in list(each.values())]
            value = found[0] if found else None
        else:
            return None
    return value


def has(collection: object, item: object) -> bool:
    """Whether it is an item of a list, or names one of its records, or is a key."""
    if isinstance(collection, dict):
        return isinstance(item, (str, int)) and str(item) in collection
    if isinstance(collection, list):
        return item in collection or (isinstance(item, str) and get(collection, item) is not None)
    return False


def number(value: object) -> float:
    """A collection counts as its size, and anything else that is no number as 0."""
    if isinstance(value, (list, dict)):
        return len(value)
    return value if isinstance(value, (int, float)) else 0


def below(one: object, other: object) -> bool:
    """Whether both are numbers, and the first is the smaller."""
    return isinstance(one, (int, float)) and isinstance(other, (int, float)) and one < other


def covers(stock: object, needs: object) -> bool:
    """Whether it has every item of a list, or at least the amounts in a record."""
    if isinstance(needs, dict):
        return all(number(get(stock, name)) >= number(needs[name]) for name in needs)
    return all(has(stock, item) for item in needs) if isinstance(needs, list) else True


def values(record: object) -> object:
    """What a record holds, without its keys."""
    return list(record.values()) if isinstance(record, dict) else None


def facts(listed: object) -> object:
    """{'clear': ['A'], 'on': {'A': ['B']}} for ['clear(A)', 'on(A, B)']. Words and lists can spell a fact too."""
    found: dict[str, list[list[str]]] = {}
    for fact in listed if isinstance(listed, list) else []:
        if isinstance(fact, str):
            called = "(" in fact[1:]
            fact = fact.replace(")", "").replace("(", ",").split(",") if called else fact.strip("()").split()
        parts = [str(part).strip() for part in fact if str(part).strip()] if isinstance(fact, list) else []
        if parts:
            found.setdefault(parts[0], []).append(parts[1:])
    return {name: _relation(rows) for name, rows in found.items()}


def _relation(rows: list[list[str]]) -> object:
    if all(len(row) < 2 for row in rows):
        return [row[0] for row in rows if row] or True
    firsts = [row[0] for row in rows if row]
    return {first: [" ".join(row[1:]) for row in rows if row[:1] == [first]] for first in firsts}


def kind(name: object) -> object:
    """'drawer' for 'drawer 2'."""
    return name.rstrip("0123456789").rstrip(" _-#") if isinstance(name, str) else None
