skeleton: {name: skeleton, plural: skeletons, text: "They are the rank and file of the dead, who keep their last order to the letter and fight until broken."}
zombie: {name: zombie, plural: zombies, text: "These slow and patient bearers of burdens walk into spears and keep walking."}
ghoul: {name: ghoul, plural: ghouls, text: "They are starved and cunning. Even while they talk, they watch the plumpest of the party."}
wight: {name: wight, plural: wights, text: "They are the officers of the dead, in grave finery. Whoever they drain to nothing rises as a wight in 1d4 days."}
wraith: {name: wraith, plural: wraiths, text: "It is a cold shape with no body. Whoever it drains to nothing rises as a wraith in a day."}
mummy: {name: mummy, plural: mummies, text: "These keepers of secrets and treasure are dry as tinder, and do not chase far."}
spectre: {name: spectre, plural: spectres, text: "It is a dead will that needs no body. Whoever it slays rises as a spectre in a day."}
vampire: {name: vampire, plural: vampires, text: "It turns to bat, wolf or gas at will. Garlic, a mirror or a holy symbol holds it off. Beaten, it flees as gas to its coffin; sunlight, running water or a stake ends it."}
