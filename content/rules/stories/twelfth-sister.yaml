kind: cult
plan: palace
cover: twelfth-sister
rulers: {doctor: vampire, warden: spectre, child: spectre}
