"""Maps and battles as plain data, in the form that each release was described in."""

from hashlib import sha256

MOVEMENTS = ("foot", "horse", "wing")
NUMBERS = ("key", "look", "health", "attack", "defense", "move", "movement", "heal", "remedies")


def states_of(history):
    return tuple(history.turned_to(at).now for at in range(len(history.commands) + 1))


def label(text):
    return [text.get("en"), text.get("zh")]


def terrain(kind):
    costs = [kind.cost(movement) for movement in MOVEMENTS]
    return [kind.symbol, kind.look, costs, kind.defense, label(kind.name), kind.color]


def unit_class(kind):
    numbers = [getattr(kind, name) for name in NUMBERS]
    bonus = [kind.bonuses.get(movement, 0) for movement in MOVEMENTS]
    return [*numbers, list(kind.reach), bonus, label(kind.name)]


def scenario(content):
    field, goal = content.field, content.goal
    return {
        "name": label(content.name),
        "description": label(content.description),
        "field": [field.shape, field.width, field.height, *field.rows],
        "terrain": [terrain(kind) for kind in field.legend.values()],
        "classes": [unit_class(kind) for kind in content.classes],
        "units": [[u.id, u.team, *u.at, label(u.name), unit_class(u.kind)] for u in content.units],
        "goal": repr(goal),
        "rules": [content.zone_of_control, content.draw_after, content.opponent, content.tutorial],
        "is_sandbox": content.is_sandbox,
    }


def battle(state):
    """One line: the turn, any outcome, and each unit's cell, health, heals and what it has done."""
    outcome = f" {state.outcome.winner} by {state.outcome.how}" if state.outcome else ""
    units = (
        f"{u.id}@{u.at[0]},{u.at[1]}:{u.health}+{u.remedies}{'m' * u.moved}{'d' * u.done}"
        for u in state.units
    )
    return f"{state.team} {state.turn} quiet {state.quiet_turns}{outcome} | {' '.join(units)}"


def save(stored):
    history = stored.history
    return {
        "file": stored.map_path.name,
        "players": [dict(stored.players), stored.seed, stored.is_fair],
        "at": history.at,
        "now": battle(history.now),
        "map": scenario(history.now.scenario),
        "states": [battle(state) for state in states_of(history)],
    }


def scripted_battle(state):
    """As `battle`, with all that traits, orders and events have changed."""
    units = (
        f"{u.id}:{u.spent},{u.began_at},{u.has_struck},{u.from_ground},{u.orders and u.orders.key}"
        for u in state.units
        if u.spent or u.began_at or u.has_struck or u.from_ground or u.orders
    )
    rows = zip(state.field.rows, state.scenario.field.rows, strict=True)
    ground = [f"{y}={row}" for y, (row, first) in enumerate(rows) if row != first]
    script = [sorted(state.happened), [u.id for u in state.fallen], [m.key for m in state.medals]]
    return f"{battle(state)} | {' '.join(units)} | {' '.join(ground)} | {script}"


def cast(content):
    """Every unit that starts or arrives, with its numbers; and what each event says and does."""

    def tagged(each):
        if each and each.key == "enters":  # it had one cell, and no other values
            return f"enters{[*each.cells, *filter(None, (each.by, each.team))]}"
        return each and f"{each.key}{list(vars(each).values())}"

    def unit(u):
        numbers = [str(getattr(u.kind, name)) for name in (*NUMBERS, "reach", "traits")]
        script = [label(u.name), sorted(u.kind.bonuses.items()), tagged(u.orders), u.group, u.boss]
        return f"{u.team} {u.at} {' '.join(numbers)} {script}"

    def event(e):
        lines = [[label(line.speaker), label(line.text)] for line in e.say]
        return f"{tagged(e.when)} {lines} {[(c.at, c.to) for c in e.change]} {len(e.arrive)}"

    return [*map(unit, content.cast), *map(event, content.events), *map(tagged, content.conditions)]


def match(stored):
    """The states along the way come as one hash, which keeps the file short."""
    history = stored.history
    states = "\n".join(map(scripted_battle, states_of(history)))
    return {
        "players": [dict(stored.players), stored.seed, stored.is_fair, stored.is_helped],
        "at": [history.at, len(history.commands)],
        "cast": cast(history.now.scenario),
        "now": scripted_battle(history.now),
        "last": scripted_battle(history.last),
        "states": sha256(states.encode()).hexdigest()[:16],
    }


def journey(played):
    """What is won and picked in a campaign, and each hero's numbers in its last battle."""
    wins = {
        played.campaign.stages[index].name: [
            win.turns,
            sorted(win.medals),
            win.gain and [sorted(win.gain.hero), win.gain.improvement],
        ]
        for index, win in played.wins.items()
    }
    count = len(played.campaign.stages)
    heroes = [
        f"{min(h.names)} {h.gained} {[getattr(h.unit.kind, n) for n in (*NUMBERS, 'traits')]}"
        for h in played.heroes_in(count - 1)
    ]
    states = " ".join(played.state(index) for index in range(count))
    return {"difficulty": played.difficulty, "states": states, "wins": wins, "heroes": heroes}


def cat_games(memory):
    games = {
        name: [
            [game.cat, game.is_helped, game.grade],
            *(f"{b.size} {b.cat} {sorted(b.blocked)}" for b in game.chase.boards),
        ]
        for name, game in memory.games.items()
    }
    return {"choices": [memory.cat, memory.size, memory.grade], "games": games}
