# What became of the released ids that are listed beside this file, under the release that changed them.
# A renamed key gives its new last step, and a retired one null. `*` is any key, and `a|b` is either.
#
# 0.3.0:
#   rules|wording.monsters.spectre: ghost
#   wording.packet.old_heading: null
