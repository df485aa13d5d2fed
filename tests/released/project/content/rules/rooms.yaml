replace_all: true
landing:
  name: {en: Landing, ru: Причал}
  place: entrance
  text: A bell for calling the ferry hangs from a post.
bilge:
  name: Bilge
  air: damp
  fixtures: [water]
  scenes:
    - seen: An oar turns slowly in the flood {water}.
      handle: The oar always comes to rest pointing downstream.
    - Corks bob on the flood {water}.
    - A drowned lantern still burns in the flood {water}.
galley:
  name: Galley
  fixtures: [stove]
  scenes:
    - Fish soup has dried to glue on the stove {stove}.
    - Wet boots steam on the stove {stove}.
    - A cat’s bowl stands by the stove {stove}.
toll-room:
  name: Toll room
  place: finale
  fixtures: [throne]
  text: A chair of lashed oars stands {throne}.
