sables: Wears sables in any weather.
rings: A ring on every finger.
sleeves: Sleeves that trail to the ground.
pearls: A headdress heavy with river pearls.
blackened: Whitened face, fashionably black teeth.
tall-hat: A fur hat as tall as a bucket.
brocade: A grandfather’s brocade, worn bald.
wax: Black clothes spotted with wax.
incense: Smells of incense and cabbage.
ink: Ink on both cuffs.
spectacles: German spectacles, tied on with string.
faded: A red kaftan, faded to pink.
burns: Clothes peppered with spark holes.
sabre-cut: A sabre scar from brow to chin.
trophy: A Swedish officer’s sash, twice darned.
forelock: A shaven head with one long forelock.
flour: Floury from head to foot.
rope-belt: Belted with a length of rope.
odd-shoes: One boot, one bast shoe.
sacking: A coat made of salt sacks.
straw: Burrs all over {his|her} coat.
cockerels: A shirt embroidered with cockerels.
apron: An apron with bulging pockets.
new-boots: New boots that squeak.
spade-beard: A beard like a spade.
forked-beard: A forked beard, combed hourly.
down: Three hairs by way of a beard.
bald: Bald, with enormous white eyebrows.
one-tooth: Has one tooth, and shows it often.
apple: Wrinkled as a baked apple.
shawls: Wears three shawls at once.
beet: Cheeks rouged with beetroot.
ribbon: A plait to the waist, with a red ribbon.
nostril: One nostril slit by the executioner.
grizzled: Grey bristles and yellowed tusks.
grey-feathers: Feathers gone grey round the beak.
