whisper: Whispers, even about the weather.
echo: Repeats your last word before answering.
proverbs: Starts proverbs and never finishes them.
fingers: Counts off every point on {his|her} fingers.
falcon: Calls everyone “my falcon”.
spits: Spits three times over one shoulder at bad news.
shoulder: Glances over one shoulder before each answer.
sighs: Sighs deeply before saying yes.
questions: Answers a question with a question.
nuts: Cracks nuts throughout.
sleeve: Holds you by the sleeve while talking.
wrong-name: Gets your name wrong, differently each time.
third-person: Speaks of {himself|herself} by name.
hums: Hums while others are speaking.
no-no: Says “no, no, no”, then agrees.
omens: Finds an omen in whatever you just did.
grandmother: Quotes a late grandmother as the law.
yawns: Yawns at the most important moment.
close: Stands far too close.
price: Asks what each of your things cost.
pause: Stops in mid-sentence to listen.
twice: Says things twice. Twice.
oath: Swears “may I sink through the ground”.
lint: Picks specks off your clothes.
eyes-shut: Shuts {his|her} eyes to think.
laughs-first: Laughs before reaching the joke.
between-us: Begins everything with “between ourselves”.
hands: Rubs {his|her} hands at bad news.
feeds: Keeps asking whether you have eaten.
hurry: Is always just about to leave.
draws: Draws on the table with a finger to explain.
nods: Nods eagerly while refusing.
little: "Makes everything small: “a wee murder”."
drawl: Dra-a-aws out every word.
moscow: Says that it is all done better in Moscow.
sniffs: Sniffs whatever {he|she} is handed.
finishes: Finishes your sentences, wrongly.
so: Ends each speech with “and there it is”.
one-listener: Talks to only one of the party.
worse: Caps any misfortune with a worse one.
drums: Drums {his|her} fingers while waiting.
shake: Wants to shake hands on every trifle.
tuts: Tuts and shakes {his|her} head.
rhymes: Drops into rhyme when pleased.
slaps: Slaps backs hard enough to stagger.
bends: Bends a nail while thinking.
sits: Looks for somewhere to sit down at once.
coughs: Coughs, and apologises for it.
coin: Walks a coin across {his|her} knuckles.
drops: Knocks things over with every gesture.
corrects: Corrects your figures and your grammar.
ahead: Answers the question you were about to ask.
again: Asks to have it explained once more.
literal: Takes every figure of speech literally.
waits: Waits in silence until you say more.
parable: Answers with a short tale about animals.
bets: Offers a bet on anything.
agrees: Cries “done!” before hearing the terms.
praises: Finds something to praise in everyone.
old-friend: Greets strangers like long-lost kin.
grunts: Answers in grunts where possible.
blunt: Tells you how ill you look.
flinches: Jumps at every noise.
shrugs: Says “we only die once” of any plan.
deaf: Is deaf, except to talk of money.
children: Calls everyone under fifty “child”.
deep-voice: Puts on an older voice, and forgets to keep it.
pedigree: Asks who your grandfather was.
we: Lets you stand, and finishes eating.
chants: Slips into a chant on long sentences.
bows: Bows at every other word.
reports: Speaks as if making a report.
your-voice: Answers you in your own voice.
noises: Uses noises in place of nouns.
ranks: Asks who is in command, and ignores the rest.
covers: Covers {his|her} mouth to laugh.
