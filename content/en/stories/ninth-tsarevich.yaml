names:
  saved: The Palace of the Saved Tsarevich
  heirs: The House of Forty Heirs
  throne: The Wooden Kremlin
  true: The Court of the Truly True Tsar

approaches:
  posts: Every verst post on this road bears a proclamation, each from a different tsar with the same name. At the last stands a copy of a Moscow palace, in pine logs and false gold. Its porch doors swing open.
  camp: You pick your way through an army’s abandoned camp, among rusted hussar wings and horse skulls. Over the porch of the log palace ahead a banner stands straight out, though there is no wind.
  carpet: A strip of rotten red cloth begins in the middle of the forest and leads on for a mile. It ends at the porch of a log palace with a crown for a roof, where something hoarse announces your names.

builders:
  peasants:
    text: In the Troubles, runaway serfs built it for the murdered Tsarevich, who they knew was alive and would free them. Each time he was killed again, they added a chamber.
    rumour: Runaways built it for the good Tsar. He’s buried there eight times over, and they still expected him.
    found: Clumsy letters are pecked into a shingle with a nail.
    inscription: Stabbed, and he lived. Burnt, and he lived. Shot from a cannon, and he lived. We have kept his supper warm.
    object: a roof shingle with clumsy letters pecked into it
  boyars:
    text: Seven boyars founded it as a school for pretenders. Red-haired orphans were taught to remember a royal childhood, and prayed to until they believed it.
    rumour: Men used to come round buying red-haired boys. Double for one with a wart by the nose.
    found: A pupil’s wax tablet lies cracked on the ground.
    inscription: Lesson nine. My name is not Vanka. I remember the garden and the knife. They killed another boy instead.
    object: a pupil’s cracked wax tablet
  mother:
    text: A widowed tsaritsa had sworn to three different men that each was her dead son. She built a palace for the Tsarevich Who Returns, so that it should not have been a lie.
    rumour: The old tsaritsa built it. She knew her boy every time he came back, whatever his height.
    found: A dedication is worked in gold thread on a child’s shirt.
    inscription: To my son, and my son, and my son. A mother cannot be mistaken. Let there be room for the next.
    object: a child’s shirt with a dedication in gold thread

falls:
  war:
    text: Nine tsareviches came of age in one spring, and each proclaimed the others false. They fought through the chambers, and a faith that denies its lord can die let none of the slain lie down.
    rumour: They had a whole war in there, nine tsars with a cupboard apiece.
    found: A decree is pinned by a dagger to a fur hat.
    inscription: We, the only Tsarevich, sentence the other eight to death. Those already executed are to stop walking about.
    object: a fur hat with a decree pinned to it
  real:
    text: One night the real Tsarevich came, eight years old, with his throat cut. Nobody recognised him, and he told them that they could all be alive in the same way that he was.
    rumour: The real one did come in the end, poor mite. They turned him away for not looking the part.
    found: The gatekeeper’s daybook lies open in the dirt.
    inscription: A boy, with hazelnuts, neck bandaged. Claims to be himself. No likeness; sent off. Since then none of us has breathed.
    object: the gatekeeper’s daybook, open at the last page
  oath:
    text: When a new dynasty was elected, the faithful swore not to rest until their own tsar was crowned. The government hanged them all, which did not release them.
    rumour: They were hanged along the road, every one. By morning they had climbed down and gone back to their posts.
    found: An oath is written on a ribbon knotted into a noose.
    inscription: "We shall not sit, nor sleep, nor lie in earth until he has Moscow. Added later: We should have worded it better."
    object: a noose with an oath written on its ribbon

hooks:
  roll:
    text: Prince Lykasov offers {fee} gp for the roll of those who swore to the false tsar. His father’s name heads it, and he would like to read the others.
    letter: Being a lover of antiquities, I have heard that in a certain thieves’ palace there lies an old roll of names with many seals, of interest to nobody. I would give {fee} gp to save it from the damp. My steward will furnish supplies. I prefer men who cannot read; if you are having this read to you, so much the better. My family has always been loyal, and I mention it for no reason.
    signed: Prince Boris Lykasov
    prize: The roll of oaths is here, with half the great names of Moscow on it. The first is Lykasov.
    seen: Thirty feet of paper *roll* lie unwound across the floor, bristling with wax seals.
    name: Roll
    answers: Rolled up, it fits in a pack. Reading it takes a turn, and gives the names of forty families who would kill to keep it quiet. The dead ignore it, and blasts miss it.
    catch: "Outdoors it is blank, however wrapped, and so are copies and memories. Its heading says: “These oaths are palace secrets, until published from the throne.” That is in room {room.throne}."
    release: Sit on the throne and declare the oaths public, with full titles, for 2 rounds. It is no decree, and ticks nothing. The roll keeps its ink, wherever it is.
    delivered: The Prince pays, snips off his father’s name and goes visiting. He asks pleasantly whether anyone read the rest. Those who did had better leave the province.
  cap:
    text: A tavern keeper, Marfa, will pay {fee} gp for the cult’s copy of the royal cap. She has a red-haired potboy and three hundred Cossacks waiting.
    letter: "Wanted, for a Shrovetide play, a hat. It is in the old palace of the Tsarevich: gold, pointed, trimmed with sable, and the stones are surely glass. I pay {fee} gp and stand you supplies, and you drink free until the performance. Those who do me this small service will not be forgotten afterwards, when I may be in a position to hand out provinces. That is a line from the play."
    signed: Marfa, at the sign of the Fir Branch
    prize: The golden cap is here; whoever tries it on clearly remembers a childhood in a palace.
    seen: A golden *cap* trimmed with sable sits on the floor, and leans hopefully towards the nearest head.
    name: Cap
    answers: The memories are false, and go when the cap is taken off. Wearing it makes nobody the Heir, and angers neither camps nor ruler. The stones really are glass.
    catch: However carried, it stops dead at the palace threshold, on a gold thread that nothing cuts. It whispers that a copper lion in room {room.throne} holds the other end.
    release: One of the lions has a gold thread in its teeth. Prising the jaws open takes 2 rounds, and the cap can then leave the palace.
    delivered: Marfa pays. The crowned potboy remembers everything, then whispers in his own voice, “Get me out.” If the party does, Marfa hunts them; otherwise her Cossacks ride on Sunday.
  brother:
    text: The cooper Ignat offers {fee} gp for any keepsake of his twin, taken by the cult as a child. The cult had picked Ignat, who swapped shirts with his brother.
    letter: When we were six, riders took my brother Fedka away to be a tsar. I have asked after every pretender that was ever impaled, and none had his chipped tooth. So he must be in the palace still. Look at my face before you go, for it is his. Bring me something from his own hand. I have saved {fee} gp and laid in supplies. If he can be told anything, tell him that I still have his shirt.
    signed: Ignat the cooper
    prize: "Fedka lies here, long dead. The note for Ignat reads: “Ignashka, I knew about the shirts. It is all right.”"
    seen: A dead *boy* with a chipped tooth lies in a stiff brocade coat, one fist closed on a note.
    name: Boy
    answers: Fedka never speaks. Until freed he cannot be moved, and not a hair comes off. The note, legible between his fingers, is the keepsake. Told that Ignat still has his shirt, he smiles.
    catch: No force opens his fist. The walls whisper that the palace keeps him while it keeps the shirt he came in, now a patch on the throne in room {room.throne}.
    release: One patch on the throne is a child’s shirt. Unpicking it takes 2 rounds, and Fedka’s fist opens. His body can now be carried home too.
    delivered: Ignat reads the note, pays, and asks the way to the palace. It was his turn, he says. He will go tonight unless somebody stays with him.

false_rumours:
  red: They won’t touch a redhead. Rub brick dust in your hair and they’ll bow you through.
  treasury: The whole Moscow treasury is under the first room’s floor. You only need a pick.
  kneel: Go down on your knees and they have to hear your petition. No one may strike a petitioner.
  actors: There are no dead there at all, only coiners in flour and rags, scaring folk off.
  cry: Shout “Word and deed!” and they scatter. Even dead traitors fear the torture chamber.

rulers:
  pretender:
    name: Dmitry the Ninth
    gender: m
    text: The best of the cult’s pretenders, killed four times and escaped every time. He holds court nightly, and takes his taxes from the neck.
    look: A red-haired youth lounges on a gilded coffin, a scar all round his throat. He holds out a hand to be kissed.
    voice: Charming and quick, with a farm vowel now and then. “We forgive you for not kneeling. Do We not look exactly like Ourself?”
    desire: To be acknowledged, with the proof round his neck and his wife at his side for ever.
    terms: Bring the Cross from room {room.council} and Jadwiga from room {room.bridal}, wed or not; he keeps both. She must be deceived; dragged, she flies off. He stops the clock, and gives the prize and the hoard. Even allied Cossacks turn hostile.
    spent: "If the Cross is destroyed, or Jadwiga has flown, he keeps the hoard and takes tribute: all the party’s magic and half of everyone’s present health."
    provoked: He is refused, or anyone touches the throne, lions or hoard before paying. Paid or not, he attacks whoever brings fire to the cradle. Kissing his hand is safe.
    what_ifs:
      word:
        plan: Ask Dmitry to settle for Jadwiga’s word
        text: He does, but only if she has remarried. She gladly recognises him, and leaves with her spouse. He takes the Cross, and keeps the hoard.
    tactics: He opens with his gaze, on the strongest, and sets that subject on the rest. Then he attacks whoever has been rudest. The first time that three close on him, he hops onto the throne and decrees “Kneel!”
    weakness: Call him Yushka, his real name, and tell him that the geese are out (an action). He loses his next action, the charmed are freed, and he fights on without his gaze. It works once. Only a character can do it, to his face.
    rumour: There’s a tsar there right enough. Look him in the eye and you’d die for him, and then you do.
    clues:
      receipt:
        found: A bill of sale is folded inside a small bast shoe.
        inscription: "Bought, to be the ninth Dmitry: Yushka, a gooseherd. He must never hear that name again, nor of geese, or the majesty drops off."
        object: a small bast shoe with a bill of sale inside
      ban:
        found: A royal decree is painted on the wall in cinnabar.
        inscription: There are no geese in Our realm. They have not got out. We are not Yushka. Whoever says otherwise shall be impaled.
        object: a royal decree, painted on a board in cinnabar
      mother:
        found: A peasant woman’s message is knotted in a headscarf.
        inscription: Yushka, they say you are Tsar. I would only have to shout about the geese, and you would jump like always.
        object: a headscarf with a peasant woman’s message knotted in it
    camps: "Both camps think him used up, and want a fresh one. He welcomes the Heir: he survives each murder by having someone else attend it."
    hint: My last husband? Call him Yushka and say that the geese are out. You will see how much majesty is left.
    warning: If he falls, nobody will believe it. New Dmitrys will spring up, and hunt his killers.
    coffin: It is the gilded one at the foot of the throne in room {room.throne}, in plain sight. He uses it as a couch.
    slain: Both camps let the party pass. Unless the cradle burns, the clock runs on, and other Heirs will follow. Within the year three new Dmitrys have miraculously escaped from the party, and each has put a price on their heads.
    bargain: The clock stops, the Heir is released, and the prize is the party’s. Jadwiga, if handed over, curses them in Polish and stays. Now he is believed. By spring two hundred youths have gone to serve him, and none returns.
  nurse:
    name: Nurse Vasilisa Who Looked Away
    gender: f
    text: The royal nurse who turned her head for one moment in the garden. She has set the dead to guard the child, and takes every visitor for the murderer.
    look: A broad, pale woman rocks an armful of nothing. Her head is turned right round backwards, and she hisses at you to hush.
    voice: A fierce whisper, so as not to wake him. “I only turned to see who was calling. Was it you? Who sent you?”
    desire: The knife that did it, and the name of someone to blame.
    terms: Give her the Knife from room {room.feast}, and swear on it that the patron did the murder. The patron will die within a month. She stops the clock, and gives the prize and the hoard. Even allied Boyars turn hostile.
    spent: If the Knife is destroyed, she takes the same oath on any blade, and one character stays for good to rock the cradle.
    provoked: She is refused, or anyone touches the throne, lions or hoard before paying. Paid or not, she attacks whoever touches the cradle unbidden or brings fire to it.
    what_ifs:
      blame:
        plan: Give Vasilisa some other name
        text: She has questioned the dead already, and will blame only the patron or a character. Whoever is named dies within a month. She still wants the Knife. “It was an accident” is a refusal.
    tactics: "She attacks whoever holds the shortest blade, or else the nearest, and the Heir last of all. The first time that three close on her, the room rocks like a cradle: every character makes a Ref save or falls."
    weakness: Wrap anything in cloth like a baby, say “He is alive, nurse” and hold it out (an action). She takes it and never lets go. From then on she kicks, which does her usual damage but drains nothing.
    rumour: The Tsarevich’s nurse rules there. If it comes to blows, don’t be the one with the little knife.
    clues:
      arms:
        found: A scrap of an inquest record is stuck to the floor.
        inscription: The nurse, questioned, says only that her arms are empty, and that given any swaddled bundle, and told that he lives, she would never again wither anyone.
        object: a stained scrap of an inquest record
      log:
        found: A note is tucked into a log wrapped in swaddling bands.
        inscription: With her head on backwards Vasilisa cannot see what she holds. Anything will do, if it is swaddled and you say that he is alive.
        object: a log in swaddling bands, with a note tucked in
      alive:
        found: A few words are scratched inside a painted rattle, split in two.
        inscription: Hand her a swaddled bundle and say “He is alive, nurse”. With her hands full she can only kick.
        object: a split rattle with a few words scratched inside
    camps: Both camps tiptoe round her. She lets the palace play that day again, hoping this time to be looking.
    hint: "Swaddle something, anything, and hand it to her. Say: he is alive, nurse. With full hands she cannot wither you."
    warning: She watches over every child in the district. If she falls, nobody will.
    slain: Both camps let the party pass. Unless the cradle burns, the clock runs on, and other Heirs will follow. She had been watching every child in the district. That summer they start falling into wells like children anywhere.
    bargain: The clock stops, the Heir is released, and the prize is the party’s. The fee is paid, but within a month whoever was blamed has a cut throat. By autumn she has doubts, and comes for another name.
  ataman:
    name: Ataman Zaruba Seven-Oaths
    gender: m
    text: A warlord who served seven tsars and sold each to the next. He commands the dead as regent for whoever turns up.
    look: A moustached shade with a stake through him from saddle to shoulder looks you over. He asks which of you is the Tsar.
    voice: Hearty and confiding, and always looking past you. “I am yours to the grave, brothers. What would you say that you are worth?”
    desire: "Partners whom he can trust: people who have sold their friends."
    terms: Become either camp’s ally, then renounce it through the herald in room {room.porch}. Both camps then attack on sight; gifts and promises stand. He stops the clock and gives the prize, not the hoard.
    spent: If each camp is already hostile or destroyed, the characters must sell one of their own, who stays with Zaruba for good.
    provoked: "He is refused, or anyone touches the throne or lions before paying. Paid or not, he defends the hoard. He lets the cradle burn: he has changed palaces before."
    what_ifs:
      sham:
        plan: Warn their allies, and only pretend for Zaruba
        text: The camp loves a plot, and stays allied. Zaruba sees through it, and admires it. He counts himself paid if the party adds its best magic item.
    tactics: He attacks whoever has least health. Once, when three close on him and he has no tsar, he dives into a copper lion, where nothing can hurt him. Next round he bursts out of the other one, attacking at +4.
    weakness: He must betray whomever he serves. Put on any hat, hood or helmet as a crown and demand his oath (an action). He kneels, losing his next action. For 2 rounds more he attacks only that tsar, and the rest have +4 to hit him. It works once. Merely claiming to be Tsar earns a wink.
    rumour: Zaruba the ataman is master there. They impaled him in Moscow, and he came home stake and all.
    clues:
      habit:
        found: A chronicler’s leaf has been used to wad a pistol.
        inscription: Zaruba never could refuse an oath to a crowned head, though the crown were an old hat, nor think of anything afterwards but cutting it off.
        object: a chronicler’s leaf, rolled up as pistol wadding
      hat:
        found: A jest is inked inside a paper crown.
        inscription: Any hat is a crown to the ataman. Say “I am the Tsar, swear to me”, and see that you are wearing armour.
        object: a paper crown with a jest inked inside
      back:
        found: A Cossack has carved his regrets on a broken lance.
        inscription: Our cook put on a hat and took Zaruba’s oath. Zaruba flew at his throat and saw nobody else. We stood behind with sabres, gaping.
        object: a broken lance head carved with a Cossack’s regrets
    camps: He has sworn loyalty to both camps, and sold each to the other. He expects the Heir to survive the knife, more or less.
    hint: Put on a hat and make him swear to you. He will go for you alone, and forget his back.
    warning: If he falls, his seven oaths pass to whoever struck last, and seven masters will come to collect.
    slain: Both camps let the party pass. Unless the cradle burns, the clock runs on, and other Heirs will follow. His seven oaths pass to whoever struck last. Soon seven tsars’ descendants demand that person’s service.
    bargain: The clock stops, the Heir is released, and the prize is the party’s. At midwinter Zaruba writes, asking 1,000 gp for his silence about their dealings with traitors. He has already told Moscow.

secrets:
  marks:
    text: "The dead know their tsar by three marks alone: a wart by the nose, one arm shorter, and a hazelnut in the hand. They will not strike first at one who shows all three, though the retinue is fair game."
    rumour: None of their tsars looked a bit alike. It’s all done by signs, like buying a horse.
    clues:
      wart:
        found: A pot of wax lies here with directions on the lid.
        inscription: "First of three royal marks: a wart, right of the nose. The guards look for that, the arm and the nut."
        object: a pot of wax with directions on the lid
      sleeve:
        found: A tailor’s note is pinned to a lopsided coat.
        inscription: "Second mark: one arm shorter. No need to cut the boy; let him draw it up his sleeve. Then wart and nut."
        object: a lopsided child’s coat with a tailor’s note pinned on
      nut:
        found: Hazelnuts have spilled from a labelled pouch.
        inscription: "Third mark: he died holding these. With all three marks, the common dead will let even a goat pass as Tsar."
        object: a labelled pouch of hazelnuts
    hint: A wart by the nose, one arm up the sleeve, a hazelnut in the hand. They will not strike such a person.
  lived:
    text: "The old dynasty has a true heir, whom the cult never won over: a beekeeper at Lipki, who holds the royal seal. The Privy Office will pay 700 gp for the address, and the old man 300 gp for silence."
    rumour: Every autumn a pot of honey is left at that palace, and nobody sees who brings it.
    clues:
      seal:
        found: A lump of beeswax on the ground bears a royal eagle and some words.
        inscription: This is from the true seal, which we never had. It came on the lid of a honey pot.
        object: a lump of beeswax bearing a royal eagle and some words
      spy:
        found: A spy’s report is rolled up in a hollow staff.
        inscription: Followed the honey to Lipki. The man there has the old Tsar’s very face. The Privy Office would give seven hundred.
        object: a hollow staff with a spy’s report inside
      refusal:
        found: A sticky letter has been crumpled and thrown down.
        inscription: Stop dying for my family. We have forty hives and want no other kingdom. I will pay to be left alone.
        object: a sticky, crumpled letter
    hint: The real heir keeps bees at Lipki. The Privy Office would pay seven hundred for that; he, three hundred for silence.

situation: The palace wants a new Tsarevich. The first character to enter becomes the Heir, and is slowly fitted to the part, which ends with a cut throat. The dead Boyars want the Heir martyred; the dead Cossacks want a war in the Heir’s name. Panna Jadwiga, widow of all the others, wants a wedding.

side_way: A trail of dropped finery leads to another way in, by which one tsarevich left in a hurry.

camps:
  first:
    name: Boyars
    mark: in {n:a tall fur hat|tall fur hats}
    text: The council of every pretender so far. They are slow, grand and touchy, and find that a dead tsar interferes least.
    speaker: Prince Vorotilo, who answers only the best-dressed person
    wants: The Knife in room {room.feast}. No martyrdom counts without it, and the Cossacks use it for bacon.
    asks: Bring the Knife, and let them cut the Heir a little ({rules.hazards.light} damage). Though still Heir, that character is dead in law, and forfeits their purse and main weapon.
    gives: "They hand the Knife back, and the palace is briefly fooled: untick 4 boxes. They give a tall hat, whose wearer acts first in each round. The Cossacks attack on sight from then on."
    peace: "{n:It asks|They ask} “Whose son?” Each character must name three ancestors and bow to the ground; it takes 2 turns."
    ending: The Boyars proclaim their martyr. That character’s relatives divide the property, and pilgrims keep asking for a finger.
  second:
    name: Cossacks
    mark: in stolen brocade
    text: The army of every pretender so far. They are cheerful and drunk, and have been owed their pay since 1605.
    speaker: Captain Korela, who calls everyone “little brother”
    wants: The Cross in room {room.council}. It proves its wearer the true Tsarevich, whose signature is enough for a war. The Heir need not ride along.
    asks: The Heir must wear the Cross and sign over the patron’s town for three days’ plunder. Any signature binds; they collect at the first snow. The party keeps the Cross.
    gives: A flask with five swigs. Each heals 1d6, and keeps off charm, dread and paralysis for 3 turns. The Boyars attack on sight from then on.
    peace: "{n:It shouts|They shout} “Swap!” The party must trade a weapon, a shield or 30 gp for a splendid, worthless rag."
    ending: At the first snow the Cossacks sack the patron’s town for three days, showing everyone the Heir’s signature.

figure:
  name: Panna Jadwiga
  text: A Polish lady of ninety, alive on spite and hazelnuts. She has married every tsarevich here. If attacked, she turns into a magpie and is not seen again.
  voice: Icily gracious, with an accent. “I recognise you at once, my husband. Remind me which.”
  wants: To leave, which needs a living husband. The Heir, of either sex, must marry her before the herald in room {room.porch}. Warn that this ticks 4 boxes in all.
  knows: How Heirs die, and what each camp asks; a miraculous escape, duly heralded, suits both. Killing the ruler will not stop the palace. Burning the cradle in room {room.throne} will, but unwed, she burns too.
  offers: "At the wedding, her dowry: a magpie feather. Once, when a blow hits its holder, they become a magpie instead, unharmed, and turn back next round anywhere in the room."
  ending: If she got away, Jadwiga moves in with her new spouse. She means to live to a hundred and twenty.

clock:
  name: The palace makes a Tsarevich
  text: If the Heir dies or leaves, a random character inside becomes Heir. Paying the ruler, or burning the cradle in room {room.throne}, stops the clock and, despite the usual rule, cancels every step.
  steps:
    hair:
      seen: One of you has turned red-haired. The walls whisper, “He is back. Now it can all happen again.”
      text: Every Heir turns red-haired, and doorways announce them with full titles. A party with the Heir can surprise nobody.
    doors:
      seen: The doors bow on their hinges to your redhead, and bristle at the rest of you.
      text: Doors open for the Heir, unless locked or secret. Anyone who passes through a doorway ahead of the Heir is struck by the lintel for {rules.hazards.slight} damage.
    small:
      seen: The logs creak and swell. Benches reach your chests, as they did when you were eight.
      text: Distances have doubled. Each new room or walk back ticks an extra box. Running avoids that, but each runner makes a Fort save or takes {rules.hazards.slight} damage.
    blades:
      seen: A thin red line appears round the Heir’s throat. Every blade turns a little to look at it.
      text: Any attack with an edge or point that rolls 1 or 2 hits the Heir instead, if the Heir is in the room.
    knife:
      seen: A bell tolls. Children’s voices call from every wall, “Come and play knives, Mitya!”
      text: After 4 more ticks the Heir’s throat opens, fatally. Each later tick kills the next Heir, while any character is inside. Outside, all are safe.

what_ifs:
  both:
    plan: Try to satisfy both camps
    text: It works if the herald first proclaims that the Heir will be martyred and then miraculously saved, as usual. The camps then give the party the Knife and the Cross. Do what each asks, and both stay allies.
  outside:
    plan: Wait outside, or send someone else in first
    text: The palace takes only characters, never hirelings or animals. If all go out, the clock runs on, and the first to come back is the Heir. A former Heir keeps only the red hair.
  orders:
    plan: Give orders in the Tsarevich’s name
    text: The dead cheer, and do as they please. But once, if the herald announces pay or promotions, a band of the players’ choice leaves what it guards and goes to room {room.porch} for 3 turns.
  wreck:
    plan: Break the Knife, or set fire to the walls
    text: "The Knife snaps easily: untick 2 boxes, but the Boyars turn hostile, and the last step needs no knife. The damp logs catch fire only from the cradle."
  groom:
    plan: Carry Jadwiga out, or find her another groom
    text: Until she is wed, the threshold throws her back. Only the Heir will do, but a volunteer may become Heir at the post first. The marriage is for life, whoever is Heir later.

fled: The last Heir stays red-haired for life, and is recognised at every fair. The palace, which grows back if burnt, begins calling children out of the villages. Unless Jadwiga was freed, a magpie follows the party, screaming.

slipped: The Heir gets away, red-haired for life. By spring the palace stands ready again, even if it was burnt. It wants another Tsarevich, and starts calling to the children of the party’s own street.

relic:
  name: The Other Boy
  text: A rag doll with a stitched throat. When its carrier is killed, the body proves to be the doll’s, and the carrier walks in a turn later with 1 health. It works once. Afterwards, old friends suspect an impostor.

rooms:
  porch:
    name: Red Porch
    sign: a hoarse herald practising
    empty: A wooden *herald* creaks round to the first of you who entered, and cries, “The Tsarevich lives!” Beside it stands a measuring *post*. Its notches are all labelled “Dmitry”, and the newest is exactly that person’s height.
    occupied: "{Monsters} {n:cuts|cut} a fresh notch in a measuring post, just the height of the first of you who entered. A wooden *herald* cries, “The Tsarevich lives!” Every notch on the *post* is labelled “Dmitry”."
    peace: "{n:It begs|They beg} the Heir to show themselves to the people. Waving at the empty forest takes 2 turns, and everyone is bowed inside."
    things:
      herald:
        name: Herald
        text: It is fixed in place, and does not fight. Its greeting ticks nothing. Asked to, it proclaims anything, even a marriage, and both camps hear. {noise}
        nook: In the herald’s hinged mouth
      post:
        name: Post
        text: "It says “Stand here to be him.” Another character who does becomes the Heir: untick 3 boxes. The former Heir takes {rules.hazards.light} damage and forgets their childhood, as small letters warn. It works twice."
        cache: Under the floor by the post
  bridal:
    name: Bridal chamber
    sign: rose water and cracking nuts
    empty: A tiny, ancient *bride*, quite alive, sits on a corded trunk, cracking nuts. Her ruff is as wide as a cartwheel. Above the bed hangs a row of *portraits* of red-haired men, no two alike.
    occupied: "{Monsters} {n:pins|pin} a veil on a tiny, ancient, living *bride*, who sits on a corded trunk, cracking nuts. Above the bed hang *portraits* of red-haired men, no two alike."
    peace: "By custom {n:it demands|they demand} a ransom for seeing the bride: 10 gp each, or one song and a turn’s dancing."
    things:
      bride:
        name: Bride
        text: This is Jadwiga. She speaks only to those who call her “Your Majesty”, and says so to the wall. The dead never harm or stop her. She walks wherever she is promised a wedding, and afterwards follows her spouse, in or out.
        cache: Under the bed
      portraits:
        name: Portraits
        text: Each has a red line across the throat. The last is still wet, and shows the Heir. Spoiling it changes nothing.
        nook: Behind the third portrait
  council:
    name: Council chamber
    sign: mothy fur, and creaking wood
    empty: One long *bench* runs up the room, rising as it goes, until it ends just under the roof. There, on the place of honour, a child’s *Cross* lies on a cushion.
    occupied: "{Monsters} {n:inches|inch} jealously up one long *bench*, which rises until it ends just under the roof. There, on the place of honour, a child’s *Cross* lies on a cushion."
    peace: "{n:It orders|They order} the party to know its place. Whoever sits on the floor, below the lowest seat, for a turn may pass."
    things:
      bench:
        name: Bench
        text: It is carved “By birth only”. Climbing takes a turn, and offends nobody. Halfway, it bucks off anyone but the Heir ({rules.hazards.light} damage), unless the climber keeps boasting of ancestors, real or not.
        nook: Under the low end of the bench
        cache: Under the high end of the bench
      cross:
        name: Cross
        text: The Cossacks want it. It is tin, and no holy symbol. To steal it, climb the bench and use the Theft rule. Boyars give it to allies, and attack anyone else seen with it. Warn that an Heir’s touch ticks 4 boxes, once.
  feast:
    name: Looted banquet hall
    sign: bacon, vodka and smoke
    empty: A campfire smoulders on the royal table, among broached *barrels*. A child’s little *Knife* is stuck in a side of bacon. It quivers, and leans towards one of you.
    occupied: "{Monsters} {n:dances|dance} round a campfire on the royal table, among broached *barrels*. A child’s little *Knife*, stuck in a side of bacon, quivers and leans towards one of you."
    peace: "{n:It roars|They roar} for a toast. To pass, everyone drinks a horn: Fort save, or −2 to attacks for 3 turns."
    things:
      barrels:
        name: Barrels
        text: "Vodka. Rolled into the fire or hit by a fire ball, one bursts, once: {rules.hazards.heavy} damage to all at the table, Ref save for half. The damp logs do not catch. {noise}"
        cache: Behind the barrels
      knife:
        name: Knife
        text: A dagger +1, which the Boyars want. Use the Theft rule. Cossacks give it to allies, and attack anyone else seen with it. Unless carried in its bacon, it jabs the Heir for 1 damage a turn.
        nook: Under the side of bacon
  throne:
    name: Throne room
    sign: a cradle creaking
    empty: A *throne* patched in many places stands between two copper *lions* with bellows under their tails. From the roof beam hangs an empty *cradle*. It rocks, and all the walls creak in time with it.
    things:
      throne:
        name: Throne
        text: Anyone seated may decree “Kneel!” (an action), as its arm says. Each foe here makes a Will save or loses its next action. Each decree ticks 2 boxes. It grants three in all.
        cache: In a hollow beneath the throne
      lions:
        name: Lions
        text: They do not fight. While someone works the bellows (an action each round), they roar so that in this room no spell, gaze or speech works, even a decree or the ruler’s weakness.
      cradle:
        name: Cradle
        text: "It is fixed within reach. Only fire harms it: two actions with a flame, or a fire ball aimed at it. The clock stops. Nothing puts the fire out: in 6 turns the palace burns down, with everything inside but the ruler."
  petitions:
    name: Petitioners’ passage
    sign: rustling paper
    empty: A very long *box* runs along the wall, stuffed with petitions. A wooden *stamp* hangs from it on a string, and has never been inked.
    occupied: "{Monsters} {n:waits|wait} with a petition beside a very long *box*, already stuffed with them. A wooden *stamp* hangs from it on a string, and has never been inked."
    peace: "{n:It begs|They beg} the Heir for an estate. Any will do, even the moon; {n:it goes|they go} off to look for it."
    things:
      box:
        name: Box
        text: All the petitions ask for freedom, except one, which asks for a cow.
        nook: Among the topmost petitions
        cache: Behind the long box
      stamp:
        name: Stamp
        text: It says “So be it.” A paper stamped by the Heir sends the band that is shown it away for 3 turns. Each use ticks 2 boxes; it splits after two.
  kitchen:
    name: Kitchen
    sign: porridge, long overcooked
    empty: A child’s *supper* has been kept warm on the stove for sixty years. Beside it lies the taster’s horn *spoon*, and under the table lie the taster’s boots.
    occupied: "{Monsters} {n:blows|blow} on a child’s *supper* that has been kept warm for sixty years. The taster’s horn *spoon* lies by it; under the table lie the taster’s boots."
    peace: "{n:It says|They say} that the Tsarevich is too thin. If the Heir eats the supper, everyone may go."
    things:
      supper:
        name: Supper
        text: "There is one helping. It heals the Heir 2d6, but makes them more of a Tsarevich: tick 2 boxes. Anyone else makes a Fort save or takes {rules.hazards.light} damage."
        cache: Under the table
      spoon:
        name: Spoon
        text: It turns black in anything poisonous, and can be kept. It is rather dark already.
        nook: Under the spoon
  mews:
    name: Falcon loft
    sign: one small silver bell
    empty: In a gilded cage sits the royal *falcon*, hooded. It is plainly a live hen. A padded *glove* hangs on the door.
    occupied: "{Monsters} solemnly {n:trains|train} the royal *falcon*, which is plainly a live hen in a hood. A padded *glove* hangs on its gilded cage."
    peace: "{n:It asks|They ask} what bird this is. Say “A falcon”, feed her a ration, and all may pass. “A hen” is treason, and starts a fight."
    things:
      falcon:
        name: Falcon
        text: "She believes it too. Unhooded, she flies in a foe’s face, spoiling its next attack, and then leaves for good. Carried bare-handed she cackles: tick a box in each room."
        nook: On the floor of the cage
      glove:
        name: Glove
        text: She rides quietly on it, but that hand can hold nothing else.
        cache: Under the floor below the cage
  school:
    name: School of majesty
    sign: chalk dust and rust
    empty: A chalk *line* runs across the floor, for practising the royal walk. At its start lies an iron *hat*, labelled “Crown, for practice”.
    occupied: "{Monsters} {n:waves|wave} a cane over a chalk *line* on the floor, calling “Next boy!” At its start lies an iron *hat*, labelled “Crown, for practice”."
    peace: "{n:It insists|They insist} on giving one lesson. Somebody must try the line in the hat; pass or fail, the class is dismissed."
    things:
      line:
        name: Line
        text: "Each character may walk it once, in the hat: a turn, and a Fort save or {rules.hazards.light} damage. The first to save learns the manner: once tonight, their “Kneel!” costs a whole band a round."
        cache: Under the floorboard where the line ends
      hat:
        name: Hat
        text: It weighs as much as a calf, and cannot usefully be carried off.
        nook: Under the iron hat
  wardrobe:
    name: Wardrobe of doubles
    sign: wormwood and old wool
    empty: Red *wigs* in every size sit on pegs. Below them hang identical little *coats*, each with the same stain down the front.
    occupied: "{Monsters} {n:combs|comb} red *wigs* in every size, and {n:eyes|eye} your heads. Below the pegs hang identical little *coats*, each with the same stain down the front."
    peace: "{n:It is|They are} short of hair. One character must be shorn bald, or plucked, which takes a turn."
    things:
      wigs:
        name: Wigs
        text: While a companion wears one, any harm that the clock deals the Heir falls on that companion instead, 3 in 6. Only one double counts at a time.
        nook: Under the curliest wig
      coats:
        name: Coats
        text: The stains are embroidered. They fit nobody over eight.
        cache: Behind the row of coats
  bath:
    name: Bathhouse
    sign: birch steam
    empty: The *stove* is hot, and a birch whisk lies ready. A *tub* of black lye is marked “For washing off tsars”. A ring of red hair dye runs round it.
    occupied: "{Monsters} {n:sits|sit} by the hot *stove*, failing to sweat. A *tub* of black lye, with a red ring round it, is marked “For washing off tsars”."
    peace: Nobody goes armed in a bathhouse, {n:it says|they say}. Crossing undressed, with gear in a bundle, takes 2 turns in all.
    things:
      stove:
        name: Stove
        text: A splash of water fills the room with steam for 3 rounds. Nobody can see, and anyone may slip out.
        nook: Behind the stove
      tub:
        name: Tub
        text: Scrubbing the Heir takes a turn, does {rules.hazards.heavy} damage and unticks 3 boxes. There is lye for one wash.
        cache: Behind the tub
  tombs:
    name: Hall of Escapes
    sign: candle wax and sawdust
    empty: Eight *coffins* stand in a row, each labelled “Dmitry (not really)”. A new *box* of fresh pine lies open on trestles, with a pillow in it.
    occupied: "{Monsters} {n:planes|plane} a new coffin, glancing at one of you. Eight old *coffins* are each labelled “Dmitry (not really)”. The new *box* already has its pillow."
    peace: "{n:It only wants|They only want} a fitting. The Heir must lie in the new box for a turn."
    things:
      coffins:
        name: Coffins
        text: Seven hold red-haired men, who do not stir. The eighth holds only a pinch of ash.
        cache: Behind the eighth coffin
      box:
        name: Box
        text: An Heir who lies in it for a turn dreams the whole murder, and learns what every step of the clock will do. Will save, or they cannot hold a blade for 3 turns.
        nook: Under the pillow in the new box
  nursery:
    name: Nursery
    sign: a tiny drum
    empty: A wooden *horse* rocks gently beside a little bed. On the floor a row of *snowmen*, dressed as boyars, have had their heads knocked off. They have never melted.
    occupied: "{Monsters} gravely {n:rocks|rock} a wooden *horse* with nobody on it. Beside the little bed stand *snowmen* dressed as boyars, with their heads knocked off."
    peace: "{n:It insists|They insist} that it is bedtime. The Heir must lie in the little bed for 2 turns, while the others sing."
    things:
      horse:
        name: Horse
        text: Whoever rides it is eight years old for a moment, and happy. Nothing else happens.
        cache: Under the boards beneath the horse
      snowmen:
        name: Snowmen
        text: One head is whole, and can be carried. Shown it, a band of Boyars recalls the boy’s temper and flees for 3 turns. The head then melts.
        nook: Behind the fattest snowman
  garden:
    name: The garden at Uglich
    sign: painted birds, almost singing
    empty: The walls are painted as a garden on a May noon. A real *hazel* grows through the floor. Beneath it a *ring* is scratched in the boards, for throwing knives into.
    occupied: "{Monsters} {n:acts|act} out a murder in a painted garden, and {n:keeps|keep} starting again. Under a real *hazel*, a *ring* is scratched in the floor for throwing knives into."
    peace: "{n:It asks|They ask} what became of the boy, and {n:wants|want} a full deposition. Any story will do, but swearing to it takes 2 turns."
    things:
      hazel:
        name: Hazel
        text: The nuts are ripe, and good. Each has a drop of red in the kernel.
        nook: In a fork of the hazel
        cache: Between the hazel’s roots
      ring:
        name: Ring
        text: Each character may throw a blade at it once, against AC 2. A hit unticks a box. A miss swerves, and does {rules.hazards.light} damage to the Heir.

pits:
  lid:
    carpet:
      seen: "{Where}, a strip of red *carpet* sags noticeably."
      name: Carpet
      text: There is no floor under it. Commoners, who walk beside it, are safe.
    marble:
      seen: "{Where}, the floor is of *marble*, with woodworm holes in it."
      name: Marble
      text: It is painted bark, and dents under a pole. The joist across it holds.
    bow:
      seen: "{Where}, a painted *eagle* on the floor has hinges on its wings."
      name: Eagle
      text: It parts between the heads when prodded. A spike in the crack jams it.
    bear:
      seen: "{Where} lies a *bearskin*, its fur stirring in a draught."
      name: Bearskin
      text: Lifting a paw shows the hole. There is room to step round.
  object:
    sceptre:
      seen: A *sceptre* stands in a socket, labelled “For the rightful one”.
      name: Sceptre
      text: Pulling it springs the pit. Its foot is bolted to a lever, plain to anyone who kneels. It is a gilded rolling pin.
    cord:
      seen: A silk *bell pull* is marked “For the guards”.
      name: Bell pull
      text: A tug springs the pit. It runs down behind the logs, not up. The guards wished to be left in peace.
    orb:
      seen: A golden *orb* rests on a little shelf.
      name: Orb
      text: Lifting it springs the pit. The shelf is a balance, and can be held down. The orb is a gilded turnip.
  below:
    plain: a log-lined cell for spare tsareviches
    spiked: a store of confiscated pikes, points up
    bottomless: the shaft where witnesses were put
    chamber: a cellar with a stool for a throne
  way_out: The corner logs make a ladder; climbing out takes 2 rounds.

wrappings:
  coins:
    pay: in a bag marked “Army, on account”
    boot: in a child’s red boot
  potions:
    taster: in the taster’s padded case
    muff: in a moth-eaten sable muff
  scrolls:
    envoy: in an ambassador’s leather tube
    banner: in a rolled scrap of banner
  jewel:
    nut: in a carved box like a hazelnut
    doll: in the stuffing of a toy bear
  chest:
    dowry: in a trunk with Polish labels
    flight: in a chest packed for sudden flight

secret_doors:
  log: one log is painted on; push its end
  spy: a painted lion has eyeholes; pull its tongue
  moss: one seam has no moss in it; lift

true_rumours:
  boyars: The ones in tall hats will ask who your fathers were. Have three ready. They never check, but oh, the bowing.
  cossacks: "The Cossacks there will swap the shirt off your back. Let them. But sign nothing: we live in that town."
  bride: There’s a Polish lady alive in there yet. Say Your Majesty, and she’ll talk to you.
  heir: Mind who goes in first. The house takes them for the Tsarevich, and you know how he ended.
