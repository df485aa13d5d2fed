# How a pit is sprung, and how a careful party could notice it.
lid:
  no-dust: Dust lies everywhere but along four straight seams.
  swerve: Old footprints swerve round nothing.
object:
  mitten:
    trigger: Picking up a red mitten springs it.
    tell: A wire runs from the thumb into the floor.
  crooked-icon:
    trigger: Straightening a crooked icon springs it.
    tell: Its nail is a greased axle.
