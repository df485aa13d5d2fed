races:
  otterkin: [Plyos, Omut, Yarik, Struya, Zavod, Perekat]
