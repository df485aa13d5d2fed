"""People, and their likenesses. Each stands at the origin."""

from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut


def boatman(cut: Cut) -> None:
    cut.silhouette("M-15-5-12-19q1-4 4-5a3 3 0 0 1-1-4l2-7 4 6q1 3-1 5l8 3-1 2-7-1 1 15Z")
    cut.white("M-30-12Q-18-6 0-6T32-14Q28-2 18 0H-20Q-27-3-30-12Z")
    cut.lines("M-27-7Q0 2 28-8")
    cut.lines("M9-33-8 6", 1.2)


def veiled_woman(cut: Cut, *, dark: bool = False) -> None:
    """A hundred high, in a kokoshnik, with her hands folded."""
    gown = (
        "M-6-80Q-11-76-11-64C-10-40-12-18-16 0q4 2 8 0q4 2 8 0q4 2 8 0q4 2 8 0C12-18 10-40 11-64Q11-76 6-80Z"
    )
    veil = "M-6-88Q0-95 6-88Q7-76 10-66L0-56-10-66Q-7-76-6-88Z"
    crown = "M-6-83C-15-92-4-96 0-103C4-96 15-92 6-83Z"
    folds = "M-3-46Q-4-20-8-3M3-46Q4-20 8-3M0-46V-3M-10-58q2 9 10 9t10-9"
    if dark:
        cut.silhouette(gown + crown)
        cut.gouge(folds + "M-7-90Q0-100 7-90M-7-48Q-8-24-12-3M7-48Q8-24 12-3")
        cut.white(veil)
        cut.black("M-4.5-85h3l0 3h-2ZM4.5-85h-3l0 3h2ZM0-81l1 2h-2Z")
        cut.lines("M-3-76h6m-5-1v2m2-2v2m2-2v2M-5-72l-1 7M0-71v11M5-72l1 7")
    else:
        cut.white(gown)
        cut.black(crown, "M10-52Q10-20 13 1l3-1C12-18 10-40 11-58Z")
        cut.white(veil)
        cut.lines(folds + "M-3-86-5-64M0-87V-59M3-86 5-64" + s.zigzag(-14, 14, -7, 4, 3), 0.4)


def stone_woman(cut: Cut) -> None:
    """Sixty high, with a cup at her belly."""
    cut.white(
        "M-10 2-12-14Q-16-28-13-37Q-10-41-5-41H5Q10-41 13-37Q16-28 12-14L10 2Z",
        s.oval(0, -46, 7, 8),
        "M-9-50-5-54-3-62H3L5-54 9-50Z",
    )
    cut.black("M11-38Q16-28 12-14L10 2H6Q12-20 11-38ZM-3-22h6l-1 7h-4Z")
    cut.lines("M-5-47q3-2 5 0q2-2 5 0M0-47v4M-2-41h4M-9-35Q-12-21-3-20M9-35Q12-21 3-20", 0.8)
    cut.lines("M-12-21q3 5 9 4M12-21q-3 5-9 4M-7-32q3 7 6 0M1-32q3 7 6 0M-11-10H11M-4-10V0M1-10V0")


def dead_musketeer(cut: Cut) -> None:
    """From the waist up, with his poleaxe."""
    cut.lines("M11 0V-38", 1.2)
    cut.white("M11-42Q23-33 15-20L11-23q4-4 0-8Z")
    cut.silhouette("M-8 0-7-11q1-3 7-3t7 3l5 3-1 3-4-2 1 7Z", "M-6-22q-1-3 1-4Q-4-33 4-32L5-26q2 1 1 4Z")
    cut.white("M-4.5-22h9q1 5-2 6v3h-5v-3q-3-1-2-6Z")
    cut.black("M-3.6-21h3v2.6h-2.4ZM3.6-21h-3v2.6h2.4ZM0-18.4l1 1.8h-2Z")
    cut.lines("M-1.2-15.4v2m1.2 0v-2m1.2 0v2", 0.4)
    cut.gouge("M-3-10h6m-6 3h6m-6 3h6M-5-25.5H5")


def faceless_saint(cut: Cut) -> None:
    """Forty high, with a black halo and nothing inside it."""
    cut.white("M-6 0-7-20Q-7-27 0-27T7-20L6 0Z")
    cut.black(s.disc(0, -32, 7) + "M-7-22Q-2-14 6-12V-5Q-4-8-7-16Z")
    cut.blank(s.oval(0, -31, 3.6, 4.8))
    cut.lines("M3-26 0-19M-3-8V0M1-5V0")
