# One piece, of any value.
kokoshnik: a pearl-sewn kokoshnik
dove-earrings: a pair of dove-shaped earrings
signet: a signet ring cut with a unicorn
temple-rings: a pair of enamelled headdress pendants
collar: a standing collar sewn with garnets
buttons: a string of egg-sized filigree buttons
amber: a necklace of cloudy amber
comb: a walrus-ivory comb carved with lions
belt: a belt of nielloed plaques
torque: a twisted neck ring with wolves’ heads
plait-tip: a beaded pendant for a maiden’s plait
moon: a crescent pendant beaded with gold
serpent-amulet: an amulet of twelve knotted snakes
cuffs: a pair of gold-embroidered cuffs
coral: three strands of red coral
aigrette: a jewelled plume holder for a cap
archer-ring: an archer’s thumb ring of jade
pomander: an openwork scent ball on a chain
bracelet: a hinged bracelet engraved with dancers
turquoise: a Persian turquoise ring
clasp: a cloak clasp of two fighting cocks
coin-necklace: a necklace of foreign coins
hairnet: a hairnet of gold thread
bear-claw: a bear’s claw mounted in gold
watch: a German neck watch with one hand
earpick: a gilt ear scoop shaped like a bird
wedding-crown: a wedding crown of gilded leaves
pearl-strings: a pair of long river-pearl headdress strings
chain: a flat chain with a motto on every link
locket: a crystal locket holding a milk tooth
cossack-earring: a single Cossack earring with a ruby
tulip-pin: a pin with an enamel tulip
beads: a string of carnelian beads
mirror: a girdle mirror in mother-of-pearl
duck-feet: a jingling pendant with duck’s feet
shoulder-collar: a shoulder collar of seven medallions
