# An addition. Lengths are in feet; `confluence` and `ostrog` are chances; `walls` are weights.
growth:
  small:
    {span: 2600, kremlin: 255, rings: 1, highways: 3, bridges: 1, slobodas: 1, churches: 2,
     confluence: 0.5, ostrog: 0, walls: {whole: 1, ruined: 2, dismantled: 1}}
  middling:
    {span: 3700, kremlin: 355, rings: 2, highways: 4, bridges: 2, slobodas: 3, churches: 6,
     confluence: 0.6, ostrog: 0.45, walls: {whole: 2, ruined: 2, dismantled: 1}}
  large:
    {span: 5000, kremlin: 480, rings: 3, highways: 6, bridges: 3, slobodas: 5, churches: 13,
     confluence: 0.7, ostrog: 0.85, walls: {whole: 4, ruined: 2, dismantled: 1}}
