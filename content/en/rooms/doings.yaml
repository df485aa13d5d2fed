# What guards are doing when met; {n} is their number.
skeleton:
  drill: They drill with pikes long since rotted out of their hands.
  ribs: They trade ribs, trying each for fit.
zombie:
  haul: They lean into a tow rope tied to nothing.
  mow: They mow the bare floor in a slow, even line.
ghoul:
  marrow: "{n:It sucks|They suck} marrow from a thigh bone, little finger raised."
  boot: "{n:It boils|They boil} a boot over an unlit candle."
wight:
  muster: "{n:It calls|They call} a muster roll, pausing for each answer."
  beard: "{n:It combs|They comb} grave soil from a waist-long beard."
wraith:
  cup: "{n:It tries|They try} again and again to pick up a cup."
  hang: "{n:It hangs|They hang} under the vault like washing."
mummy:
  read: "{n:It reads its|They read their} own wrappings, inch by inch."
  seal: "{n:It seals|They seal} a dead man’s lips with wax."
any:
  listen: "{n:It listens|They listen}, ear to the floor."
  sack: "{n:It rummages|They rummage} in a torn sack."
