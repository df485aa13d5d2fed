"""The order of exploration. A party clears each side way before it goes further towards the finale."""

from circumrules.dungeon.plans.ground import Level


def exploring_order(site: Level) -> list[int]:
    """Every room comes after the one from which it is first reached, and the finale comes last."""
    onward = dict(zip(site.route, site.route[1:], strict=False))
    beyond: dict[int, list[int]] = {0: []}
    queue = [0]
    for room in queue:
        # The route is always walked, even where a side way is a quicker way to part of it.
        for other in sorted(site.neighbours(room)):
            is_next = other not in site.route or other == onward.get(room)
            if other not in beyond and other != site.finale and is_next:
                beyond[room].append(other)
                beyond[other] = []
                queue.append(other)

    def place(room: int) -> tuple[bool, bool, float]:
        x, y = site.blocks[room].box.centre
        return room in site.route, x < 0, y

    def explore(room: int) -> list[int]:
        return [room, *(found for other in sorted(beyond[room], key=place) for found in explore(other))]

    return [*explore(0), site.finale] if site.finale else [0]
