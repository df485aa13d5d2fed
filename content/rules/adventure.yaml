# Our addition: how a story is spread through a dungeon.
story_rooms_percent: 80
prize_elsewhere_in_6: 3
# Each player has one; a smaller party still hears this many. A third of them are false.
fewest_rumours: 6
# The patron's sketch shows no more rooms than this.
sketched_rooms: 4
# The side of the chamber under a pit.
chamber_feet: 20
# A room is marked as deadly if it kills this many characters in an average simulated expedition.
deadly_deaths: 0.15
# From one casting of a spell. A great spell from a scroll would otherwise end it in one action.
most_damage_to_ruler: 36
# A packet has no Remove Curse, and a player should not sit out the evening.
curse_turns: 3
# The items and spells that need a ruling, which is printed only where one of them is found.
ruled_finds:
  wish: [ring-of-wishes, wish-blade, limited-wish, wish]
  polymorph: [polymorph-potion, wand-of-polymorphing, polymorph-self, polymorph-others, polymorph-any-object, shape-change]
# An item that holds one is rolled again: none is of any use in one night, where scrolls need no Read Magic.
needless_spells: [read-magic, simulacrum, clone]
# Of a person or a beast for whom the book gives no figures.
bystander: {ac: 9, health: 4, save: 16}
clock:
  # It runs out after about as many turns as a purposeful party needs.
  turns_per_room: 2.1
  # In a long dungeon a box stands for several turns, so that a step has no more boxes than this.
  most_boxes: 10
  # A fight takes a turn, and is loud.
  fight_boxes: 2
  noise_boxes: 2
  # Won back by a plan of the players' own.
  trick_boxes: 2
