heading: Since last time
home: "The patron lives in {town}: ask at the {place}."
address: "Bring word to {town}, to the {place}."
postscript: "P.S. {text}"
# A link must suit any two stories, and hold whether the party won or fled. Each names the last `place`; they are
# grouped by whether they also need its `ruler`, or how its patron `signed`.
links:
  place:
    surety:
      text: "The voivode’s clerk has opened a case headed “{place}”, and wants the party for digging without a permit. The patron has stood surety for them. If they do this errand, the file will be lost; if not, the fine is 100 gp a head."
      letter: "I have stood surety for you in the case of “{place}”. I mention it only so that you need not thank me."
    impostors:
      text: "Four drunkards have been dining out as the heroes of “{place}”. The patron hired them first, by mistake. Three ran off with the advance. The fourth, Mitka, is sitting outside the entrance, ashamed, and will carry a torch for nothing."
      letter: "You are the second company to have been at “{place}”. The first took an advance, so you will understand why there is none."
    dog:
      text: "A yellow dog followed the party home from “{place}”. The patron knew it at once: it belonged to the last man sent on this errand. It leads the way to the entrance, will not go in, and howls if anyone else comes."
      letter: "The dog that came back with you from “{place}” belonged to my last messenger. It knows the road. Its name is Kopeck."
    wager:
      text: "The tavern took bets on “{place}”, and the patron alone bet that any of the party would come back. The winnings bought tonight’s supplies. The book is open again at five to one against, and will take up to 50 gp from the party."
      letter: "I alone bet on your return from “{place}”, and your supplies are bought with the winnings. I have bet on you again, so kindly be careful."
    coin:
      text: "A coin that the party brought from “{place}” has gone round the market and reached the patron. It bears a scratched cross: it was in the purse of a messenger who never came back from tonight’s place. A pedlar serves both, and may be met on the road."
      letter: "You have been spending a coin from “{place}” that I marked myself and gave to a messenger. You may as well finish his errand."
  ruler:
    loan:
      text: "A sealed note came back in someone’s pack from “{place}”. It is signed “{ruler}”, and duns the ruler of tonight’s place for an old loan. The patron has heard of it, and thinks that a messenger will be let in. The debtor will stop to dispute the sum."
      letter: "They say that you brought a note out of “{place}”, signed “{ruler}”. Take it along: messengers are seldom killed before they are heard."
    ballad:
      text: "The blind singers at the market have a new ballad, “{place}”, in which the party routs three hundred foes. Its chorus is “{ruler}, where is your pride?” The patron believes every word, and will hire nobody else. The singers want 10 gp not to add a truthful verse."
      letter: "The whole market is singing “{place}”. “{ruler}, where is your pride?” After three hundred foes, my errand will be a stroll for you."
    chalk:
      text: "Every night since “{place}”, someone has chalked a name on the party’s door: “{ruler}”. Their landlord wants them out of town for a week. The patron pays a boy to do it, so that they will be glad of a journey."
      letter: "I hear that “{place}” has followed you home, and that your door says “{ruler}” every morning. A change of air is the known cure."
  signed:
    reference:
      text: "The patron asked the party’s last employer for a reference. It reads, in full: “Were sent to ‘{place}’. Ate a great deal. {signed}.” Nobody else who applied had any reference at all."
      letter: "I have your reference in the matter of “{place}”, signed “{signed}”. In view of what it says, dinners are not included."
