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
