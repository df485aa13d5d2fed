title: Without a Referee
kicker: A kit for one player or several
intro: >-
  The dead keep a temple a few days’ walk from town, and nobody knows what is in it: not even a referee. You
  draw it as you go, the dice fill it, and an oracle answers whatever you would have asked across the table.
  You need these pages, a pencil and dice from d4 to d20.
credit: >-
  The author of the house rules says that a game needs no referee if cards, tables or procedures keep up a
  stream of new facts, and gives none. This kit is our addition. It uses the author’s threat and reward
  dice, health and wounds, and the base game’s monsters and treasure.
party_title: "Without a Referee: the party"
contents: Contents
page: p.
chapters:
  loop: The turn loop
  oracle: The oracle
  travel: Town and road
  temple: Rolling the temple
  room: Inside a room
  foes: The dead
  finale: The finale
  example: An example of play
  rules: Rules in brief
  treasure: Treasure
  spells: Spells on scrolls
  journal: Journal
  cards: Cards to cut out
errand:
  name: Your first errand
  who: Who goes
  member: "{name}, {calling}"
  road: The road
  days: "{n} {n:day|days} each way. Be back within {rules.solo.patron_waits_days} days of leaving."
  fee: The fee
  pay: "{n} gp, and the patron’s gifts, already on your sheets."
start:
  name: Setting out
  topics:
    party:
      name: Take the party
      text: >-
        Its sheets come with this kit. Share them out, or run them all. Set a marching order: the first
        {rules.solo.front_rank} are the front rank.
    length:
      name: Choose a length
      text: "Write the rooms and the tide in the journal: {lengths}. Both counters start at 0."
    errand:
      name: Take the errand
      text: >-
        The first is above. For another, roll on the three errand tables, and {rules.solo.road_days} for the
        days of road. The fee is {rules.outfitting.supplies.fee_per_level} gp times the party’s level, and
        the patron gives {rules.outfitting.supplies.potions_each} healing potions each.
    dice:
      name: Read the dice
      text: >-
        “2 in 6” is a 1 or 2 on a d6. A d3 is half a d6, rounded up; d100 and d1000 are two or three d10s
        read as digits. “Someone” is a character picked by a die.
    go:
      name: Turn the page
      text: >-
        Begin in town. In company, pass the dice on each day and each room: whoever holds them settles
        disputes, and the next player runs the foes.
length: "{rooms} rooms, tide {tide}"
loop:
  town:
    name: In town
    when: on arrival, and each week
    topics:
      fact:
        name: News
        text: Roll a town fact, or draw its card, and play it out.
      trade:
        name: Trade
        text: >-
          Sell jewellery at its worth, a potion or scroll for {rules.town.worth.scrolls} gp, and a magic
          item for {rules.town.worth.magic}. Buy gear; mend what broke, in a day, for
          {rules.town.repairs.armour.percent}% of its price. Once a week, ask the oracle for a healing
          potion (even; {rules.town.worth.potions} gp) and for Remove Curse (unlikely; {rules.solo.curse_gp}
          gp).
      rest:
        name: Rest
        text: >-
          A day’s bed and board is {rules.solo.lodging_gp} gp a head. Home from the temple, share out XP and
          claim the fee: half, if you are late.
  road:
    name: On the road
    when: each day, walking or in camp
    topics:
      day:
        name: Mark a day
        text: >-
          Each eats a ration, or is at {rules.solo.hungry_penalty:+} to hit and gains nothing from rest
          until fed. A day in the temple counts too, but has no road fact.
      fact:
        name: What happens
        text: >-
          Roll a road fact, or draw its card, and play it out. A day lost costs a ration but brings no new
          fact.
      night:
        name: Night
        text: >-
          Spells come back. A whole day in camp is a full rest. Nobody can sleep in the temple; when you
          return to it, the counters stand as you left them and its dead are whole again.
  temple:
    name: In the temple
    when: each new room
    topics:
      way:
        name: Take an exit
        text: >-
          Mark a turn, and roll the way. The first room opens from the foot of the grid. Going back through
          known rooms takes one turn in all.
      room:
        name: Draw the room
        text: >-
          Roll its shape, what it was, and its other exits. If a counter is above
          {rules.stocking.finale_above}, or this is your last room, it is the finale: go there instead.
      dice:
        name: Roll threat and reward
        text: Each counter sets its own die. Write both rolls in the journal.
      counters:
        name: Move the counters
        text: >-
          Use the same two dice, rolled afresh, as the table below shows. Then add the tide to both. One
          that ends below {rules.stocking.one_shot.floor} becomes {rules.stocking.one_shot.floor}.
      threat:
        name: Face the threat
        text: Place the monsters or the pit. Fight, talk or run; a fight takes a turn.
      fact:
        name: Look about
        text: >-
          If the threat was nothing or a pit, roll a temple fact or draw its card. Tick each clue in the
          journal.
      reward:
        name: Take the reward
        text: >-
          Once no foe holds the room, see where it lies and roll what it is. Then go on from step 1, or go
          home.
moves:
  room: The room has
  quiet: no threat
  threat: a threat
  reward: a reward, too
  threat_counter: Threat counter
  reward_counter: Reward counter
  threat_die: threat die
  reward_die: reward die
doubt: >-
  Whenever you would ask a referee, ask the oracle. When two readings seem fair, take the one that is worse
  for the party.
oracle:
  name: Yes or no
  how: >-
    Ask so that “yes” or “no” would change what you do. Say how likely a yes is, then roll
    1d{rules.solo.oracle.sides}. Ask once: the answer is now true. The oracle never gives or takes away a
    temple’s monsters or treasure, and never replaces a roll that the rules call for.
  note: >-
    “And” makes the answer stronger; “but” adds a catch or a comfort. If you need a figure for it, use ±{rules.solo.answer_modifier} on
    one roll, or a turn won or lost. A roll of {rules.solo.oracle.omen}, the devil’s dozen, also brings a
    new fact.
  table: "Oracle: {likelihood}"
  likelihood: A yes is
  any_yes: Any yes
  odds:
    almost-certain: almost certain
    likely: likely
    even: even
    unlikely: unlikely
    remote: remote
  answers:
    no-and: No, and
    no: No
    no-but: No, but
    yes-but: Yes, but
    yes: Yes
    yes-and: Yes, and
facts_how: >-
  Roll, or draw a card. A fact comes once an expedition: if it comes again, read the next unused one down.
  Words in brackets are odds for the oracle.
drawing:
  name: Drawing
  topics:
    scale:
      name: Squares
      text: >-
        A square is 10 ft. Before each room but the first, draw a passage {rules.solo.passage_squares}
        squares long. Turn the room as you like; left and right are as you enter.
    fit:
      name: No space
      text: >-
        Shrink the room to fit. If not even {rules.solo.least_squares} × {rules.solo.least_squares} fits, the passage joins the room in its way, and nothing
        is rolled; at the grid’s edge, stairs lead to any blank part of it.
    dead_end:
      name: No exit left
      text: >-
        If every exit is taken before the finale, a turn’s search finds a secret door in a wall of your
        choice.
placing:
  name: Placing what you rolled
  topics:
    monsters:
      name: Monsters
      text: >-
        On {rules.stocking.choices.patrol_in_6} in 6 they are a patrol, and arrive once you are inside, by a
        random exit; if it is the one you used, they meet your rear rank first. Otherwise they stand guard,
        a round’s move away. Roll surprise for the party; guards roll too, if you opened a door on them
        quietly or at the first try.
    pit:
      name: A pit
      text: >-
        You know of it; the party gets one roll to find it, at the best of
        {rules.exploration.find_trap_in_6} in 6, a thief’s skill, or {rules.solo.pole_finds_pit_in_6} in 6
        if the first in line always carries a pole in both hands. Found or sprung, it can be walked round.
    sprung:
      name: If it is missed
      text: >-
        On {rules.stocking.choices.object_pit_in_6} in 6 something that you touch opens it under a random
        character. Otherwise all cross it in marching order, and it opens on
        {rules.exploration.pits.springs_in_6} in 6 for each, until it has opened. A Ref save catches the
        edge. A rope gets one out in a round; without, it takes a turn. Monsters in a chamber never climb
        out, but friends can drop in.
    reward:
      name: A reward
      text: >-
        On {rules.stocking.choices.hidden_in_6} in 6 it is in a chest or coffin that takes a turn to open;
        otherwise it lies in sight.
fighting:
  name: Running the foes
  topics:
    tactics:
      name: Tactics
      text: >-
        Each round, roll initiative (again on a tie), and 1d6 for the whole band. If that cannot be done,
        they use their first line.
    targets:
      name: Targets
      text: >-
        Foes spread evenly over the front rank, at most {rules.solo.most_on_one} to a character; any left
        over go for the rear. Dice settle ties. When a character falls, the next in line steps up.
    door:
      name: Doorways
      text: >-
        If you act first in the first round, you may also fall back to the way in, where two of you face two
        of them. Whatever flies is not held.
    rear:
      name: The rear rank
      text: >-
        It may shoot, cast, or pour a potion into a fallen friend. A blast catches the whole band before it
        closes, and half (round up) after. A thief who spends a round and hides in shadows can then strike
        from behind.
    talk:
      name: Talk
      text: >-
        Skeletons and zombies just attack. With others you may roll reaction before blows: friendly ones let
        you pass, indifferent or neutral ones want a potion or {rules.solo.toll_gp} gp for it, and the rest attack. None
        gives up a reward.
    flight:
      name: Flight
      text: >-
        If you run, each foe in melee gets one attack, and then keeps to its room. Whoever is left behind is
        lost. Foes that flee are gone for good, and count as beaten.
foes:
  undead: >-
    No undead can be put to sleep, charmed or held. Beware ghouls above all: meet them in a doorway, with
    fire, and keep a healing potion in the rear rank.
  tactics: "{Name}: tactics"
  living: Living foes
  living_note: >-
    Anyone else who is armed is as a brigand. Health is {rules.health.hit_die}, and a
    d{rules.health.hit_die} for each further HD. Saves are Fort/Ref/Will.
living:
  brigand:
    name: brigand
  wolf:
    name: wolf
  bear:
    name: bear
finale:
  name: The last room
  topics:
    room:
      name: The room
      text: >-
        Draw it {rules.solo.finale_squares.0} × {rules.solo.finale_squares.1}, or as large as fits, with no other exit. Roll no threat or reward: roll on the four
        tables here. The boss is alone unless they say otherwise; nobody is surprised, and it never checks
        morale. Garlic or a mirror keeps a vampire off whoever does nothing but hold it up.
    clues:
      name: Clues
      text: With {rules.solo.clues_needed} or more, you know its weakness. With fewer, do not roll for it.
    prize:
      name: The prize
      text: >-
        Beat it, and you find what you came for, and a hoard: rewards {rules.solo.hoard_rows.0} and
        {rules.solo.hoard_rows.1} together. The other dead lie down. A beaten vampire’s coffin takes a turn
        to find; stake it, or it will be waiting at the end of your next errand.
    defeat:
      name: If all fall
      text: >-
        Here or earlier, the errand passes to a new party. Keep the map and the counters; the old party’s
        gear lies where it fell, and the victors guard it.
finds:
  name: Rolling a find
  topics:
    how:
      name: What it is
      text: >-
        Roll a potion or a scroll on its own table; for a magic item, roll its kind first. Roll any charges
        now, and a potion’s turns when it is drunk. Drinking or reading takes a round.
    curses:
      name: Curses
      text: >-
        The party knows a find for what it is, except one that “passes for” another. That tempts a random
        character: a Will save sees through it; otherwise they drink, read or don it at once.
    scrolls:
      name: Spell scrolls
      text: >-
        Roll each spell’s level, then the spell. Only a magic-user can cast it, but the patron’s scrolls
        serve any reader.
  cast_at: Cast as by a magic-user of level {level}.
  odd_die: For a die that you lack, roll a larger one until it fits.
rules_note: >-
  These are the rules as a referee has them. Where the earlier chapters say otherwise, follow those. Gaining
  a level is in the full rules.
prices: Prices in town
columns:
  name: Fact
  text: What follows
  deed: Deed
  thing: Thing
journal:
  errand: Errand
  order: Marching order
  rooms: Rooms
  tide: Tide
  clues: Clues
  days: Days
  turns: "Turns: a torch to each group; rest on its last"
  room: Room
  rolls: Rolls
  counters: Counters after
  threat: threat
  reward: reward
  notes: What was there; loot and XP
  die: Counter and die
cards:
  how: Cut along the lines, and shuffle each suit apart. Put a drawn card aside until the expedition ends.
  suits:
    road: Road
    town: Town
    temple: Temple
tables:
  patron:
    name: Who sends you
    rows:
      governor: The town’s governor, before an inspector comes from Moscow.
      widow: A merchant’s widow, who dreams of the place every night.
      cellarer: A monastery’s cellarer, without his abbot’s knowledge.
      elder: A village elder, with the whole village’s savings.
      clerk: A clerk of the tax office, whose books do not add up.
      foreigner: A foreign apothecary, who asks that no priest be told.
  aim:
    name: What for
    rows:
      bell: To bring back the silver tongue of the town’s bell.
      child: To find a boy who followed the singing.
      charter: To fetch a charter that says who owns the river meadows.
      bones: To carry out a grandfather’s bones for burial.
      candle: To put out the black candle that brings the cattle plague.
      book: To strike a living name from the book of the dead.
  place:
    name: Where
    rows:
      bog: A church sunk to its domes in a cranberry bog.
      caves: A cave monastery in a chalk cliff above the river.
      barrow: A shrine of the old gods, inside a barrow.
      burnt: The vaults under a burnt-out hermitage.
      salt: A chapel cut by miners in a flooded salt works.
      island: An island cathedral that nobody remembers building.
  sparks:
    name: Sparks
    note: For “what?”, “who?” or “why?”, roll once for each column and take the first meaning that fits.
    rows:
      hide: {deed: hide, thing: a debt}
      seek: {deed: seek, thing: a child}
      guard: {deed: guard, thing: a grave}
      sell: {deed: sell, thing: a name}
      steal: {deed: steal, thing: bread}
      mourn: {deed: mourn, thing: a bride}
      burn: {deed: burn, thing: a letter}
      return: {deed: give back, thing: a key}
      betray: {deed: betray, thing: a master}
      wake: {deed: wake, thing: a beast}
      mend: {deed: mend, thing: a bell}
      fear: {deed: fear, thing: the water}
      forge: {deed: counterfeit, thing: silver}
      break: {deed: break, thing: an oath}
      feed: {deed: feed, thing: a stranger}
      bury: {deed: bury, thing: a weapon}
      follow: {deed: follow, thing: a light}
      free: {deed: free, thing: a brother}
      curse: {deed: curse, thing: a home}
      remember: {deed: remember, thing: a song}
  road:
    name: Facts on the road
    rows:
      bridge:
        name: Bridge down
        text: "Lose a day going round, or ford it: each makes a Fort save or loses a ration and any powder."
      toll:
        name: A rope across the road
        text: 2d6 brigands want 10 gp a head. Do they back down if you draw steel (even)?
      wolves:
        name: Eyes at dusk
        text: 2d4 wolves trail you. Throw them a ration each, or they attack at night.
      pilgrim:
        name: A blind pilgrim
        text: "He served in the temple as a boy. Feed him, and he gives a clue."
      storm:
        name: Black sky
        text: "Shelter and lose a day, or push on: each makes a Fort save or loses 1d4 health."
      pedlar:
        name: A pedlar
        text: He sells anything on the town’s list at double the price, and asks where you are bound.
      wedding:
        name: A wedding
        text: No traveller may pass unfed. Eat no rations today; stay, and lose a day but gain a full rest.
      circles:
        name: The same birch again
        text: Something leads you in circles. The first in line makes a Will save, or you lose a day.
      cart:
        name: A carter in the ditch
        text: "Heave him out and he gives you a lift: the journey is a day shorter, if any is left."
      bear:
        name: A bear with a chain
        text: It has lost its minstrel. Does it dance for a ration (likely)? If not, it attacks.
      serf:
        name: A runaway
        text: She begs you to say that you saw nobody. Riders come at noon, offering 20 gp.
      village:
        name: An empty village
        text: >-
          The stoves are warm. Take 2d6 rations if you dare. Do 1d4 ghouls come for them tonight (unlikely)?
      survivor:
        name: A survivor
        text: The last of another party, dying. Give a healing potion, and hear a clue.
      patrol:
        name: Musketeers
        text: Eight of them want your travel papers. Pay 25 gp, or lose a day in explaining.
      herbs:
        name: A herb-wife
        text: Carry her load, and she heals 1d6 health or one wound for one of you.
      aspens:
        name: An aspen grove
        text: Every trunk has been cut for stakes, long ago. Cut three of your own.
      mice:
        name: Mice
        text: They get into someone’s pack at night, and spoil half the rations there.
      gallows:
        name: A gallows
        text: The hanged man has good boots and a note in his hand. Roll sparks for what it says.
      dog:
        name: A yellow dog
        text: "Fed a ration a day, it stays. It growls at the dead: the party is surprised only on a 1."
      larks:
        name: Larks and a dry road
        text: Nothing happens. Someone tells why they travel, and has +2 on their next save.
  town:
    name: Facts in town
    rows:
      fair:
        name: Fair day
        text: Gear is half price this week, and jewellery fetches a tenth more.
      fire:
        name: Fire!
        text: Help, and each makes a Ref save or takes 1d6 damage; then you lodge free for good.
      cutpurse:
        name: A cutpurse
        text: Someone makes a Ref save, or loses half their coin in the crush.
      chronicle:
        name: A chronicle
        text: A deacon has the temple’s annals. A day’s reading and 20 gp give a clue.
      tax:
        name: A new tax
        text: At the gate they take a tenth of your coin. Will 10 gp in the right hand do instead (even)?
      rivals:
        name: Rivals
        text: >-
          Another band has heard of your errand. The next fee is paid only if you are back within 10 days.
      fists:
        name: Fist fight
        text: >-
          Street against street. A champion who hits AC 5 twice in three tries wins 30 gp, or else takes 1d6 damage.
      fool:
        name: A holy fool
        text: "He shouts something about the temple. Give him a cloak or 5 gp, and it becomes a clue."
      smith:
        name: A smith in debt
        text: For 30 gp he silvers any one weapon by morning.
      plague:
        name: Sickness
        text: The gates are barred for 1d4 days. Can you get out over the wall (likely)?
      hireling:
        name: A hired pike
        text: >-
          A Cossack will come for 50 gp. He has a brigand’s figures, and checks morale at each new kind of
          dead.
      bath:
        name: Bath day
        text: "Steam and birch twigs, 1 gp each: today’s rest heals twice over."
      informer:
        name: Denounced
        text: Someone is accused of sorcery. Pay 50 gp, or they spend 1d4 days in the cells.
      apothecary:
        name: An apothecary’s sale
        text: One potion, rolled on the table, is going for 150 gp. The label is in Latin.
      mother:
        name: A mother’s plea
        text: Her son went to the temple. Any clue found there is word of him, and worth her 40 gp.
      copper:
        name: Copper money
        text: Nobody trusts the new coin. Everything costs double this week.
      kin:
        name: An old acquaintance
        text: Someone is hailed by a name they had dropped. Roll sparks for what is wanted.
      feast:
        name: A feast day
        text: "Nothing is sold or mended until tomorrow. The priest gives each of you a pie: one ration."
      song:
        name: A song about you
        text: The minstrels have it all wrong. Pay them 10 gp, and the next fee is a tenth higher.
      knocking:
        name: Knocking in the graveyard
        text: The town is afraid. Your patron adds a healing potion, and begs you to hurry.
  temple:
    name: Facts in the temple
    rows:
      fresco:
        name: A fresco
        text: It shows the master of this place alive, and what went wrong. It is a clue.
      draught:
        name: A cold breath
        text: Every open flame goes out. If you have no lantern, the next foes surprise you on 1–4.
      hero:
        name: A dead hero
        text: "He wrote on the floor with his finger as he died. A turn’s reading gives a clue."
      font:
        name: A full font
        text: Is the water still sweet (even)? Each who drinks regains 1d6 health if so, or loses 1d6.
      collapse:
        name: The vault sags
        text: The way you came caves in. Digging back takes three turns.
      diary:
        name: A novice’s diary
        text: The swollen pages take two turns to read, and the last is a clue.
      bell:
        name: A tripwire bell
        text: >-
          The first in line makes a Ref save, or it rings: the next foes cannot be surprised, and act first.
      crack:
        name: A draught from a crack
        text: "A turn’s work opens a secret door: add an exit in any wall."
      statue:
        name: A faceless statue
        text: Its name was chiselled off, but not deeply. Whoever can read finds a clue.
      mould:
        name: Grey mould
        text: "It bursts underfoot. The front rank make Fort saves, or cough: −1 to hit for six turns."
      candles:
        name: Candles, newly lit
        text: >-
          One for each of you. Whoever blows out their own makes a Will save: success gives +2 to hit in the next fight, and failure −2.
      choir:
        name: Singing in the walls
        text: Listen for a turn, and make a Will save. If any listener succeeds, the words are a clue.
      flood:
        name: Black water
        text: It is waist deep, and wading takes an extra turn. Someone’s torches and powder are soaked.
      peephole:
        name: A squint in the wall
        text: In the next new room you cannot be surprised, and you find any pit.
      robber:
        name: A grave robber
        text: >-
          Alive, starved and walled in. Freed in a turn, he tells a clue. Is he honest (unlikely)? If not,
          he is gone with 50 gp.
      offering:
        name: An offering bowl
        text: A whisper asks for blood. Give 1d6 health, and it tells you a clue.
      robes:
        name: Grave clothes on pegs
        text: >-
          Wear them, and the next skeletons or zombies ignore you until you strike or take their reward.
      name:
        name: Your own name
        text: It is cut on a fresh slab. Someone makes a Will save, or acts last in the next fight.
      daylight:
        name: A shaft of daylight
        text: With a rope, this is a way out and in. A turn spent in the light restores 1 health each.
      sexton:
        name: The sexton’s shade
        text: "It sweeps, and wants one thing: roll sparks. Promise it, and it gives a clue."
  way:
    name: The way
    rows:
      arch: An open arch.
      door: A door that opens quietly.
      stuck: "A stuck door: force it, a try each round."
      locked: "A lock: a thief’s one try, or a noisy turn."
      steps: Steps down, to an open arch.
  shape:
    name: Shape
    rows:
      cell: A cell, 2 × 2
      chamber: A chamber, 3 × 3
      long: A vault, 3 × 4
      gallery: A gallery, 2 × 6
      hall: A pillared hall, 4 × 5
      round: A rotunda, 4 across
      cross: A cross, 5 across
      cave: A cave, about 4 × 4
  exits:
    name: Other exits
    rows:
      none: None
      left: Left
      ahead: Ahead
      right: Right
      left-ahead: Left and ahead
      ahead-right: Ahead and right
      left-right: Left and right
      all: All three
  purpose:
    name: What it was
  boss:
    name: The boss
  past:
    name: Who it was
    rows:
      abbot: The last abbot, still waiting for an answer to his prayer.
      princess: A princess, made a nun against her will.
      builder: The builder, blinded so that he would build no other.
      guardsman: A tsar’s executioner, who came here to repent.
      kin: Your patron’s own forebear, and the patron knew.
      hero: The leader of the first party that came on your errand.
  edge:
    name: Its advantage
    rows:
      guard: A bodyguard of 2d4 skeletons.
      ghouls: Two ghouls on a chain, loosed in the second round.
      dark: "Flames shrink here: without magical light, you are at −1 to hit."
      gate: A grate drops behind you; lifting it is like forcing a door.
      rite: "It is ending a rite: in the fourth round it regains all its health."
      pride: None. It talks first, and you have a free round when you choose.
  weakness:
    name: Its weakness
    rows:
      name: Its christened name. Say it, once, and it loses two rounds.
      bell: The bell here. While someone rings it, its hits do not drain.
      relic: A jar with its heart (AC 5). Break it, and it has three wounds.
      shutter: A shuttered window. Open it, in a round, and its AC is 4 worse.
      iron: The altar’s oil. A round to anoint, and any weapon harms it, at +2 to hit.
      lullaby: A lullaby. While someone sings it, it makes a Will save each round or only listens.
tactics:
  skeleton:
    line: They hold a line and hack at the front rank.
    press: As many as can fall on whoever struck last.
    grab: "They clutch: a hit does no damage, but gives −2 to hit next round."
  zombie:
    maul: They maul the front rank.
    drag: They pull down whoever has least health in the front rank.
    block: One blocks the way you came until slain; the rest attack.
  ghoul:
    rend: They rend those in front who still stand.
    leap: One leaps the line at the worst-armoured.
    snuff: "One goes for the light: a hit puts it out, for −4 to hit until a round is spent relighting."
  wight:
    duel: Each picks one foe in front, and keeps to it.
    order: They close on whoever has hurt them most.
    demand: "They order you out, and wait a round: you may leave unharmed."
  wraith:
    touch: They reach for the front rank.
    wall: They pass through a wall and strike the rear.
    chill: They rise out of melee for a round, and moan.
  mummy:
    smite: They smite the front rank.
    thief: They make for whoever carries the most treasure.
    warn: They shrink from fire for a round, if you carry any.
  spectre:
    strongest: It strikes whoever has hurt it most.
    weakest: It glides to whoever has the lowest level.
    lament: It laments its life, and does not attack.
  vampire:
    strike: It strikes whoever has hurt it most.
    gaze: It gazes at the best fighter; the charmed stand idle until it is beaten or the charm ends.
    mist: It is a mist this round, past harm, and forms again behind you.
example:
  lock: >-
    Anna plays alone, and chooses 8 rooms: the tide is 17. The way into the first room is a 7, a lock; her
    thief rolls 27 against 45%, and it opens. Shape 2, purpose 10, exits 9: she draws a family vault, 3 × 3,
    with exits left and right.
  quiet: >-
    Both counters are 0, so both dice are d4s: threat 1, reward 1, nothing. With no threat, the threat
    counter gains a fresh reward die, a 1. After the tide the counters are 18 and 17. The fact is 17, grave
    clothes on pegs. Will they go on over plate mail? Unlikely, she thinks, and rolls 8: no.
  potion: >-
    The second room has d6s: threat 1, reward 6, potions. The threat counter gains 6 for the quiet and loses
    5 for the reward; the reward counter loses 6. With the tide, 36 and 28. The fact is 14, a squint in the
    wall. There is one potion, and 16 makes it a potion of delusion: someone must make a Will save, or drink
    it.
  wights: >-
    The third has a d8 and a d6: threat 8, reward 3. Four wights, and nothing to show for it. The reward
    counter gains a fresh threat die, an 8; with the tide, both stand at 53. Thanks to the squint, nobody is
    surprised. Anna rolls 1 for tactics: each wight picks one foe. Her magic-user begins Fire Ball.
