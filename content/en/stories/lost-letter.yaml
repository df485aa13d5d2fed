names:
  letter: The Temple of the Lost Letter
  errata: The Hermitage of the Misprint
  margin: The House in the Margin
  last: The Shrine of the Last Word

approaches:
  signs: Every waymark on the forest track has had one letter chiselled out. The temple at its end is black from the ground to a man’s reach, and close up the black is handwriting.
  leaves: Scorched pages hang in the birches for a mile around, whispering. Among them stands a windowless temple with two iron clasps on its corner, like a shut book.
  ink: You cross a bog as black as ink, on a path of wooden book covers. As the domes come into sight, you find that there is a common word none of you can remember.

builders:
  printers:
    text: When the holy books were corrected, one letter was dropped from the alphabet. Printers who believed that the world hung on it fled with the type, and built it a temple.
    rumour: Runaway printers built it, for a letter. Don’t ask which; we haven’t got it any more.
    found: A line of lead type lies on the ground, still tied with string.
    inscription: Moscow says that it was silent and did nothing. So is a nail. We have brought it here.
  misprint:
    text: One copy of the burial service was printed with “rise” for “rest”, and the man it was read over obliged. His family founded a sect to worship the Misprint.
    rumour: It all began with a funeral where the reader got one word wrong, and the deceased walked home.
    found: A single page lies here, one word ringed in red.
    inscription: Men make the text, but who makes the error? On this holy slip we found our house.
  unwritten:
    text: Fugitives from the census came to believe that Death works from a list. They built a hidden temple where names were scraped out of every book that held them.
    rumour: Those people had no names, on purpose. No tax, no levy, and they hoped no funeral.
    found: A parchment lies here, scraped almost through but for one line.
    inscription: Built by nobody, son of nobody, and his brethren. Who is not written down cannot be sent for.

falls:
  schism:
    text: The brethren split over a comma, then split again, until each was a sect of one. Every one cursed all the rest never to be received by the earth, and every curse held.
    rumour: Two hundred brethren and two hundred faiths, by the end. They wouldn’t even share a graveyard.
    found: Dozens of curses, each struck out, cover the wall around the last.
    inscription: "May the earth spit out all who put the comma after. Below: And all who put it before."
  date:
    text: They reckoned that the world would end in 1666, and lay down in their coffins to wait. Too proud to admit a slip in the sum, they died there and rose on their own.
    rumour: They lay down for the end of the world, and when it didn’t come they went ahead without it.
    found: A long sum runs down the wall and onto the floor.
    inscription: The trumpet is forty days late. The reckoning cannot be wrong. Therefore it has sounded, and we shall get up.
  scraped:
    text: Growing bold, they scraped the word “death” out of every book they owned. It stopped coming, but age and rot, which they had overlooked, did not.
    rumour: They rubbed out one word too many in there, and now they’d give anything to remember it.
    found: A plea is written round a hole in a sheet of vellum.
    inscription: There was a word here. It came after sickness and made it stop. If you know it, please write it in.

hooks:
  punch:
    text: The Printing Yard offers {fee} gp for the steel punch of an abolished letter. Officially it is to be destroyed; in fact nothing printed without it has come true.
    letter: From the Sovereign’s Printing Yard. Sectaries in the forest hold a steel punch, the length of a finger, bearing a letter that does not exist and never did. It is to be brought here so that its not existing may be confirmed. The bearer will receive {fee} gp; supplies are given beforehand. Do not stamp it on anything, least of all yourselves, and make no attempt to pronounce it.
    signed: Senior corrector Arseny
    prize: The steel punch stands on end on the floor here; whoever reads its letter hears, at last, what was missing from their own name.
  nameless:
    text: A man whom nobody can remember offers {fee} gp for the page that his name was cut from. He had it removed to escape a debt, and has now hired the party three times.
    letter: Keep this paper in your hand, or you will forget that we spoke. I am the man beside you. My name is on a loose page in the forest temple, and without it my wife lays no place for me and dogs do not bark. Bring it to the well in the market and call it out. You will get {fee} gp. The supplies you are puzzled to find in your bags are from me.
    signed: (a clean, slightly scraped space)
    prize: A loose page lies here with one name on it, Onisim Repa, and at once you all remember his face.
  disputant:
    text: The rector of a school will pay {fee} gp to learn the fate of his best debater, sent to convert the sect. He fears less that the man died than that he lost.
    letter: Three years since, our Brother Simeon, master of logic, went to the sectaries’ temple to show them their errors, expecting to be back for supper. Discover, first, whether he lives; second, if not, who had the last word. The school offers {fee} gp and provides supplies. Bring any notes of the debate to me privately. Should anyone there put a question to you, do not grant the first premise.
    signed: Rector Ioanniky
    prize: Brother Simeon’s skeleton sits here with one finger raised; his last note reads “They are right.”

false_rumours:
  unlettered: They can only harm those who can read. Send your dunce in first.
  scrolls: Every scroll in there has a mistake in it, and goes off in the reader’s face. Burn them.
  sunwise: Go round every room against the sun and they’ll think you’re one of the brethren.
  tobacco: One whiff of tobacco and the whole lot flee, holding their noses.
  name: Write your name on the doorpost going in, and you can’t die until it’s rubbed off.

rulers:
  corrector:
    name: Yevfimy the Corrector
    text: A proofreader who came to see living people as misprints. He has emended the brethren, and strikes out callers line by line.
    look: A stooping blur of small black letters turns its spectacles on you. It sighs and uncaps the red ink.
    desire: One faultless page. He lets pass anyone who gives up a true fact of their past, which then never happened.
    tactics: He takes the party in alphabetical order, one a round. Anyone who reads a scroll or casts a spell moves to the head of the list.
    weakness: Write his name, misspelt, on a wall or the floor (one action). He loses his next action mending it, and is hit at +2 meanwhile. Each new mistake must differ; after the fourth he no longer looks.
    rumour: The corrector’s the master there. He touched my brother once, and now there’s less of him in every way.
    clues:
      graffito:
        found: A scrawl on the wall has been furiously corrected in red.
        inscription: "YEFFIMY IS A GOAT. In red: “Yevfimy. With a V.” The goat has been let stand."
      fire:
        found: A singed leaf of the sect’s chronicle lies here.
        inscription: With his own beard alight, the corrector would not leave until he had mended his name, written wrong on the wall.
      chalk:
        found: A lump of chalk is wrapped in a runaway’s note.
        inscription: Four walls, four ways to misspell Yevfimy, and I was past him. He never stops for the same mistake twice.
  preacher:
    name: Elder Onufry the Unanswered
    text: The sect’s great preacher, who spent fifteen years in an earth pit sooner than concede a point. He fasts from everything but opponents.
    look: A gaunt old man in chains stands on a coffin as on a pulpit. He is in the middle of a sentence that began before you were born.
    desire: A worthy opponent. He keeps a truce as long as someone argues with him, and frees all for an oath to send him a scholar.
    tactics: He fixes the cleverest with his gaze and makes a convert. Then he strikes whoever last contradicted him, and turns to mist whenever he is getting the worst of it.
    weakness: "Agree with him. If in one round every character who can speak says “You are right, father”, he doubts himself: he loses his next two actions and regains no health until someone contradicts or insults him."
    rumour: The old preacher’s down there yet. They cut out his tongue twice, and it grew back sharper.
    clues:
      food:
        found: A gaoler’s report is stuffed into a rusty fetter.
        inscription: We give the elder no bread, yet he thrives. I think he lives on being contradicted.
      sign:
        found: A line from a sermon is gouged deep into the wall.
        inscription: The truth is always hated. If ever all present say “You are right, father”, I shall know that I have erred.
      almost:
        found: A novice’s diary lies open, face down.
        inscription: From weariness we all agreed with him at once. He went grey and tottered. Then Brother Foma said “But”.
  copyist:
    name: Melania of the Red Letters
    text: The copyist who wrote the red initials, and found a better ink. Her own life is the book that she is writing, and she cannot die before it ends.
    look: "A woman kneels at a coffin, writing on a scroll that fills it to the brim. Without looking up she reads out: “Then came the fools.”"
    desire: New matter. For a tale she has not heard and a cup of blood from each (1d4 health), she writes that they left unharmed.
    tactics: She narrates each blow a round before she deals it, naming the victim, and never departs from the text. Every third round she uses her gaze, for variety of style.
    weakness: Grab the trailing scroll (a hit against AC 7), then spend an action writing “The end” on it. Her health stops returning for good, and she takes 3d6 damage; if a scribe’s “Forgive my errors” is added next round, another 3d6.
    rumour: Melania the copyist buys no ink, and she’s written forty versts. Mind your veins.
    clues:
      life:
        found: A torn strip of scroll, lettered in brownish red, lies here.
        inscription: And Melania lived on, for her Life was not finished; and whatever is written on this scroll is so.
      form:
        found: A rule for scribes is carved on a pen case.
        inscription: Any hand may close a book. Write “The end”, and under it “Forgive my errors”. After that nothing can be added.
      tail:
        found: A dead pupil holds a quill and a crumpled note.
        inscription: Her scroll trails behind her, the blank end loose. I had written “The e” when she screamed and turned round.

secrets:
  question:
    text: The dead still hate each other’s doctrine more than they hate the living. Ask any group of two or more “Before or after?”, and they spend a round fighting among themselves; it works once on each group.
    rumour: You can hear them at night, bickering. Dead all these years, and still on the same point.
    clues:
      forbidden:
        found: A decree of the brethren is painted across the ground.
        inscription: For the sake of peace, the Question is never to be asked again. It has three words, and the second is “or”.
      before:
        found: A slogan is carved on a cudgel, much dented.
        inscription: BEFORE! And whoever says otherwise, I shall drop whatever I am doing to break his head.
      after:
        found: A skull lies here with a reply inked on its brow.
        inscription: AFTER, and I say so still. Only ask us, stranger, and see whether we have time for you.
  letter:
    text: The sect’s silent letter is a ring with a stroke through it and a tail to the left, and it makes what it marks be overlooked. Drawn on the brow in ink, it lets each character, once in a lifetime, be missed by one attack that had hit.
    rumour: The soldiers went through that place three times and never saw a man who was standing right there, with a dirty forehead.
    clues:
      ring:
        found: A page from a primer lies here, its picture torn off.
        inscription: The silent letter is made in three strokes. First a ring, like a mouth that says nothing. Then cross it through.
      tail:
        found: A teacher’s remark is scratched on a broken slate.
        inscription: The crossed ring’s tail goes to the LEFT, blockhead. And on the brow, not the hand.
      skipped:
        found: A full inkhorn lies here, with words around its neck.
        inscription: Wear the silent letter above your eyes, and Death, reading down the page, will skip you. Once.
