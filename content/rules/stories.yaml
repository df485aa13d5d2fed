# Temple stories: a dark cult or a bright god fallen, and what each possible ruler has become.
# The wording is in stories/<id>.yaml of each language. Any builder, fall, ruler and hook of one story fit together.

drowned-bell:
  kind: fallen
  rulers: {ringer: spectre, abbess: vampire, founder: spectre}

ninth-tsarevich:
  kind: cult
  rulers: {pretender: vampire, nurse: spectre, ataman: spectre}

salt-mother:
  kind: cult
  rulers: {merchant: vampire, weigher: spectre, widow: spectre}

twelfth-sister:
  kind: cult
  rulers: {doctor: vampire, warden: spectre, child: spectre}
