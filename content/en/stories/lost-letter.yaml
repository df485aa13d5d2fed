names:
  letter: The Temple of the Lost Letter
  errata: The Hermitage of the Misprint
  margin: The House in the Margin
  last: The Shrine of the Last Word

approaches:
  signs: Every waymark on the forest track has had one letter chiselled out. The temple at its end is black from the ground to the top of its open door, and close up the black is handwriting.
  leaves: Scorched pages hang in the birches for a mile around, whispering. Among them stands a windowless temple with two iron clasps on its corner, like a shut book. A low door stands ajar in its spine.
  ink: You cross a bog as black as ink, on a path of wooden book covers that ends at the temple porch. From inside comes a steady rasp, like a knife on parchment.

builders:
  printers:
    text: When the holy books were corrected, one letter was dropped from the alphabet. Printers who believed that the world hung on it fled with the type, and built it a temple.
    rumour: Runaway printers built it, for a letter. Don’t ask which; we haven’t got it any more.
    found: A line of lead type lies on the ground, still tied with string.
    inscription: Moscow says that it was silent and did nothing. So is a nail. We have brought it here.
    object: a line of lead type, still tied with string
  misprint:
    text: One copy of the burial service was printed with “rise” for “rest”, and the man it was read over obliged. His family founded a sect to worship the Misprint.
    rumour: It all began with a funeral where the reader got one word wrong, and the deceased walked home.
    found: A single page lies here, one word ringed in red.
    inscription: Men make the text, but who makes the error? On this holy slip we found our house.
    object: a single page with one word ringed in red
  unwritten:
    text: Fugitives from the census came to believe that Death works from a list. They built a hidden temple where names were scraped out of every book that held them.
    rumour: Those people had no names, on purpose. No tax, no levy, and they hoped no funeral.
    found: A parchment lies here, scraped almost through but for one line.
    inscription: Built by nobody, son of nobody, and his brethren. Who is not written down cannot be sent for.
    object: a parchment scraped almost through but for one line

falls:
  schism:
    text: The brethren split over a comma, then split again, until each was a sect of one. Every one cursed all the rest never to be received by the earth, and every curse held. Death has boiled them down to two parties.
    rumour: As many faiths as brethren, by the end. They wouldn’t even share a graveyard.
    found: Dozens of curses, each struck out, cover the wall around the last.
    inscription: "May the earth spit out all who put the comma after. Below: And all who put it before."
    object: a slate covered in curses, all but two struck out
  date:
    text: They reckoned that the world would end in 1666, and lay down in their coffins to wait. Too proud to admit a slip in the sum, they died there and rose on their own.
    rumour: They lay down for the end of the world, and when it didn’t come they went ahead without it.
    found: A long sum runs down the wall and onto the floor.
    inscription: The trumpet is forty days late. The reckoning cannot be wrong. Therefore it has sounded, and we shall get up.
    object: a coffin slat with a long sum on it
  scraped:
    text: Growing bold, they scraped the word “death” out of every book they owned. It stopped coming, but age and rot, which they had overlooked, did not.
    rumour: They rubbed out one word too many in there, and there’s no putting it back.
    found: A lament is written round a hole in a sheet of vellum.
    inscription: There was a word here. It came after sickness and made it stop. Kind callers write it in for us, but it falls through.
    object: a sheet of vellum with a lament written round a hole

hooks:
  punch:
    text: The Printing Yard offers {fee} gp for the steel punch of an abolished letter. Officially it is to be destroyed; in fact nothing printed without it has come true.
    letter: From the Sovereign’s Printing Yard. Sectaries in the forest hold a steel punch, the length of a finger, bearing a letter that does not exist and never did. It is to be brought here so that its not existing may be confirmed. The bearer will receive {fee} gp; supplies are given beforehand. Do not stamp it on anything, least of all yourselves, and make no attempt to pronounce it.
    signed: Senior corrector Arseny
    prize: The steel punch is here; whoever reads its letter hears, at last, what was missing from their own name.
    seen: A steel *punch* stands on end on the floor, and the flagstone has cracked under it.
    name: Punch
    answers: It fits in a pocket. Whoever stamps it on themselves, or tries to pronounce it, loses their voice for a turn. On anything else it leaves only a dent. Arseny will take no lead copy.
    catch: The world hangs on it, so nothing moves it or its flagstone. Its shank is engraved, “Before removing, hang the world on the font’s spare hook” (room {room.lexicon}).
    release: In the font are a spare hook and a taut thread. Groping for them and tying them together takes 2 rounds. The world lurches, and the punch falls over.
    delivered: Arseny pays, and mentions that every decree will now come true, forty years of taxes included. One stroke of a file spoils the punch, prevents this, and forfeits the fee.
  nameless:
    text: A man whom nobody can remember offers {fee} gp for the only page that bears his name. He had it cut out to escape a debt, and has now hired the party three times.
    letter: You have already forgotten that we spoke, so I have written it down. I am the man beside you. My name is on a loose page in the forest temple, and without it my wife lays no place for me and dogs do not bark. Bring it to the well in the market and call it out. You will get {fee} gp. The supplies you are puzzled to find in your bags are from me.
    signed: (a clean, slightly scraped space)
    prize: A loose page lies here with one name on it, Onisim Repa, and at once you all remember his face.
    seen: A loose *page* lies on the floor, bearing one name. Each time you look away, you discover it afresh.
    name: Page
    answers: Whoever holds it remembers Onisim, his debts, and being hired twice before; both times the party forgot, and went to the tavern. Calling out the name works only at the well in the market.
    catch: "It is forgotten and left behind at any exit, even if tied on; so is a copy. Its margin says, “Memory of same: see font” (room {room.lexicon})."
    release: The letters of Onisim’s name float in the dust on the font. Skimming them off and putting them in order takes 2 rounds. Then the page stays in mind.
    delivered: His wife remembers him, and so do eleven creditors. Onisim pays, and begs the party to take the page back. If they do, they wonder where the money came from.
  disputant:
    text: The rector of a school will pay {fee} gp for the notes of his best debater, sent to convert the sect. He fears less that the man died than that he lost.
    letter: Three years since, our Brother Simeon, master of logic, went to the sectaries’ temple to show them their errors, expecting to be back for supper. Discover, first, whether he lives; second, if not, who had the last word. The school offers {fee} gp and provides supplies. Payment is for his notes of the debate, brought to me privately. You will not understand them, which is why you were chosen.
    signed: Rector Ioanniky
    prize: Brother Simeon sits here, in the same state as his hosts, but does not fight. The last line of his notes reads “They are right.”
    seen: A dried-up *scholar* sits with one finger raised, clutching a bundle of notes.
    name: Scholar
    answers: "He has joined the Afters, and will not go home: “They are right, but I had not finished!” Sister Fevronia had the last word, by ending his sentence. Only scholars are converted by the notes."
    catch: Force only shreds the notes. He promises to let go once he has the last word, meaning the one at the back of the Lexicon in room {room.lexicon}.
    release: The last word, “Amen”, sticks out of the Lexicon, open or shut, on a loose slip. Working it free takes 2 rounds. Far off, Simeon shouts it and drops his notes.
    delivered: The rector pays, and asks to be left alone with the notes. By Easter his school has split over a comma. Burning them saves the school, but forfeits the fee.

false_rumours:
  unlettered: They can only harm those who can read. Send your dunce in first.
  scrolls: Every scroll in there has a mistake in it, and goes off in the reader’s face. Burn them.
  sunwise: Go round every room against the sun and they’ll think you’re one of the brethren.
  tobacco: One whiff of tobacco and the whole lot flee, holding their noses.
  name: Write your name on the doorpost going in, and you can’t die until it’s rubbed off.

rulers:
  corrector:
    name: Yevfimy the Corrector
    gender: m
    text: A proofreader who came to see living people as misprints. He has emended the brethren, and strikes out callers line by line.
    look: A stooping blur of small black letters turns its spectacles on you. It sighs and uncaps the red ink.
    voice: Dry, weary and exact. “‘Who have we come for’? Whom. Stand still, there is a superfluous limb on you.”
    desire: One faultless page. He has concluded that only a blank one will do.
    terms: Bring him the Sheet from room {room.vigil}, unprinted and untorn; no other paper will do. He warns that both camps will attack on sight. He stops the clock and gives up the prize, but keeps the hoard.
    spent: If the Sheet is printed, torn or burnt, he abridges the party instead. Each character loses half their present health, and all their magic items.
    provoked: He is refused, or before paying anyone touches the Lexicon, wheel or hoard, or starts freeing the prize.
    what_ifs:
      back:
        plan: Pay Yevfimy, then steal the Sheet back
        text: He never looks away from it, and attacks at a touch. The prize stays free, but the clock starts again unless the Lexicon has been shut.
    tactics: He takes the party in alphabetical order, moving to the next name with each attack; anyone who casts a spell goes to the head of the list. The first time that three close on him, he swings the wheel at one of them.
    weakness: Write his name, misspelt, on a wall or floor in his sight, in anything (an action; the unlettered excel). He loses his next action mending it. It works twice, with different mistakes in different rounds.
    rumour: The corrector’s the master there. He touched my brother once, and now there’s less of him in every way.
    clues:
      graffito:
        found: A scrawl on the wall has been furiously corrected in red.
        inscription: "YEFFIMY IS A GOAT. In red: “Yevfimy. With a V.” Below: “Misspell him and he drops everything, even in a fight.”"
        object: a shingle with a scrawl on it, furiously corrected in red
      fire:
        found: A singed leaf of the sect’s chronicle lies here.
        inscription: With his own beard alight, the corrector would not leave until he had mended his name, written wrong on the wall.
        object: a singed leaf of the sect’s chronicle
      chalk:
        found: A lump of chalk is wrapped in a runaway’s note.
        inscription: Two walls, two ways to misspell Yevfimy, and I was past him. He never stops for the same mistake twice.
        object: a lump of chalk wrapped in a runaway’s note
    camps: "Both camps send him their tracts, and get them back red. He approves of the wheel: fewer words, fewer errors."
    hint: Write Yevfimy on the wall, only wrong. He has to stop and mend it. It works twice, if the mistake is new.
    warning: If he falls, every slip that he ever mended comes back, and half the district’s land deeds go wrong.
    slain: Every slip that he mended comes back. Half the district’s deeds name the wrong field, and the lawsuits name the party. The wheel stops. Whatever was printed comes true at dawn; if nothing was, the quarrel spreads to the villages.
    bargain: He stops the wheel and gives up the prize. He likes the party’s work, and corrects all their letters for life. If no reading was printed, the camps take their quarrel to the villages, where neighbours stop speaking.
  preacher:
    name: Elder Onufry the Unanswered
    gender: m
    text: The sect’s great preacher, who spent fifteen years in an earth pit sooner than concede a point. He fasts from everything but opponents.
    look: A gaunt old man in chains stands on a coffin as on a pulpit. He is in the middle of a sentence that began before you were born.
    voice: He thunders, and cannot bear a pause. “Thirty-ninthly! You were about to object, wretch? Object! I have been waiting since Tuesday.”
    desire: "A fresh opponent: the one soul here who has never held an opinion."
    terms: Bring Agafon from room {room.press} to be taught to read, ending his peace for ever. Agafon is immovable until his name is printed; then he comes, even if warned. Onufry stops the clock and gives up the prize, but keeps the hoard.
    spent: If Agafon’s name is unprinted and no paper is left for it, one character must stay behind and be argued with for fifteen years.
    provoked: He is refused outright, or before paying anyone touches the Lexicon, wheel or hoard, or starts freeing the prize. Insults only please him.
    what_ifs:
      debate:
        plan: Debate with Onufry themselves
        text: While one character argues, making a Will save each round, he notices only blows and clinking gold. At the first failure he wins, looks round, and attacks if anything has been touched. It works once.
    tactics: He opens with his gaze, on the character with the highest INT, and sets that convert to swing the wheel at the rest. After that he attacks whoever spoke last.
    weakness: Agree with him. If in one round every character present who can speak says “You are right, father” (no action; the charmed join in), he loses his next two actions. It works once.
    rumour: The old preacher’s down there yet. They cut out his tongue twice, and it grew back sharper.
    clues:
      food:
        found: A gaoler’s report is stuffed into a rusty fetter.
        inscription: We give the elder no bread, yet he thrives. I think he lives on being contradicted. If we all told him that he was right, he would feel faint.
        object: a rusty fetter with a gaoler’s report stuffed into it
      sign:
        found: A line from a sermon is gouged deep into the wall.
        inscription: The truth is always hated. If ever all present say “You are right, father”, I shall know that I have erred.
        object: a strip of birch bark gouged with a line from a sermon
      almost:
        found: A novice’s diary lies open, face down.
        inscription: From weariness we all agreed with him at once. He went grey and tottered. Then Brother Foma said “But”.
        object: a novice’s diary, open at the last page
    camps: He preaches to each camp that the other is right, to keep them lively. He started the wheel, to leave opponents nothing to say.
    hint: "All of you at once, say: you are right, father. It knocks the wind out of him."
    warning: If he falls, he is a martyr. Villages will take up his teaching, and be burnt for it.
    coffin: He preaches from it. It stands in plain sight beside the Lexicon in room {room.lexicon}, its lid worn hollow by his heels.
    slain: He is a martyr. By summer three villages follow his teaching, and soldiers are sent to burn them out. The wheel stops. Whatever was printed comes true at dawn; if nothing was, the quarrel spreads to the villages.
    bargain: He stops the wheel and gives up the prize. If he got Agafon, the pressman learns what he has been printing, and founds a fierce new sect that curses the party. If not, he reaches “fortiethly”.
  copyist:
    name: Melania of the Red Letters
    gender: f
    text: The copyist who wrote the red initials, and found a better ink. Her own life is the book that she is writing, and she cannot die before it ends.
    look: "A woman kneels at a coffin, writing on a scroll that fills it to the brim. Without looking up she reads out: “Then came the fools.”"
    voice: She narrates everything, in the past tense. “‘What do you want?’ they asked, dully. She hoped that something would happen to them.”
    desire: "New matter for her book: a great commotion, and fresh ink to write it in."
    terms: Print either camp’s reading in room {room.press}, whatever it does to the district. Bring her the printed Sheet, and a cup of blood each ({rules.hazards.light} damage). She stops the clock and gives up the prize, but keeps the hoard.
    spent: If a Sheet with either reading can no longer be had, she wants a tragedy. Each character gives up half their present health, and all their magic items.
    provoked: "She is refused, or before paying anyone touches the hoard or starts freeing the prize. She lets them alter, scrape or shut the Lexicon: it makes a scene."
    what_ifs:
      story:
        plan: Offer Melania their own stories
        text: A true tale from a character’s life replaces that one’s cup of blood. The teller will forget it if she falls. She still wants the printed Sheet.
    tactics: "She reads out each victim’s name a round ahead. If she cannot get at them, she adds “Or so they thought”, and attacks the nearest. Every third round she uses her gaze instead. The first time that three close on her, her scroll whips their ankles: each makes a Ref save or loses an action."
    weakness: Write “The end” on her trailing scroll, in anything (an action, even for the unlettered). She loses her next action and regains no more health. Adding “Forgive my errors” (an action) costs her one action more. Each works once. Other words do nothing, and only she can tear or burn the scroll.
    rumour: Melania the copyist buys no ink, and she’s written forty versts. Mind your veins.
    clues:
      life:
        found: A torn strip of scroll, lettered in brownish red, lies here.
        inscription: And Melania’s wounds closed once more, for nobody had yet written “The end” on her scroll.
        object: a torn strip of scroll, lettered in brownish red
      form:
        found: A rule for scribes is carved on a pen case.
        inscription: Any hand may close a book, even Melania’s. Write “The end”, and under it “Forgive my errors”. At each the scribe must pause.
        object: a pen case carved with a rule for scribes
      tail:
        found: A dead pupil holds a quill and a crumpled note.
        inscription: Melania’s scroll trails behind her, the blank end loose. I had written “The e” when she screamed and turned round.
        object: a broken quill and a pupil’s crumpled note
    camps: She keeps the camps quarrelling, because it fills chapters. She has copied out every word for herself, and will not miss the Lexicon.
    hint: Catch the tail of her scroll and write The end. Then Forgive my errors, like they all do.
    warning: If she falls, everyone whose story she took down will forget that part of their life.
    coffin: It stands beside the font in room {room.lexicon}, and her scroll leads straight to it. She lies under the coils.
    slain: Everyone whose tale she took down loses that part of their life. In town, several old couples wake up strangers. The wheel stops. Whatever was printed comes true at dawn; if nothing was, the quarrel spreads to the villages.
    bargain: She writes that the wheel stopped and the party left with the prize. She likes her new characters. By winter she is bored, and writes them a mysterious uncle, to see what they will do.

secrets:
  question:
    text: Each of the dead suspects his closest allies of heresy. Ask any group of two or more “Before or after?”, and they spend a round fighting among themselves; it works once on each group.
    rumour: You can hear them at night, bickering. Dead all these years, and still on the same point.
    clues:
      forbidden:
        found: A decree of the brethren is painted across the ground.
        inscription: For the sake of peace, nobody is ever again to ask “Before or after?” Even friends come to blows.
        object: a board painted with a decree of the brethren
      before:
        found: A slogan is carved on a cudgel, much dented.
        inscription: BEFORE! And whoever says otherwise, I shall drop whatever I am doing to break his head.
        object: a much dented cudgel with a slogan carved on it
      after:
        found: A skull lies here with a reply inked on its brow.
        inscription: AFTER, and I say so still. Only ask us, stranger, and see whether we have time for you.
        object: a skull with a reply inked on its brow
    hint: "Ask any two of them: before or after? Even the ones on the same side start punching."
  letter:
    text: The sect’s silent letter is a ring with a stroke through it and a tail to the left, and it makes what it marks be overlooked. Drawn on the brow in ink, it lets each character, once in a lifetime, be missed by one attack that had hit.
    rumour: The soldiers went through that place three times and never saw a man who was standing right there, with a dirty forehead.
    clues:
      ring:
        found: A page from a primer lies here, its picture torn off.
        inscription: The silent letter is made in three strokes. First a ring, like a mouth that says nothing. Then cross it through.
        object: a page from a primer, its picture torn off
      tail:
        found: A teacher’s remark is scratched on a broken slate.
        inscription: The crossed ring’s tail goes to the LEFT, blockhead. And on the brow, not the hand.
        object: a broken slate with a teacher’s remark on it
      skipped:
        found: A full inkhorn lies here, with words around its neck.
        inscription: Wear the silent letter above your eyes, and Death, reading down the page, will skip you. Once.
        object: a full inkhorn with words around its neck
    hint: A ring, crossed through, tail to the left. Ink it on your brow, and one blow will overlook you.

situation: The sect’s last text reads “Rest not rise”, and lacks a comma. The dead Befores want it before “not”; the Afters, after. Agafon the pressman can print it once, and that will come true. Meanwhile a wheel built to scrape disputed words from the great Lexicon has started on everyday ones, which cease to exist.

side_way: Spoiled pages were thrown out this way. A drift of scorched paper, chest high, leads up to it.

camps:
  first:
    name: Befores
    mark: in {n:a paper shroud|paper shrouds}
    text: The old compositors, who read “Rest, not rise”. They are bone tired, and as savage as anyone kept awake for sixty years.
    speaker: Father Pafnuty, who yawns in the middle of curses
    wants: The Sheet, the last clean paper, in room {room.vigil}. They lend their Comma against whatever potions they smell on the party, but never to the Afters’ debtors.
    asks: Print their reading in room {room.press}; any pledge is then returned. At dawn both camps (not the ruler) rest for good, and the district sleeps a week.
    gives: They give a lead full stop. Thrown, once, it costs any one foe its next action (no roll). The Afters attack on sight from then on.
    peace: "{n:It hisses|They hiss} “Lie down!” The party must lie still for 2 turns, lights out, and may then tiptoe past."
    ending: At dawn both camps lie down for good. The district, party included, sleeps a week, loses its hay, and has never felt better.
  second:
    name: Afters
    mark: with red-inked hands
    text: The young zealots, who read “Rest not, rise”. They never sit down, and think that death is mostly laziness.
    speaker: Sister Fevronia, who finishes your sentences, wrongly
    wants: The Comma, the last one unmelted, in room {room.dormitory}. They lend their Sheet against whatever potions they smell on the party, but never to the Befores’ debtors.
    asks: Print their reading in room {room.press}; any pledge is then returned. At dawn the district’s buried dead will go home, peaceably, for forty days, and expect meals.
    gives: They give a lead word, “however”. The next character to die tonight gets up a round later, alive, with 1d6 health, and at level 1 if drained to death. The Befores attack on sight.
    peace: "{n:It cries|They cry} “Keep up!” To pass, all must march round the room for a turn: Fort save or {rules.hazards.slight} damage."
    ending: The graveyards walk home to breakfast. In forty days much is forgiven, several wills are explained, and half the winter’s grain is eaten.

figure:
  name: Agafon the Pressman
  text: The only one of the dead who cannot read, and so the only one at peace. Attacked, he hides unharmed under the press; anyone can work it without him.
  voice: Slow and kindly; he knows letters by their looks. “That’s the fat one with the belt. They burned a man over her.”
  wants: His name printed on a strip of the Sheet from room {room.vigil}, while it is blank. A reading on the torn Sheet wins an ally but no gift, he warns.
  knows: What dawn will bring with either comma, or with none. That the poor box in room {room.porch} delays the wheel, and that the Lexicon in room {room.lexicon} can be shut.
  offers: He stamps “Checked and correct” on two characters’ brows. Each stamp cancels all the damage and drain of one hit, and then fades.
  ending: Agafon wears his name in his cap, upside down, and will not hear of turning it round.

clock:
  name: The words go
  text: Each word scraped from the Lexicon vanishes, thing and all. The poor box in room {room.porch} sets the clock back. Shutting the Lexicon in room {room.lexicon} stops it, as does paying or ending the ruler.
  steps:
    shadow:
      seen: Something rasps far off. A voice reads, “Shadow. Struck out.” Your shadows are gone.
      text: Whatever the wheel scrapes out is lost throughout the temple. With no shadows, nobody can hide in a lit room.
    quiet:
      seen: “Quiet. Struck out.” Your boots boom, and you can hear each other blink.
      text: Nobody can be surprised. The dead are as loud as the party, so tolls, customs and thefts work as before. Every fight ticks an extra box.
    far:
      seen: “Far. Struck out.” Your light shrinks to a puddle round your feet.
      text: Lights, missiles and spells reach only 10 ft, so blasts catch their casters. Rooms are still described in full, as the party gropes round them.
    sharp:
      seen: “Sharp. Struck out.” Every edge and point turns as round as a spoon.
      text: Blades, arrows, claws and teeth do 2 less damage, but at least 1. Spikes in pits do none. A hammered stake still works.
    outside:
      seen: "The voice clears its throat. “Next: Outside.” You can hardly remember the sky."
      text: Unless the clock stops, in 4 turns the word is gone beyond restoring. Every way out then leads back in. Whoever is still inside stays for ever.

what_ifs:
  scrape:
    plan: Scrape out a word of their own choosing
    text: Aiming the wheel at the open Lexicon takes 2 rounds, and works once. One kind of thing, no bigger than a door, vanishes from the temple. The dead, their belongings, the prize and room {room.lexicon} are spared.
  write:
    plan: Write a new word in the Lexicon
    text: Each character may do so once, while it is open (an action). One piece of common gear appears, and lasts until it leaves the temple. Anything grander comes out as a blot.
  cheat:
    plan: Borrow from one camp, and print for the other
    text: The reading counts. The cheated camp keeps the potions where its loan used to hang, in room {room.dormitory} or {room.vigil}. They can be stolen back or fought for.
  neither:
    plan: Print with no comma, or a homemade one
    text: A homemade comma takes no ink. With none, the Sheet is spent, and each of the dead may rest or rise as he likes. Pledges are returned and every band gives way, but none is an ally.
  hand:
    plan: Leave the printing to a camp
    text: A camp that holds both Sheet and Comma prints its reading a turn later, leaves it on the press, and rewards the party as usual. A band that demands either will settle for a promise to print its way.

fled: Whatever was printed comes true at dawn. Unless the clock was stopped, the temple loses its outside, leaving a square of bare earth. The scraping can be heard under the grass, and each year the nearest village loses a word, beginning with “harvest”.

slipped: Whatever was printed comes true at dawn. If the Lexicon was shut, the ruler keeps the temple. If not, the wheel grinds on, and by morning the temple has no outside.

relic:
  name: The Scribe’s Pumice
  text: A grey stone, worn to a wedge. Once a day it lifts one word from any writing without a trace, and all copies lose that word too. Its owner cannot say the word for a week.

rooms:
  porch:
    name: Porch of Alms
    sign: a small voice, begging
    empty: Two parties have written “Rest not rise” all over the *wall*, and gouged out each other’s commas. An iron *poor box* on a chest whispers, “Spare a word, kind people.”
    occupied: "{Monsters} {n:gouges|gouge} commas out of a *wall* that says “Rest not rise” a thousand times. An iron *poor box* on a chest whispers, “Spare a word, kind people.”"
    peace: "{n:It demands|They demand} to hear the wall read aloud, all thousand times, pausing where {n:its|their} camp puts the comma. That takes 2 turns."
    things:
      wall:
        name: Wall
        text: Black notes say “Before! Let us sleep.” Red ones say “After! Get up.” Both add “Ask Agafon, he has the press.”
        nook: In the wall’s deepest gouge
      box:
        name: Poor box
        text: "It asks for “yes” and “no”, once each, and names the price: until dawn, the giver takes {rules.hazards.slight} damage whenever their player says that word. Each gift unticks 3 boxes, so it suggests calling back later."
        cache: Under the floor by the poor box
  press:
    name: Printing room
    sign: linseed oil and humming
    empty: A huge dead *pressman* in a paper cap hums as he oils an oak *press*, where three words lie ready for printing. In a little shrine stands one lead *letter*, which your eyes keep sliding off.
    occupied: "{Monsters} {n:lectures|lecture} a huge dead *pressman* on grammar. He nods his paper cap, and oils his *press*, where three words lie ready. In a little shrine stands one lead *letter*, which your eyes keep sliding off."
    peace: "{n:It wants|They want} a listener who understands. After 2 turns of grammar, the party is left with Agafon."
    things:
      pressman:
        name: Pressman
        text: This is Agafon. He talks to anyone, and lets them search the room. Asked his opinion, he only hums. Neither camp harms him.
        nook: In the folds of Agafon’s paper cap
      press:
        name: Press
        text: Either reading takes a turn, the Comma and the Sheet; no other paper takes a reading. Nobody interferes, but both camps know once it is done. Nothing undoes it, and no other words come true. Agafon’s name needs no Comma.
        cache: Behind the press
      letter:
        name: Letter
        text: The Lost Letter itself, a crossed ring with a tail. All foes attack its carrier last. Agafon warns that no healing finds anyone who has carried it, until dawn. Outside it is plain lead.
  dormitory:
    name: Coffin dormitory
    sign: creaking boards, tiny bells
    empty: Rows of open *coffins* are made up like beds, with pillows. Above them a lead *Comma*, as big as a thumb, dangles from a string of little bells, twelve feet up.
    occupied: "{Monsters} {n:tosses|toss} and {n:turns|turn} among rows of *coffins* made up like beds. Twelve feet up, a lead *Comma* as big as a thumb dangles from a string of little bells."
    peace: "{n:It begs|They beg} for a dull story. {n:It listens|They listen} for a turn and {n:sleeps|sleep} for another. So does the teller, on a failed Will save."
    things:
      coffins:
        name: Coffins
        text: "Three, stacked in a moment, reach the Comma. Taking it is a theft, but sleepers need no distracting. Failure also means a fall: {rules.hazards.light} damage. {noise}"
        nook: Under a pillow in one coffin
        cache: Under the last row of coffins
      comma:
        name: Comma
        text: The Afters want it. Its carrier keeps pausing, and acts last in every round. Befores attack anyone seen with it, unless they lent it. A pole, or a missile that hits AC 4, brings it down jangling. {noise}
  vigil:
    name: Hall of Standing
    sign: a smell of wet ink
    empty: A groove has been paced into the floor round the pillars. Between them one white *Sheet* hangs on a line. All about it, dripping red *tracts* hang as thick as washing.
    occupied: "{Monsters} {n:paces|pace} round the pillars, keeping watch on one white *Sheet* that hangs on a line. All about it, dripping red *tracts* hang as thick as washing."
    peace: "{n:It is|They are} running out of red ink, and {n:asks|ask} for more. One cup of blood ({rules.hazards.light} damage) buys passage for all."
    things:
      sheet:
        name: Sheet
        text: While it is blank, Befores want it, and Afters attack anyone seen with it, unless they lent it. It can be stolen, and hides in a pocket. Nothing stains it, but fire, even a spell’s, destroys it.
        cache: In a niche in one pillar
      tracts:
        name: Tracts
        text: Whoever steals the Sheet spends a turn parting these wet rags, or is stained red. Befores attack the stained; scrubbing takes 2 turns.
        nook: Pegged up among the driest tracts
  lexicon:
    name: Sanctuary
    sign: a steady rasp of stone
    empty: On the altar lies the *Lexicon*, an open book as big as a gate. A pumice *wheel* swings over it on a boom, grinding off a line at a time. The dust settles on a *font* of black ink.
    things:
      lexicon:
        name: Lexicon
        text: Nothing harms it. Three actions, shared or not, heave it shut for good, stopping wheel and clock. Until then, any word lost tonight, except “Outside”, can be inked back (an action), ending its step’s rule. Other words, even “death”, only blot.
        cache: Under the altar
      wheel:
        name: Wheel
        text: "Once a round, even when it has stopped, anyone may swing it at any foe here (an action): {rules.hazards.heavy} damage, Ref save for none. While the clock runs, each swing ticks a box. It cannot be broken or jammed."
      font:
        name: Font
        text: "Quills float in it. A hatful thrown over a foe (an action, no roll) makes it easy to read: attacks on it have +2 for 3 rounds."
  margin:
    name: The Margin
    sign: tiny painted trumpets
    empty: Bored scribes have covered the walls with *doodles* of hares besieging a town. Among them, above a bench, a wooden *hand* points its finger. It turns to follow you.
    occupied: "{Monsters} {n:scrubs|scrub} at *doodles* of hares besieging a town, but the hares keep moving. Above a bench, a wooden *hand* turns and points its finger at you."
    peace: "{n:It asks|They ask} for help in cornering the hares. That takes a turn and a ration, held to the wall as bait."
    things:
      doodles:
        name: Doodles
        text: They are harmless. The hares’ banner reads “I am cold, and this pen is bad.”
        cache: Behind the painted town gate
      hand:
        name: Hand
        text: It unhooks. It points out the next three hidden treasures, pits or secret doors that its carrier nears. Until then it also jabs at any companion who lies, in plain view of the listener.
        nook: Behind the hand’s carved cuff
  school:
    name: Schoolroom
    sign: chalk dust and birch twigs
    empty: Low benches face a painted *alphabet*, with one square sawn out. In the corner, dried *peas* are scattered for kneeling on.
    occupied: "{Monsters} {n:chants|chant} a painted *alphabet*, stopping to sob where one square is sawn out. In the corner, dried *peas* are scattered for kneeling on."
    peace: "{n:It says|They say} that the party is late. One latecomer must kneel on the peas for a turn, taking {rules.hazards.slight} damage."
    things:
      alphabet:
        name: Alphabet
        text: Anyone who recites it falls silent at the gap for exactly one breath, and feels homesick.
        nook: In the alphabet’s sawn-out square
      peas:
        name: Peas
        text: There is one bagful. Spilt in a doorway, it costs pursuers on foot a round.
        cache: Under the boards beneath the peas
  rags:
    name: Paper mill
    sign: sour, wet linen
    empty: A *vat* of grey water stands under a row of wooden *mallets*, worked by a crank. Nothing is left to pulp but buttons.
    occupied: "{Monsters} {n:dredges|dredge} a *vat* of grey water for one last thread, under a row of idle *mallets*. Your shirts attract a long, hungry look."
    peace: "{n:It wants|They want} linen. Each character who gives up a shirt may pass, and is chafed by armour: −1 to attacks for 6 turns."
    things:
      vat:
        name: Vat
        text: A pulped spell scroll makes one small, grey leaf. It is too poor for a reading, but takes ink well enough for Agafon’s name, and he is delighted.
        cache: Behind the vat
      mallets:
        name: Mallets
        text: Pulping takes a turn at the crank. {noise}
        nook: Under the last mallet
  foundry:
    name: Type foundry
    sign: hot lead
    empty: A *crucible* of lead simmers on a brazier, with commas melting in it like tadpoles. On the wall hangs a pair of iron *brackets*, as tall as a man.
    occupied: "{Monsters} {n:fishes|fish} in a *crucible* of molten lead for one surviving comma. On the wall hangs a pair of iron *brackets*, as tall as a man."
    peace: "{n:It is|They are} short of metal. One weapon for the crucible buys passage."
    things:
      crucible:
        name: Crucible
        text: The commas are past saving. Tipped over, once, it does {rules.hazards.heavy} damage to all beside it but the tipper, Ref save for half.
        cache: Behind the crucible
      brackets:
        name: Brackets
        text: Stamped “What is between us may be left out.” Each takes both hands. Anyone caught between two bearers (an action each) cannot act or be harmed for 2 rounds. Then the brackets crumble.
        nook: On a hook behind the brackets
  refectory:
    name: Refectory
    sign: stale gingerbread
    empty: The long *table* has been sawn in half, and the halves dragged apart. On the floor between them sits a dish of *gingerbread* letters.
    occupied: "{Monsters} {n:measures|measure} the two halves of a sawn *table*, and {n:finds|find} one longer. On the floor between them sits a dish of *gingerbread* letters."
    peace: "{n:It demands|They demand} justice. Whittling the longer half down takes a turn, and settles the matter."
    things:
      table:
        name: Table
        text: The saw went through the salt cellar too, and through a spoon.
        nook: Under a leg of the table
        cache: Beneath the table’s longer half
      gingerbread:
        name: Gingerbread
        text: Each character can find their own initial, once. Eating it heals 1d6, and everyone calls them by the rest of their name until dawn.
  library:
    name: Eaten library
    sign: contented munching
    empty: The *shelves* hold nothing but covers. On the last whole book lies a white *worm* as fat as a loaf, murmuring long words in its sleep.
    occupied: "{Monsters} {n:searches|search} *shelves* of hollow covers for a quotation. On the last whole book lies a white *worm* as fat as a loaf, murmuring long words."
    peace: "{n:It needs|They need} an ancient authority on the comma. Anyone can forge one in a turn."
    things:
      shelves:
        name: Shelves
        text: "They are eaten hollow too. Anyone who climbs or shoves them brings down the lot: {rules.hazards.light} damage to all nearby, Ref save for none. {noise}"
        nook: Between two empty covers
        cache: Behind a row of empty covers
      worm:
        name: Worm
        text: It is harmless, and can be carried. Fed a scroll or a ration, it belches up the word lost last (never “Outside”), ending that step’s rule. It works twice.
  bindery:
    name: Bindery
    sign: fish glue and leather
    empty: "A sewing *frame* the length of a bed is threaded and ready, under a sign: “Brethren rebound while you wait.” A *glue pot* is still warm."
    occupied: "{Monsters} {n:stitches|stitch} a loose arm into calfskin on a sewing *frame* the length of a bed. A warm *glue pot* stands by."
    peace: "{n:It is|They are} short of leather, and {n:asks|ask} for it. A backpack or a pair of boots buys passage."
    things:
      frame:
        name: Frame
        text: A turn’s stitching by a friend heals 2d6, once for each character. The patient now has a stiff spine with a title on it, and takes −2 on Ref saves until dawn.
        cache: Under the sewing frame
      glue:
        name: Glue pot
        text: It can be carried, and holds enough to seal one door. The dead take a turn to break through.
        nook: Under the glue pot
  errata:
    name: Cell of Errata
    sign: a pen scratching by itself
    empty: A *list* headed “Errata” lies on a desk. Its last line reads “For hit, read missed”, with a space for a name. A *pen* hovers over it, waiting.
    occupied: "{Monsters} {n:confesses|confess} old spelling mistakes over a *list* headed “Errata” on a desk, while a *pen* takes them down by itself. One line reads “For hit, read missed”."
    peace: Nobody passes unconfessed. Each character must admit a real blunder aloud; it takes a turn, and the dead all know it afterwards.
    things:
      list:
        name: List
        text: "Whoever signs may turn one hit on them tonight into a miss. Small print adds “And the reverse”: the referee may turn one miss on them into a hit. It takes each name once."
        cache: Under the desk
      pen:
        name: Pen
        text: Outside this room it is only a feather.
        nook: On the floor below the pen
  silent:
    name: Chapel of the Silence
    sign: a deep hush
    empty: Echoes die near a small altar. On it lies a velvet *cushion*, dented by something that is not on it. A felt *curtain* hangs behind.
    occupied: "{Monsters} {n:sings|sing} lustily, but {n:goes|go} mute at each bow to a velvet *cushion* on the altar. A felt *curtain* hangs behind."
    peace: "{n:It asks|They ask} everyone to join in the silent verse, which takes a turn."
    things:
      cushion:
        name: Cushion
        text: Nobody but the ruler can speak or cast within 5 ft, even after step 2. Carried off, it lasts 6 turns, and the carrier’s noise ticks no boxes.
        nook: Under the cushion
      curtain:
        name: Curtain
        text: "It hides a bare wall, with a note: “You were expecting something?”"
        cache: On the floor behind the curtain

pits:
  lid:
    paper:
      seen: "{Where}, the *flagstones* have wrinkled with the damp."
      name: Flagstones
      text: They are drawn on paper. A pole goes through; the edge is real stone.
    blot:
      seen: "{Where} lies a great ink *blot* that reflects no light."
      name: Blot
      text: It is a hole under black gauze. Anything tossed on it sinks. Walk round.
    scraped:
      seen: "{Where}, an *epitaph* in the floor has been scraped out many times."
      name: Epitaph
      text: The slab is as thin as eggshell, and rings when tapped. It can be jumped.
    cover:
      seen: "{Where}, a huge *book cover* is let into the floor."
      name: Book cover
      text: It swings down when prodded. Fastening its clasp makes it safe.
  object:
    ribbon:
      seen: A shut *book* is labelled “The answer is at the ribbon.”
      name: Book
      text: Opening it springs the pit. The ribbon runs on into the floor, and can be cut. The page says “No.”
    crooked:
      seen: In a motto on the wall, one brass *letter* is upside down.
      name: Letter
      text: Turning it springs the pit. Its pivot is freshly greased. It was put there to catch proofreaders.
    spectacles:
      seen: A pair of gilt *spectacles* hangs on a fine chain.
      name: Spectacles
      text: Pulling them springs the pit. The chain runs over a pulley; unhook it first. They are tin, and have no lenses.
  below:
    plain: a dry ink cistern
    spiked: a bin of upright bookbinders’ awls
    bottomless: a gap where something was left out
    chamber: a cellar papered with condemned pages
  way_out: Stacked folios make a stair to the hole; climbing out takes 2 rounds.

wrappings:
  coins:
    sandbox: in a scribe’s sand shaker
    twist: in a twist of spoiled proofs
  potions:
    inkcase: in a case labelled “Ink, do not drink”
    scraps: in a basket of paper trimmings
  scrolls:
    tube: in a leather tube marked “Heresy”
    boards: in the boards of a gutted primer
  jewel:
    pencase: in a pen case sealed with wax
    hollow: in a hollowed-out book of hours
  chest:
    type: in a long chest marked “Capitals”
    banned: in a chained trunk for banned books

secret_doors:
  line: the writing jumps a line; push at the break
  corner: the plaster is dog-eared; turn it like a page
  stop: one full stop sticks out; press it

true_rumours:
  befores: If the ones in paper shrouds say lie down, you lie down. Lights out, hands folded. They’ll let you by after.
  afters: The red-handed lot want all the dead up and home again. I’ve buried three husbands. Think of me.
  agafon: Find Agafon at the press. Forty years a printer, and never saw his own name on paper.
  words: Words go missing in there, and the things with them. Give the box in the porch a word, and you’ll gain some time.
