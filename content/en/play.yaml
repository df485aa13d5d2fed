# The controls of an HTML handout. The page fills each %blank.
# How the word begins with which one row of the wound table names another.
row_stem: row
shortcuts: {map: Map, bestiary: Bestiary, wounds: Wounds, oracle: Oracle, journal: Journal, index: Who is who, plots: Plots}
phrases:
  menu: Menu
  contents: Contents
  close: Close
  back: Back
  enlarge: Enlarge the map
  shrink: Show the whole map
  box: "%what: %n of %total"
  choose: Choose your character
  everyone: All characters
  sheet: Sheet %n
  notes: Notes
  points: Points of damage or healing
  damage: Damage
  heal: Heal
  undo: Undo
  health: Health
  maximum: Maximum
  wounds: Wounds
  no_number: Type a whole number of points first.
  no_health: Fill in the health first.
  unhurt: "No wound. Health left: %health."
  healed: "Health is now %health."
  row: Row %row.
  taken: Wounds taken
  boss_slowed: It loses its next action, once a round at most.
  boss_saves: It makes a Fort save or is beaten.
  boss_beaten: It is beaten.
  kept: Your marks are kept in this browser.
  not_kept: This browser will not keep your marks. They last until the page is closed or reloaded.
  clear: Clear all marks
  restore: Bring the marks back
