"""Phase 5: the order of exploration. A party clears each wing before it goes further along the axis."""

from circumrules.dungeon.plans.ground import Level


def exploring_order(site: Level) -> list[int]:
    """Every room comes after the one from which it is first reached, and the sanctuary comes last."""
    beyond: dict[int, list[int]] = {0: []}
    queue = [0]
    for room in queue:
        # The axis is always walked, even where a wing offers a quicker way to part of it.
        for other in sorted(site.neighbours(room)):
            is_next = other >= site.axis or (room < site.axis and other == room + 1)
            if other not in beyond and other != site.sanctuary and is_next:
                beyond[room].append(other)
                beyond[other] = []
                queue.append(other)

    def place(room: int) -> tuple[bool, bool, float]:
        x, y = site.blocks[room].box.centre
        return room < site.axis, x < 0, y

    def explore(room: int) -> list[int]:
        return [room, *(found for other in sorted(beyond[room], key=place) for found in explore(other))]

    return [*explore(0), site.sanctuary] if site.sanctuary else [0]
