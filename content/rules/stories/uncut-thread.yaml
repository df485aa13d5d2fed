kind: fallen
plan: temple
cover: uncut-thread
rulers: {spinner: spectre, midwife: vampire, bride: spectre}
