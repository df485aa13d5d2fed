replace_all: true
sunken-toll:
  name: {en: The Sunken Toll House, ru: Затонувшая мытня}
  text: The toll house slid into the river, and still takes its toll.
  approaches:
    - A ferry rope runs down the bank and under the water.
  hooks:
    - text: The ferry guild offers {fee} gp for the toll book.
      letter: Bring up the toll book, wet or dry, and {fee} gp is yours.
      signed: Elder Prokhor
      prize: The toll book lies here, wrapped in eelskin.
  false_rumours: [Leeches will not bite a drunk.]
  rulers:
    granny:
      monster: old-pike
      name: Granny Pike
      look: A pike as long as a barge wears the toll keeper’s chain.
      desire: A coin from everyone who crosses.
      tactics: She sweeps the foremost off his feet.
      weakness: She must stop to count any coins that are thrown.
      rumour: Something down there can count.
      clues:
        - found: A line is cut into a beam.
          inscription: Spilled my purse, and she let me go.
