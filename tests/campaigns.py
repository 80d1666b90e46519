"""A small campaign, each of whose battles is won by moving the first unit onto the flag."""

RULES = "classes:\n  lancer: {base: rider, name: {en: Lancer, zh: 枪骑兵}}\n"
ELIN, TOMAS = "{en: Elin, zh: 艾琳}", "{en: Tomas, zh: 托马斯}"
FILES = ("1-ford.yaml", "2-mill.yaml", "east/3-gate.yaml")
FLAG = (2, 0)


def battle(name, heroes=(ELIN,), more=""):
    kinds = ("soldier", "archer", "healer", "rider", "guard")
    units = "".join(
        f"  - {{name: {hero}, class: {kinds[y]}, at: [0, {y}]}}\n" for y, hero in enumerate(heroes)
    )
    return (
        f"name: {name}\ndescription: {{en: Take the flag., zh: 夺下旗帜。}}\n"
        "tiles: |\n  ....~.ff^\n  .f..~..f.\n  ====+====\n  ..h.~....\n  .f..~.h..\n"
        f"goal: {{seize: [2, 0]}}\nmedals: [{{within: 1}}, {{visit: [1, 1]}}]\n{more}"
        f"units:\n{units}  - {{name: Gorm, team: red, at: [8, 4], orders: hold}}\n"
    )


def listing(*files):
    heading = "name: {en: The Long Road, zh: 长路}\nauthor: Ada\n"
    heading += "description: {en: Three days to the gate., zh: 三天赶到城门。}\n"
    return heading + "battles:\n" + "".join(f"  - {file}\n" for file in files)


LAND = "tiles: |\n  ..f......^^.\n  .=====..h^^.\n  .....=.~~...\n  .f...=====+.\n  ff.....~~...\n"
JOURNEY = "journey:\n  map: land.yaml\n  places: [[1, 1], [5, 3], [10, 3]]\n"


def write_journey(path, journey=JOURNEY, land=LAND):
    write_files(path.parent, {path.name: listing(*FILES) + journey, "land.yaml": land})
    return path


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def write_campaign(folder):
    """Tomas sits out the second battle, and arrives in the third under his Chinese name alone."""
    arrival = "events: [{when: {turn: 2}, arrive: {name: 托马斯, class: archer, at: [0, 4]}}]\n"
    texts = (
        battle("{en: The Ford, zh: 渡口}", (ELIN, TOMAS), "include: rules.yaml\n"),
        battle("{en: The Mill, zh: 磨坊}", ("elin",)),
        battle("{en: The Gate, zh: 城门}", ("艾琳",), arrival),
    )
    files = dict(zip(FILES, texts, strict=True))
    write_files(folder, {"campaign.yaml": listing(*FILES), "rules.yaml": RULES, **files})
    return folder / "campaign.yaml"
