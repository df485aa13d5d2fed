# Temple stories: a dark cult or a bright god fallen, and what each possible ruler has become.
# The wording is in stories/<id>.yaml of each language. Any builder, fall, ruler and hook of one story fit together.

drowned-bell:
  kind: fallen
  rulers: {ringer: spectre, abbess: vampire, founder: spectre}
