# What goes round the pages of the site and of the rulebook. The scripts fill in a %name.
language: English
tagline: Old-school rules for a world that its gods have left
sections: {project: Our game, characters: Characters, adventure: Adventuring, referee: For the referee, reference: Reference}
skip: Skip to the rules
pages: Pages
more_pages: "{n} more {n:page|pages}"
other_folders: Other folders
tasks: {open: To do, done: Done}
callouts: {note: Note, info: Note, tip: Tip, important: Important, warning: Warning, caution: Caution, danger: Danger, example: Example, question: Question, quote: Quotation}
on_this_page: On this page
link_here: Link to this section
theme: Light or dark
turn: Previous and next pages
before: Previous
after: Next
credits: Credits and sources
not_found: This room holds only the whistle of draughts.
way_back: Back to the rules
roll: Roll
too_long: These tables refer to one another too often for the roll to end.
search:
  name: Find a rule
  some: "Best matches: %count"
  none: Nothing found. Try another word.
  loading: Loading the search…
  failed: The search did not load. Check your connection.
  retry: Try again
close: Close the menu
thief_skills: {name: "Has the thief’s skills", anchor: thiefs-skills}
contents: Contents
page_short: p.
shortcuts:
  name: At the table
  links:
    health: {name: Wounds, anchor: wounds}
    saving-throws: {name: Saves}
    combat: {name: Attacks, anchor: attacks}
    spells: {name: Spells}
    monsters: {name: Monsters}
    stocking: {name: Tracker, anchor: tracker}
facts:
  needs: Needs
  adjustments: Adjustments
  classes: Classes
  races: Races
  prime: Prime
  good_save: Good save
  first_health: Health at level 1
  health_die: Health die
  number: Number
  hoard: Hoard
spells: {level: "Level {n} spells", range: Range, duration: Duration}
seems: "Passes for: {item}."
wounds:
  name: Find the wound
  table: Table
  revised: revised
  original: original
  phrases:
    take: Take the blow
    undo: Undo
    next: Enter the next blow’s damage.
    waiting: Enter the damage to see what it does.
    unhurt: "No wound. Health left: %health."
    row: Row %row
    after: "Health is now 0. Wounds: %wounds."
tracker:
  name: Stocking tracker
  about: Keeps both counters at either pace, with its dice or with yours. It remembers the temple if you close the page.
  pace: Pace
  as_written: as written
  one_shot: one-shot
  rooms: Rooms
  threat: Threat
  reward: Reward
  gain: Gain
  threat_loss: Threat loss
  reward_loss: Reward loss
  enter: Enter a room
  undo: Undo
  restart: New temple
  own_dice: Use my own dice
  own_dice_hint: Type your rolls, then enter the room. Any left empty are rolled for you.
  no_script: The tracker needs JavaScript. Two columns on a scrap of paper do as well.
  phrases:
    threat: Threat
    reward: Reward
    counter: "counter: %counter"
    start_again: This starts a new temple. Leave the one that you are in?
    open: "Next: room %room."
    tide: "Next: room %room of %rooms. The tide is %tide."
    boss: Room %room is the finale.
    wind: The rest of the temple holds only draughts.
chart:
  name: The chance that a temple has ended
  axis: rooms rolled
  one_shot: "Finale, with a tide of {tide}"
  wind: Draughts, as written
  boss: Finale, as written
  as_written: >-
    As written, a temple lasts {mean} rooms on average, and half of them end within {median}.
  finale: About one in {n} reaches its finale.
  tide: With the tide for {rooms} rooms, half have ended by room {median}, and {finale} end in the finale.
  exact: These are exact figures, not a simulation.
example:
  start: A one-shot of {rooms} rooms, so the tide is {tide}. Both counters start at 0.
  room: Room {room}.
  rolls: "The threat d{entry.threat_die} shows {entry.threat}: {threat}. The reward d{entry.reward_die} shows {entry.reward}: {reward}."
  quiet: With no threat, a fresh d{entry.reward_die} adds {entry.threat_gain} to the threat counter.
  threat: For the threat, a fresh d{entry.threat_die} adds {entry.reward_gain} to the reward counter.
  reward: >-
    For the reward, a d{entry.reward_die} takes {entry.threat_loss} from the threat counter, and a
    d{entry.threat_die} takes {entry.reward_loss} from the reward counter.
  counters: With the tide, threat is {entry.threat_counter} and reward {entry.reward_counter}.
downloads:
  none: This copy of the site was built without its PDFs. A plain “circumrules build” makes them.
  rulebook: {name: The rulebook, text: "All these rules as one book, with contents and page references."}
  screen: {name: The referee’s screen, text: "Combat, wounds, exploration and the undead, a panel for each."}
  sheets: {name: Blank character sheets, text: "To print, or to fill in on screen."}
  packet: {name: A sample adventure, text: "A temple for one evening: map, key, and a party to send into it."}
  solo: {name: The solo kit, text: "The turn loop, the oracle, a ready party, a journal and cards to cut out."}
  parts: {referee: Referee’s PDF, players: Players’ PDF, handouts: Handouts, party: The party’s sheets}
