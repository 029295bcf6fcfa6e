"""Works out what requests cost, at the user's prices."""

from dataclasses import dataclass

from casewright.core.model_config import CHAT_ROLES, ModelSettings, Price, Role

# For estimates only: the tokens of a usual question, of a picture in it and of a reply, and a spoken line's length.
_QUESTION, _PICTURE, _REPLY, _LINE = 700, 1000, 300, 80


@dataclass(frozen=True)
class Usage:
    """One request's tokens and spoken characters."""

    input: int = 0
    output: int = 0
    characters: int = 0

    def cost(self, price: Price) -> float:
        rates = zip(
            (self.input, self.output, self.characters), (price.input, price.output, price.characters), strict=True
        )
        return sum(amount * (rate or 0) for amount, rate in rates) / 1e6 + (price.call or 0)


@dataclass(frozen=True)
class Call:
    """One request that a candidate will need, with the pictures that go with it."""

    role: Role
    pictures: int = 0

    def usual(self, service: ModelSettings) -> Usage:
        """Estimate the usage of a typical request of this kind."""
        if self.role in CHAT_ROLES:
            return Usage(_QUESTION + _PICTURE * self.pictures, min(_REPLY, service.token_limit or _REPLY))
        return Usage(characters=_LINE if self.role == "speech" else 0)


def missing_price(role: Role, service: ModelSettings) -> str | None:
    """Show how to write the price that a role lacks, or return None if it has one."""
    price = service.price or Price()
    if role in CHAT_ROLES:
        return "price: {input: X, output: Y}, for a million tokens" if None in (price.input, price.output) else None
    if role == "speech":
        return "price: {characters: X}, for a million" if price.characters is None and price.call is None else None
    result = "picture" if role in ("image", "edit") else role
    return f"price: {{call: X}}, the most that one {result} can cost" if price.call is None else None
