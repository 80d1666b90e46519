"""Maps and battles as plain data, through nothing but released attributes."""

MOVEMENTS = ("foot", "horse", "wing")
NUMBERS = ("key", "look", "health", "attack", "defense", "move", "movement", "heal", "remedies")


def label(text):
    return [text.get("en"), text.get("zh")]


def terrain(kind):
    costs = [kind.cost(movement) for movement in MOVEMENTS]
    assert list(kind.costs) == costs
    return [kind.symbol, kind.look, costs, kind.defense, label(kind.name), kind.color]


def unit_class(kind):
    numbers = [getattr(kind, name) for name in NUMBERS]
    return [*numbers, list(kind.reach), list(kind.bonus), label(kind.name)]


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
        "states": [battle(state) for state in history.states],
    }
