"""A player who has never read the adventure, and decides each command from the view alone."""

from collections import deque

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def spot_of(location):
    return (location["dungeon_id"], location["level_number"], *location["position"])


def edge_key(x, y, side):
    return f"{x},{y + (side == 'south')}:north" if side in ("north", "south") else f"{x + (side == 'east')},{y}:west"


def ways_out(maps, spot):
    """Each way on from a cell, with where it leads; or None, if that is not known."""
    dungeon, number, x, y = spot
    level = maps[dungeon, number]
    for side, (east, south) in STEPS.items():
        if level["edges"][edge_key(x, y, side)]["kind"] != "wall":
            yield side, (dungeon, number, x + east, y + south)
    for way in level.get("ways", []):
        if way["cell"] == [x, y] and "side" not in way:
            yield "stairs", spot_of(way["leads_to"]) if "leads_to" in way else None


class Explorer:
    """Goes everywhere that it can, takes and tries everything, fights everyone, and then goes home."""

    def __init__(self):
        self.barred = set()
        self.used = set()
        self.has_left_town = False

    def next_command(self, view):
        """A command's type and fields, or None when there is nothing left to do."""
        if view["mode"] == "town" and not self.has_left_town:
            self.has_left_town = True
            return "enter_dungeon", {"dungeon_id": view["town"]["dungeons"][0]["id"]}
        if view["mode"] == "encounter":
            return "engage_battle", {}
        if view["mode"] == "battle":
            return "resolve_battle_round", {"declarations": list(self.orders(view))}
        if view["mode"] == "exploring":
            return self.light(view) or self.leave_the_dead(view) or self.search_room(view) or self.travel(view)
        return None

    def orders(self, view):
        encounter = view["encounter"]
        group = next(group for group in encounter["groups"] if group["count"] and not group["gone"])
        for member in view["party"]:
            in_melee = group["in_reach"] and member["id"] in encounter["front_rank"]
            order = {"action": "attack"} if in_melee else {"action": "move", "move": "close"}
            if member["id"] in encounter["immobile"]:
                order = {"action": "hold"}
            elif member["conditions"]:
                order = {"action": "move", "move": "fighting_withdrawal"} if in_melee else {"action": "hold"}
            if member["id"] in encounter["declarers"]:
                yield {"character_id": member["id"], "target_group_id": group["id"], **order}

    def light(self, view):
        for member in view["party"]:
            carried = {item["id"] for item in member["inventory"]["items"]}
            if not view["supplies"]["lit"] and not member["conditions"] and {"torch", "tinder_box"} <= carried:
                return "light_source", {"character_id": member["id"], "item_id": "torch"}
        return None

    def leave_the_dead(self, view):
        dead = [member["id"] for member in view["party"] if "dead" in member["conditions"]]
        stuck = any(member["movement_feet"] == 0 and not member["conditions"] for member in view["party"])
        return ("abandon_body", {"member_id": dead[0]}) if dead and stuck else None

    def search_room(self, view):
        commands = {"treasure_cache": "take_treasure", "custom": "use_feature"}
        for feature in view["room"]["features"]:
            if "cell" not in feature and feature["kind"] in commands and feature["id"] not in self.used:
                self.used.add(feature["id"])
                self.barred.clear()
                return commands[feature["kind"]], {"feature_id": feature["id"]}
        return None

    def travel(self, view):
        maps = {(level["dungeon_id"], level["level_number"]): level for level in view["explored"]}
        stood = {(*key, *cell) for key, level in maps.items() for cell in level["cells"][: level["cells_stood_on"]]}
        entrances = {(*key, *level["entrance"]) for key, level in maps.items() if "entrance" in level}
        here = spot_of(view["location"])
        way = self.first_step(maps, here, lambda spot: spot not in stood)
        if not way and view["room"]["at_entrance"]:
            return "travel_to_town", {}
        way = way or self.first_step(maps, here, lambda spot: spot in entrances)
        ahead = view["room"]["stairs"] if way == "stairs" else view["room"]["exits"][way]
        bar = ahead.get("bar", {}).get("kind")
        if bar == "stuck":
            strongest = max((m for m in view["party"] if not m["conditions"]), key=lambda m: m["scores"]["str"])
            return "force_door", {"direction": way, "character_id": strongest["id"]}
        if bar:
            self.barred.add((here, way))
            return self.travel(view)
        if way == "stairs":
            return "use_stairs", {}
        return "open_door" if ahead.get("door_open") is False else "move_party", {"direction": way}

    def first_step(self, maps, start, wanted):
        queue, seen = deque([(start, None)]), {start}
        while queue:
            spot, first = queue.popleft()
            for way, beyond in ways_out(maps, spot):
                if (spot, way) in self.barred or beyond in seen:
                    continue
                if wanted(beyond):
                    return first or way
                if beyond and list(beyond[2:]) in maps[beyond[:2]]["cells"]:
                    seen.add(beyond)
                    queue.append((beyond, first or way))
        return None
