kind: fallen
plan: caves
cover: sable-tribute
rulers: {governor: vampire, trapper: spectre, herdwife: vampire}
