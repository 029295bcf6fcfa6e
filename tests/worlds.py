"""Small environments whose true rules are known. Each logs its states and actions in a style of its own."""

import random
from itertools import product


def wander(environment, steps, seed=0, length=40, noise=0):
    """Return records of random play. `noise` is the share whose outcome is logged wrongly."""
    rng, records = random.Random(seed), []
    while len(records) < steps:
        state = environment.reset(rng.randrange(10**6))
        for _ in range(length):
            actions = environment.actions(state)
            action = rng.choice(
                [each for each in actions if rng.random() < 0.3 and environment.allows(each)] or actions
            )
            following, success, _, _ = environment.step(action)
            records.append({"state": state, "action": action, "success": success != (rng.random() < noise)})
            state = following
    return records[:steps]


class World:
    def step(self, action):
        if not self.allows(action):
            return self.state, False, 0, False
        self.state, reward, done = self.imagine(self.state, action)
        return self.state, True, reward, done


class Vault(World):
    """Fetch the gem. Doors need their keys, and the bag holds two things."""

    ROOMS = ("hall", "study", "cellar", "vault")

    def reset(self, seed):
        rng = random.Random(seed)
        keys = rng.sample(["brass key", "iron key", "tin key"], 2)
        floor = {"hall": ["lamp"], "study": ["book"], "cellar": [keys[1]], "vault": ["gem"]}
        floor[rng.choice(self.ROOMS[:2])].append(keys[0])
        locks = {"hall": None, "study": None, "cellar": keys[0], "vault": keys[1]}
        rooms = {name: {"lock": locks[name], "things": floor[name]} for name in self.ROOMS}
        self.state = {"at": "hall", "bag": [], "rooms": rooms}
        return self.state

    def actions(self, state):
        things = sorted([*state["bag"], *(thing for room in state["rooms"].values() for thing in room["things"])])
        named = [*(("enter", room) for room in self.ROOMS), *((verb, t) for verb in ("take", "drop") for t in things)]
        return [{"name": name, "args": {"what": what}} for name, what in named]

    def allows(self, action):
        what, (at, bag, rooms) = action["args"]["what"], self.state.values()
        if action["name"] == "enter":
            return what != at and rooms[what]["lock"] in (None, *bag)
        return what in bag if action["name"] == "drop" else what in rooms[at]["things"] and len(bag) < 2

    def imagine(self, state, action):
        """Return what an action would do, whether or not it is allowed."""
        what, name, (at, bag, rooms) = action["args"]["what"], action["name"], state.values()
        if name == "enter":
            return state | {"at": what}, 0, False
        rooms = {
            room: own
            | {"things": sorted({*own["things"]} - {what} | ({what} if (name, room) == ("drop", at) else set()))}
            for room, own in rooms.items()
        }
        won = (name, what) == ("take", "gem")
        bag = sorted({*bag, what} if name == "take" else {*bag} - {what})
        return {"at": at, "bag": bag, "rooms": rooms}, float(won), won


class Towers(World):
    """Hanoi, with actions as lists and sizes as numbers."""

    def reset(self, seed):
        self.state = {"pegs": {"a": [4, 3, 2, 1], "b": [], "c": []}}
        return self.state

    def actions(self, state):
        return [["move", one, other] for one in "abc" for other in "abc"]

    def allows(self, action):
        source, target = (self.state["pegs"][peg] for peg in action[1:])
        return bool(source) and (not target or source[-1] < target[-1])

    def imagine(self, state, action):
        pegs = {name: list(discs) for name, discs in state["pegs"].items()}
        pegs[action[2]] += pegs[action[1]][-1:]
        del pegs[action[1]][-1:]
        return {"pegs": pegs}, float(len(pegs["c"]) == 4), len(pegs["c"]) == 4


class Workshop(World):
    """Actions are sentences, and machines are a list of records."""

    NEEDS = {"plank": {"log": 1}, "stool": {"plank": 2, "nail": 1}, "shelf": {"plank": 1, "nail": 2}}

    def reset(self, seed):
        rng = random.Random(seed)
        machines = [{"id": f"saw{n}", "broken": rng.random() < 0.4} for n in rng.sample(range(20), 3)]
        self.state = {"stock": {}, "energy": 6.5, "coins": rng.randint(5, 30), "machines": machines}
        self.state |= {"needs": self.NEEDS, "prices": {"log": rng.randint(1, 6), "nail": rng.randint(1, 6)}}
        return self.state

    def actions(self, state):
        made = [f"make {item} with {machine['id']}" for item in self.NEEDS for machine in state["machines"]]
        return [*made, "buy log", "buy nail", "rest"]

    def allows(self, action):
        (verb, *words), state = action.split(), self.state
        if verb != "make":
            return state["energy"] < 5 if verb == "rest" else state["prices"][words[0]] <= state["coins"]
        working = any(each["id"] == words[2] and not each["broken"] for each in state["machines"])
        stocked = all(state["stock"].get(name, 0) >= count for name, count in self.NEEDS[words[0]].items())
        return working and stocked and state["energy"] >= 2

    def imagine(self, state, action):
        verb, *words = action.split()
        if verb == "rest":
            return state | {"energy": 8.0}, 0, False
        stock = state["stock"] | {words[0]: state["stock"].get(words[0], 0) + 1}
        if verb == "buy":
            return state | {"stock": stock, "coins": state["coins"] - state["prices"][words[0]]}, 0, False
        stock |= {name: stock.get(name, 0) - count for name, count in self.NEEDS[words[0]].items()}
        return state | {"stock": stock, "energy": state["energy"] - 2.25}, 0, False


class Grid(World):
    """Places are tuples. There are as many walls as rows, so a wall's place in the list could pass for a row."""

    SIZE = 5

    def reset(self, seed):
        cells = random.Random(seed).sample(list(product(range(self.SIZE), repeat=2)), self.SIZE + 1)
        self.state = {"at": cells[0], "walls": cells[1:], "size": self.SIZE}
        return self.state

    def actions(self, state):
        x, y = state["at"]
        return [{"name": "move", "to": to} for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))]

    def allows(self, action):
        return action["to"] not in self.state["walls"] and all(0 <= each < self.state["size"] for each in action["to"])

    def imagine(self, state, action):
        return state | {"at": action["to"]}, float(action["to"] == (0, 0)), action["to"] == (0, 0)


class SmallGrid(Grid):
    """Most coordinates could pass for a place in another pair of coordinates."""

    SIZE = 4


class TinyGrid(Grid):
    SIZE = 3


class Blocks(World):
    """The state says only what each block is on."""

    NAMES = "ABCDE"

    def reset(self, seed):
        self.on, self.held = dict.fromkeys(self.NAMES, "table"), None
        return self.state

    @property
    def state(self):
        return {"on": dict(self.on), "held": self.held}

    def actions(self, state):
        return [*(f"lift {name}" for name in self.NAMES), *(f"put {name}" for name in (*self.NAMES, "table"))]

    def allows(self, action):
        verb, name = action.split()
        clear = name == "table" or (name in self.on and name not in self.on.values())
        return clear and (verb == "put") == bool(self.held)

    def step(self, action):
        verb, name = action.split()
        if (allowed := self.allows(action)) and verb == "lift":
            self.held = name
            del self.on[name]
        elif allowed:
            self.on[self.held], self.held = name, None
        return self.state, allowed, 0, False


class BlockFacts(Blocks):
    @property
    def state(self):
        clear = [f"clear({name})" for name in self.on if name not in self.on.values()]
        hand = f"holding({self.held})" if self.held else "handempty"
        return {"facts": sorted([hand, *clear, *(f"on({name}, {under})" for name, under in self.on.items())])}
