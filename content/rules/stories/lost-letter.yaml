kind: cult
plan: temple
cover: lost-letter
rulers: {corrector: spectre, preacher: vampire, copyist: vampire}
