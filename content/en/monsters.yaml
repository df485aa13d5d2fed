skeleton: {name: skeleton, plural: skeletons, text: "The rank and file of the dead. They keep their last order to the letter and fight until broken."}
zombie: {name: zombie, plural: zombies, text: "Slow and patient bearers of burdens. They walk into spears and keep walking."}
ghoul: {name: ghoul, plural: ghouls, text: "Starved and cunning. Even while they talk, they watch the plumpest of the party."}
wight: {name: wight, plural: wights, text: "Officers of the dead, in grave finery. Whoever they drain to nothing rises as a wight in 1d4 days."}
wraith: {name: wraith, plural: wraiths, text: "A cold shape with no body. Whoever it drains to nothing rises as a wraith in a day."}
mummy: {name: mummy, plural: mummies, text: "Keepers of secrets and treasure, dry as tinder. They do not chase far."}
spectre: {name: spectre, plural: spectres, text: "A dead will that needs no body. Whoever it slays rises as a spectre in a day."}
vampire: {name: vampire, plural: vampires, text: "Turns to bat, wolf or gas at will. Garlic, a mirror or a holy symbol holds it off. Beaten, it flees as gas to its coffin; sunlight, running water or a stake ends it."}
