kind: fallen
plan: temple
cover: stolen-faces
rulers: {master: spectre, sitter: vampire, gilder: spectre}
