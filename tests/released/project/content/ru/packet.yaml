key:
  title: Каюты и трюмы
