kind: cult
plan: temple
cover: last-laugh
rulers: {jester: spectre, bearward: vampire, puppeteer: spectre}
