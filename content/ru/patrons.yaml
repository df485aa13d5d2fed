title: наниматель
unnamed: Наниматель
heard:
  sound: "Верный слух ({place}): {text}"
  idle: "Ложный слух ({place}): {text}"
stories:
  caged-thunder:
    arrow: {name: Пров, title: староста Верхних Дубков}
    banner: {name: Ждан Храбров, title: отставной полковник}
    powder: {name: Томило Запалов, title: дьяк Пушкарского приказа}
  chalk-crosses:
    will: {name: Лаврентий Гурьев, title: торговый человек}
    wife: {name: Фёдор Нечаев, title: старый стрелец}
    cloth: {name: Авдотья Хитрово, title: казначея}
  copper-mistress:
    sprig: {name: Лука Резунов, title: каменного дела мастер}
    pardon: {name: Маремьяна, title: вдова}
    die: {name: Никто, title: боярский приказчик}
  drowned-bell:
    clapper: {name: Фёдор Чохлов, title: колокольный мастер}
    sleepwalker: {name: Ульяна, title: мельничиха}
    peals: {name: Неустрой Батогов, title: подьячий}
  horse-barrows:
    comb: {name: Николас ван дер Бюлт, title: любитель древностей}
    foal: {name: Байрта, title: калмыцкая табунщица}
    husband: {name: Авдотья, title: жена бугровщика}
  last-laugh:
    gusli: {name: Пантелей, title: боярский ключник}
    laughter: {name: Сысой Тугой, title: купец суконной сотни}
    partner: {name: Фома, title: старый скоморох}
  last-watch:
    roll: {name: Елизар Липкин, title: московский подьячий}
    wife: {name: Акулина, title: Еремеева жена}
    standard: {name: Кантемир Ураков, title: мурза}
  long-wedding:
    page: {name: Лука Ситников, title: торговый человек}
    plan: {name: Дементий Записной, title: дьяк Разрядного приказа}
    pan: {name: Матрёна, title: вдова-крестьянка}
  lost-letter:
    punch: {name: Арсений, title: старший справщик}
    nameless: {name: Безымянный, title: должник}
    disputant: {name: Иоанникий, title: ректор училища}
  ninth-tsarevich:
    roll: {name: Борис Лыкасов, title: князь}
    cap: {name: Марфа, title: кабатчица}
    brother: {name: Игнат, title: бондарь}
  sable-tribute:
    pair: {name: Посник Шубин, title: ясачный подьячий}
    coat: {name: Акулина Зайцева, title: жена торгового человека}
    artel: {name: Никифор Рвачёв, title: купец}
  salt-mother:
    cellar: {name: Фока, title: боярский повар}
    assessor: {name: Алмаз Сухотин, title: дьяк Большой казны}
    bride: {name: Савва, title: старый возчик}
  stolen-faces:
    likeness: {name: Ирина Стрешнева, title: боярышня}
    patterns: {name: Назарий, title: изограф}
    apprentice: {name: Харитон, title: москательщик}
  twelfth-sister:
    list: {name: Григорий, title: аптекарский ученик}
    dowry: {name: Домна, title: вдова суконщика}
    courier: {name: Бухвостов, title: заставный сотник}
  uncut-thread:
    grandfather: {name: Коровин, title: "внук, ходатай за всю семью"}
    shirt: {name: Волков, title: прапорщик}
    sister: {name: Олёна, title: кружевница}
  walled-hermits:
    date: {name: Шилов, title: заимодавец}
    chains: {name: Улита, title: жена затворника}
    sins: {name: Кудеяр, title: атаман}
