trades:
  eel-catcher: {estate: townsfolk, needs: not-clumsy, gear: [club], wage: 20}
types:
  hirelings:
    trades: {eel-catcher: 900}
