title: patron
unnamed: The patron
heard:
  sound: "A true rumour ({place}): {text}"
  idle: "A false rumour ({place}): {text}"
stories:
  caged-thunder:
    arrow: {name: Prov, title: elder of Upper Dubki}
    banner: {name: Zhdan Khrabrov, title: retired colonel}
    powder: {name: Tomilo Zapalov, title: secretary of the Gunnery Office}
  chalk-crosses:
    will: {name: Lavrenty Guryev, title: merchant}
    wife: {name: Fyodor Nechayev, title: old musketeer}
    cloth: {name: Avdotya Khitrovo, title: keeper of the Tsar’s linen}
  copper-mistress:
    sprig: {name: Luka Rezunov, title: court stonecutter}
    pardon: {name: Maremyana, title: widow}
    die: {name: Nobody, title: a great boyar’s steward}
  drowned-bell:
    clapper: {name: Fyodor Chokhlov, title: master of bells}
    sleepwalker: {name: Ulyana, title: miller’s wife}
    peals: {name: Neustroy Batogov, title: governor’s clerk}
  horse-barrows:
    comb: {name: Nicolaas van der Bult, title: Dutch collector}
    foal: {name: Bayrta, title: Kalmyk herdswoman}
    husband: {name: Avdotya, title: digger’s wife}
  last-laugh:
    gusli: {name: Panteley, title: a boyar’s steward}
    laughter: {name: Sysoy Tugoy, title: cloth merchant}
    partner: {name: Foma, title: old clown}
  last-watch:
    roll: {name: Yelizar Lipkin, title: Moscow clerk}
    wife: {name: Akulina, title: soldier’s wife}
    standard: {name: Kantemir Urakov, title: Tatar noble}
  long-wedding:
    page: {name: Luka Sitnikov, title: merchant}
    plan: {name: Dementy Zapisnoi, title: secretary of the Office of Ranks}
    pan: {name: Matryona, title: village widow}
  lost-letter:
    punch: {name: Arseny, title: corrector at the Printing Yard}
    nameless: {name: The Nameless Man, title: debtor}
    disputant: {name: Ioanniky, title: rector of a school}
  ninth-tsarevich:
    roll: {name: Boris Lykasov, title: prince}
    cap: {name: Marfa, title: keeper of the Fir Branch}
    brother: {name: Ignat, title: cooper}
  sable-tribute:
    pair: {name: Posnik Shubin, title: tribute clerk}
    coat: {name: Akulina Zaitseva, title: trader’s wife}
    artel: {name: Nikifor Rvachov, title: outfitter}
  salt-mother:
    cellar: {name: Foka, title: a boyar’s cook}
    assessor: {name: Almaz Sukhotin, title: secretary of the Treasury}
    bride: {name: Savva, title: old carter}
  stolen-faces:
    likeness: {name: Irina Streshneva, title: boyar’s daughter}
    patterns: {name: Nazary, title: icon painter}
    apprentice: {name: Khariton, title: colour seller}
  twelfth-sister:
    list: {name: Grigory, title: apothecary}
    dowry: {name: Domna, title: draper’s widow}
    courier: {name: Bukhvostov, title: captain of the cordon}
  uncut-thread:
    grandfather: {name: Korovin, title: "grandson, speaking for the family"}
    shirt: {name: Volkov, title: ensign}
    sister: {name: Olyona, title: lacemaker}
  walled-hermits:
    date: {name: Shilov, title: moneylender}
    chains: {name: Ulita, title: hermit’s wife}
    sins: {name: Kudeyar, title: ataman}
