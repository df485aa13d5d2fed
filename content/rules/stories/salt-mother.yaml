kind: cult
plan: mine
cover: salt-mother
rulers: {merchant: vampire, weigher: spectre, widow: spectre}
