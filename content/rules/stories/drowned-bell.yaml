kind: fallen
plan: temple
cover: drowned-bell
rulers: {ringer: spectre, abbess: vampire, founder: spectre}
