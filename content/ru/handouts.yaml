letter: Письмо
slips: Карточки для вырезания
writing: Надпись
find: Находка
