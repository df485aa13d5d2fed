# Temple stories: a dark cult or a bright god fallen, and what each possible ruler has become.
# The wording is in stories/<id>.yaml of each language. Any builder, fall, ruler and hook of one story fit together.

caged-thunder:
  kind: fallen
  rulers: {gunner: spectre, colonel: vampire, sapper: vampire}

drowned-bell:
  kind: fallen
  rulers: {ringer: spectre, abbess: vampire, founder: spectre}

last-laugh:
  kind: cult
  rulers: {jester: spectre, bearward: vampire, puppeteer: spectre}

lost-letter:
  kind: cult
  rulers: {corrector: spectre, preacher: vampire, copyist: vampire}

ninth-tsarevich:
  kind: cult
  rulers: {pretender: vampire, nurse: spectre, ataman: spectre}

sable-tribute:
  kind: fallen
  rulers: {governor: vampire, trapper: spectre, herdwife: vampire}

salt-mother:
  kind: cult
  rulers: {merchant: vampire, weigher: spectre, widow: spectre}

stolen-faces:
  kind: fallen
  rulers: {master: spectre, sitter: vampire, gilder: spectre}

twelfth-sister:
  kind: cult
  rulers: {doctor: vampire, warden: spectre, child: spectre}

uncut-thread:
  kind: fallen
  rulers: {spinner: spectre, midwife: vampire, bride: spectre}
