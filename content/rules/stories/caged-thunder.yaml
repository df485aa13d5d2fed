kind: fallen
plan: fort
cover: caged-thunder
rulers: {gunner: spectre, colonel: vampire, sapper: vampire}
