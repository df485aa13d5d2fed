fighter: {name: fighter, text: "Lives by the blade, in whatever armour money will buy."}
magic-user: {name: magic-user, text: "Frail, unarmoured, and the only one who can cast a spell."}
thief: {name: thief, text: "Opens what is shut and finds the pit before it finds the party."}
gladiator: {name: gladiator, text: "Fights with any weapon and no armour, and outlasts everyone."}
ranger: {name: ranger, text: "Hides well, shoots straight and fights with a weapon in each hand."}
