fence: a fence moved by night
goat: a goat in the cabbages
toast: a toast at a wedding
denounced: a word to the bailiff
horse: a lame horse, sold as sound
nickname: a nickname that stuck
dice: loaded dice
fire: help that never came at a fire
cauldron: a cauldron, never returned
seat: a seat at a feast
dog: a poisoned dog
share: an unfair share of a find
testimony: testimony in court
ice: a ducking in an ice hole
evil-eye: the evil eye
secret: a secret let slip
funeral: a laugh at a funeral
road: being left on a winter road
coat: a borrowed fur coat, ruined
forgotten: neither remembers why
slept: a report of sleeping on watch
flogging: a flogging that was meant for another
passed-over: a promotion bought with a ham
billet: the warm billet
ran: a flight from a skirmish
rations: short rations
rope: a rope let go
door: a door shut too soon
potion: the last healing potion
credit: the credit for a kill
lot: a lot that was rigged
doubt: a doubt, passed on to the leader
vision: a stolen vision
penance: a cruel penance
rite: a laugh during the rite
favour: the place nearest the altar
name: a true name spoken aloud
