# The site's generator. Its scripts fill in a %name.
invitation: {name: Roll tonight’s adventure, text: "A map, a key and a party, ready to print. Nothing to install."}
form: What to roll
kinds:
  packet: {name: Adventure, text: "A haunted place with its map and story, a party and handouts."}
  characters: {name: Characters, text: "Sheets ready for play, with names, gear and spells."}
  roster: {name: Roster, text: "People with wants, secrets and ties, on cards to cut out."}
  solo: {name: Solo kit, text: "A party, an errand and the tables for play without a referee."}
labels:
  level: Level
  party: Players
  solo-party: Characters
  hours: Hours
  difficulty: Difficulty
  story: Story
  rooms: Rooms
  pace: Pace
  key: What is in the rooms
  origins: Give each character a social origin
  blank: Blank sheets
  count: How many
  race: Race
  class: Class
  type: Who they are
  seed: Seed
  wounds: Wound table
  characters: Your own party
  after: Follow on from a game
  map: Your own map
  people: Your own people
  from: The people of a game
files:
  characters: Choose a save, CSV or YAML file
  after: Choose last week’s save
  map: Choose a YAML or One Page Dungeon file
  people: Choose a CSV or YAML file
  from: Choose a save
choices:
  level: {any: Any, auto: To suit the dice}
  hours: {any: One evening, some: "{n} {n:hour|hours}"}
  difficulty: {easy: Easy, fair: Fair, deadly: Deadly, as-rolled: As rolled}
  story: {any: Leave it to the dice}
  pace: {one-shot: A finale in one evening, as-written: Until the temple ends}
  key: {rooms: Fixed on the map, entry: Met in order of entry, live: Rolled at the table}
  rooms: {any: To suit the hours}
  race: {any: Any}
  class: {any: Any}
any_seed: any word
more: More options
forget: "{file}: remove the file"
roll: Roll
progress: Progress
retry: Try again
open: Open a save
towns: "Ready-made towns:"
sizes: {small: A small town, middling: A middling town, large: A large town}
result: The pages
document: Document
documents:
  packet-referee: Referee’s book
  packet-players: Sheets
  packet-handouts: Handouts
  characters-: Sheets
  roster-referee: For the referee
  roster-players: For the players
  solo-: The kit
  solo-party: Sheets
  town-: The town
undo: Undo
save: Save
save_hint: Download this game as a file, to open again later
html_hint: Download this document as one file
paper: Paper
print: Print
private: It all runs in your browser, and your files are never uploaded.
licences: Licences
no_script: The generator needs JavaScript. The page of downloads has a sample adventure to print.
phrases:
  downloading: Loading the generator (%size MB, only once)…
  starting: Laying out the dice…
  rolling: Rolling…
  ready: Ready.
  offline: Ready. This page now works offline too.
  example: An example. Press Roll for your own.
  meanwhile: An example to read while your game is rolled
  town: A ready-made town
  seed: Seed %seed
  link: Copy link
  copied: Copied
  change_all: Change a room or a character
  change_people: Change someone
  groups: {room: Rooms, party: Characters, people: People}
  reroll: "Roll again: %number. %name"
  rename: "Rename: %name"
  name: Name %number
  new_name: New name
  failures:
    option: {name: That cannot be rolled, text: "Change the options, and roll again."}
    file: {name: That file cannot be used, text: "Mend it and choose it again, or choose another."}
    unreadable: {name: That file cannot be read, text: It may have changed since you chose it. Choose it again.}
    download: {name: The generator did not load, text: Check your connection. What has arrived is kept.}
    replaced: {name: The generator did not load, text: A file is missing. The site may have just been updated.}
    crash: {name: Something went wrong, text: "If it happens again, please report it with this page’s address."}
    browser: {name: This browser cannot run the generator, text: "It needs WebAssembly, as in a recent Chrome or Firefox."}
    no_server:
      name: The generator needs a server
      text: "A page opened from a disk cannot run it. Publish the site, or run this in its folder and open the address that it prints:"
    town:
      name: Towns cannot be drawn in a browser
      text: Take a ready-made town below. The installed Circumrules rolls new ones, and opens saves that have one.
    picture:
      name: A map’s picture cannot be read in a browser
      text: Take the “picture” line out of the map to get a diagram, or roll it with the installed Circumrules and open the save here.
    library: {name: This cannot be done in a browser, text: The installed Circumrules can do it.}
