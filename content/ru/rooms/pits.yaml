# How a pit is sprung, and how a careful party could notice it.
lid:
  no-dust: Пыль лежит повсюду, кроме четырёх прямых швов.
  swerve: Старые следы огибают пустое место.
object:
  mitten:
    trigger: Срабатывает, если поднять красную рукавицу.
    tell: От большого пальца в пол уходит проволока.
  crooked-icon:
    trigger: Срабатывает, если поправить покосившийся образ.
    tell: Вместо гвоздя у него смазанная ось.
