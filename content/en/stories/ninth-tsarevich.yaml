names:
  saved: The Temple of the Saved Tsarevich
  heirs: The House of Forty Heirs
  throne: The Underground Kremlin
  true: The Shrine of the Truly True Tsar

approaches:
  posts: Every verst post on this road bears a proclamation, each from a different tsar with the same name. At the last stands a half-sized copy of a Moscow palace, in real stone and false gold.
  camp: You pick your way through an army’s abandoned camp, among rusted hussar wings and horse skulls. Over the temple ahead a banner stands straight out, though there is no wind.
  carpet: A strip of rotten red cloth begins in the middle of the forest and leads on for a mile. It ends at a temple with a crown for a dome, where something hoarse announces your names.

builders:
  peasants:
    text: In the Troubles, runaway serfs built it for the murdered Tsarevich, who they knew was alive and would free them. Each time he was killed again, they added a crypt.
    rumour: Runaways built it for the good Tsar. He’s buried there eight times over, and they still expected him.
    found: Clumsy letters are pecked into the stone with a nail.
    inscription: Stabbed, and he lived. Burnt, and he lived. Shot from a cannon, and he lived. We have kept his supper warm.
  boyars:
    text: Seven boyars founded it as a school for pretenders. Red-haired orphans were taught to remember a royal childhood, and prayed to until they believed it.
    rumour: Men used to come round buying red-haired boys. Double for one with a wart by the nose.
    found: A pupil’s wax tablet lies cracked on the ground.
    inscription: Lesson nine. My name is not Vanka. I remember the garden and the knife. They killed another boy instead.
  mother:
    text: A widowed tsaritsa had sworn to three different men that each was her dead son. She built a temple to the Tsarevich Who Returns, so that it should not have been a lie.
    rumour: The old tsaritsa built it. She knew her boy every time he came back, whatever his height.
    found: A dedication is worked in gold thread on a child’s shirt.
    inscription: To my son, and my son, and my son. A mother cannot be mistaken. Let there be room for the next.

falls:
  war:
    text: Twelve tsareviches came of age in one spring, and each proclaimed the others false. They fought through the crypts, and a faith that denies its lord can die let none of the slain lie down.
    rumour: They had a whole war in there, twelve tsars with a cellar apiece.
    found: A decree is pinned by a dagger to a fur hat.
    inscription: We, the only Tsarevich, sentence the other eleven to death. Those already executed are to stop walking about.
  real:
    text: One night the real Tsarevich came, eight years old, with his throat cut. Nobody recognised him, and he told them that they could all be alive in the same way that he was.
    rumour: The real one did come in the end, poor mite. They turned him away for not looking the part.
    found: The gatekeeper’s daybook lies open in the dirt.
    inscription: A boy, with hazelnuts, neck bandaged. Claims to be himself. No likeness; sent off. Since then none of us has breathed.
  oath:
    text: When a new dynasty was elected, the faithful swore not to rest until their own tsar was crowned. The government hanged them all, which did not release them.
    rumour: They were hanged along the road, every one. By morning they had climbed down and gone back to their posts.
    found: An oath is written on a ribbon knotted into a noose.
    inscription: "We shall not sit, nor sleep, nor lie in earth until he has Moscow. Added later: We should have worded it better."

hooks:
  roll:
    text: Prince Lykasov offers {fee} gp for the roll of those who swore to the false tsar. His father’s name heads it, and he would like to read the others.
    letter: Being a lover of antiquities, I have heard that in a certain thieves’ temple there lies an old roll of names with many seals, of interest to nobody. I would give {fee} gp to save it from the damp. My steward will furnish supplies. I prefer men who cannot read; if you are having this read to you, so much the better. My family has always been loyal, and I mention it for no reason.
    signed: Prince Boris Lykasov
    prize: The roll of oaths lies unwound across the floor here, thirty feet of it, with half the great names of Moscow.
  cap:
    text: A tavern keeper, Marfa, will pay {fee} gp for the cult’s copy of the royal cap. She has a red-haired potboy and three hundred Cossacks waiting.
    letter: "Wanted, for a Shrovetide play, a hat. It is in the old temple of the Tsarevich: gold, pointed, trimmed with sable, and the stones are surely glass. I pay {fee} gp and stand you supplies, and you drink free until the performance. Those who do me this small service will not be forgotten afterwards, when I may be in a position to hand out provinces. That is a line from the play."
    signed: Marfa, at the sign of the Fir Branch
    prize: The golden cap has rolled to the wall here; whoever tries it on clearly remembers a childhood in a palace.
  brother:
    text: The cooper Ignat offers {fee} gp to learn what became of his twin, taken by the cult as a child. The cult had picked Ignat, who swapped shirts with his brother.
    letter: When we were six, riders took my brother Fedka away to be a tsar. I have asked after every pretender that was ever impaled, and none had his chipped tooth. So he must be in the temple still. Look at my face before you go, for it is his. I have saved {fee} gp and laid in supplies. If he can be told anything, tell him that I still have his shirt.
    signed: Ignat the cooper
    prize: "A small skeleton in brocade lies here, one tooth chipped, holding a note: “Ignashka, I knew about the shirts. It is all right.”"

false_rumours:
  red: They won’t touch a redhead. Rub brick dust in your hair and they’ll bow you through.
  treasury: The whole Moscow treasury is under the first room’s floor. You only need a pick.
  kneel: Go down on your knees and they have to hear your petition. No one may strike a petitioner.
  actors: There are no dead there at all, only coiners in flour and rags, scaring folk off.
  cry: Shout “Word and deed!” and they scatter. Even dead traitors fear the torture chamber.

rulers:
  pretender:
    name: Dmitry the Ninth
    text: The best of the cult’s pretenders, killed four times and escaped every time. He holds court nightly, and takes his taxes from the neck.
    look: A red-haired youth lounges on a gilded coffin, a scar all round his throat. He holds out a hand to be kissed.
    desire: To be acknowledged by the living. Those who swear to him and promise to cry his name in town leave unharmed, as boyars.
    tactics: He spends two rounds on his gaze, recruiting subjects, and only then stoops to fight. He attacks whoever was rudest, and feigns death as mist when first wounded.
    weakness: Call him by his real name, Yushka, and tell him the geese are out. He loses his next action and his gaze for good, and all whom he has charmed are freed.
    rumour: There’s a tsar there right enough. Look him in the eye and you’d die for him, and then you do.
    clues:
      receipt:
        found: A bill of sale is folded inside a small bast shoe.
        inscription: "Bought, to be the ninth Dmitry: Yushka, a gooseherd. He must never hear that name again, or the majesty drops off."
      ban:
        found: A royal decree is painted on the wall in cinnabar.
        inscription: There are no geese in Our realm. They have not got out. Whoever says so to Us shall be impaled.
      mother:
        found: A peasant woman’s message is knotted in a headscarf.
        inscription: Yushka, they say you are Tsar. I would only have to shout about the geese, and you would jump like always.
  nurse:
    name: Nurse Vasilisa Who Looked Away
    text: The royal nurse who turned her head for one moment in the garden. She has set the dead to guard the child, and takes every visitor for the murderer.
    look: A broad, pale woman rocks an armful of nothing. Her head is turned right round backwards, and she hisses at you to hush.
    desire: The one who had the knife. She spares the party if they accuse someone by name, and that person dies within the month.
    tactics: She flies at whoever holds the shortest blade, then at anyone else with an edge. Those with blunt weapons or none she leaves until last.
    weakness: "Swaddle any bundle like a baby, say “He is alive, nurse” and hold it out. She takes it and will not let go: she can no longer attack, and leaves for good after 3 rounds unless harmed, which breaks the spell."
    rumour: The Tsarevich’s nurse rules there. Don’t let her see a knife, not even for bread.
    clues:
      arms:
        found: A scrap of an inquest record is stuck to the floor.
        inscription: The nurse, questioned, says only that her arms are empty, and that if they were full she would harm nobody.
      log:
        found: A note is tucked into a log wrapped in swaddling bands.
        inscription: With her head on backwards Vasilisa cannot see what she holds. Anything will do, if it is wrapped properly.
      alive:
        found: A few words are scratched inside a painted rattle, split in two.
        inscription: Hand her the bundle and say “He is alive, nurse”. Then keep your swords still while she carries him away.
  ataman:
    name: Ataman Zaruba Seven-Oaths
    text: A warlord who served seven tsars and sold each to the next. He commands the dead as regent for whoever turns up.
    look: A moustached shade with a stake through him from saddle to shoulder looks you over. He asks which of you is the Tsar.
    desire: A new figurehead. He will crown one of the party and let the rest go with gifts; the crowned one never leaves.
    tactics: He offers to parley and strikes in mid-sentence. Each round he turns on whoever is worst hurt, and invites the strongest to change sides.
    weakness: "He must betray whomever he serves. Let one character put on any hat as a crown and accept his oath: for 4 rounds he attacks only that one, and shows his back to the rest, who have +4 to hit."
    rumour: Zaruba the ataman is master there. They impaled him in Moscow, and he came home stake and all.
    clues:
      habit:
        found: A chronicler’s leaf has been used to wad a pistol.
        inscription: Zaruba never could refuse an oath to a crowned head, nor think of anything afterwards but cutting it off.
      hat:
        found: A jest is inked inside a paper crown.
        inscription: Any hat is a crown to the ataman. Say “I am the Tsar, swear to me”, and see that you are wearing armour.
      back:
        found: A Cossack has carved his regrets on a broken lance.
        inscription: While he was at his own tsar’s throat he saw nobody else. We stood behind him with sabres and only gaped.

secrets:
  marks:
    text: "The dead know their tsar by three marks alone: a wart by the nose, one arm shorter, and a hazelnut in the hand. Skeletons and zombies here will not attack one who shows all three, though the retinue is fair game."
    rumour: None of their tsars looked a bit alike. It’s all done by signs, like buying a horse.
    clues:
      wart:
        found: A pot of wax lies here with directions on the lid.
        inscription: "First of three royal marks: a wart, right of the nose. The guards look for that, the arm and the nut."
      sleeve:
        found: A tailor’s note is pinned to a lopsided coat.
        inscription: "Second mark: one arm shorter. No need to cut the boy; let him draw it up his sleeve. Then wart and nut."
      nut:
        found: Hazelnuts have spilled from a labelled pouch.
        inscription: "Third mark: he died holding these. With all three marks, the common dead will let even a goat pass as Tsar."
  lived:
    text: "The old dynasty has a true heir, whom the cult never won over: a beekeeper at Lipki, who holds the royal seal. The Privy Office will pay 700 gp for the address, and the old man 300 gp for silence."
    rumour: Every autumn a pot of honey is left at that temple, and nobody sees who brings it.
    clues:
      seal:
        found: A lump of beeswax on the ground bears a royal eagle and some words.
        inscription: This is from the true seal, which we never had. It came on the lid of a honey pot.
      spy:
        found: A spy’s report is rolled up in a hollow staff.
        inscription: Followed the honey to Lipki. The man there has the old Tsar’s very face. The Privy Office would give seven hundred.
      refusal:
        found: A sticky letter has been crumpled and thrown down.
        inscription: Stop dying for my family. We have forty hives and want no other kingdom. I will pay to be left alone.
