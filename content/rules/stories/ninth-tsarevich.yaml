kind: cult
plan: palace
cover: ninth-tsarevich
rulers: {pretender: vampire, nurse: spectre, ataman: spectre}
