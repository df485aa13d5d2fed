# Names, by race. A race without a list uses the human one. The least that a list can be:
#
#   races:
#     elf: [Aerin, Belon, Caleth]
#
# An entry is one text for every language, or {en: ..., ru: ...}. Bars part its forms:
#   men                         name|half-name|father's form|son's patronymic|daughter's patronymic
#   women                       name|half-name
#   houses, families, bynames   a man's|a woman's
# `styles` are keyed by estate, by a trade’s `standing` (only the `great` bore a full patronymic) or by `any`.
# Their blanks are {given} {half} {father} {fathers} {patronymic} {house} {family} {byname}.
# A standing listed under `taken` has given names and bynames of its own, and needs no style.
races:
  human:
    styles:
      great:
        m: ["{given} {patronymic} {house}"]
        f: ["{given} {patronymic} {house}"]
      gentry:
        m:
          - {en: "{given} {fathers} syn {house}", ru: "{given} {fathers} сын {house}"}
        f:
          - {en: "{given} {fathers}a doch {house}", ru: "{given} {fathers}а дочь {house}"}
      clergy:
        m: ["{given} {fathers}", "{given} {family}"]
        f:
          - {en: "{given} {fathers}a doch", ru: "{given} {fathers}а дочь"}
          - "{given} {family}"
      monastic:
        m: ["{given} {family}"]
        f: ["{given} {family}"]
      merchants:
        m:
          - {en: "{given} {fathers} syn {family}", ru: "{given} {fathers} сын {family}"}
          - "{given} {family}"
        f:
          - {en: "{given} {fathers}a doch {family}", ru: "{given} {fathers}а дочь {family}"}
          - "{given} {family}"
      peasants:
        m: ["{half} {fathers}", "{half} {byname}", "{half} {fathers} {byname}"]
        f:
          - {en: "{half} {fathers}a doch", ru: "{half} {fathers}а дочь"}
          - "{half} {byname}"
      wanderers:
        m: ["{half} {byname}"]
        f: ["{half} {byname}"]
      any:
        m:
          - "{given} {family}"
          - "{given} {byname}"
          - {en: "{given} {fathers} syn", ru: "{given} {fathers} сын"}
          - "{half} {family}"
        f:
          - "{given} {family}"
          - "{given} {byname}"
          - {en: "{given} {fathers}a doch", ru: "{given} {fathers}а дочь"}
    taken: &taken-names
      monastic:
        men:
          - {en: Varlaam, ru: Варлаам}
          - {en: Iona, ru: Иона}
          - {en: Misail, ru: Мисаил}
          - {en: Pimen, ru: Пимен}
          - {en: Gerasim, ru: Герасим}
          - {en: Paisy, ru: Паисий}
          - {en: Zosima, ru: Зосима}
          - {en: Savvaty, ru: Савватий}
          - {en: Nikon, ru: Никон}
          - {en: Arseny, ru: Арсений}
          - {en: Dionisy, ru: Дионисий}
          - {en: Feodosy, ru: Феодосий}
          - {en: Ioasaf, ru: Иоасаф}
          - {en: Kornily, ru: Корнилий}
          - {en: Pafnuty, ru: Пафнутий}
          - {en: Serapion, ru: Серапион}
          - {en: Filaret, ru: Филарет}
          - {en: Yepifany, ru: Епифаний}
          - {en: Gury, ru: Гурий}
          - {en: Irinarkh, ru: Иринарх}
        women:
          - {en: Taisia, ru: Таисия}
          - {en: Yevpraksia, ru: Евпраксия}
          - {en: Dosifeya, ru: Досифея}
          - {en: Olga, ru: Ольга}
          - {en: Fevronia, ru: Феврония}
          - {en: Melania, ru: Мелания}
          - {en: Aleksandra, ru: Александра}
          - {en: Kapitolina, ru: Капитолина}
          - {en: Pavla, ru: Павла}
          - {en: Feofania, ru: Феофания}
          - {en: Yelikonida, ru: Еликонида}
          - {en: Anfisa, ru: Анфиса}
          - {en: Leonida, ru: Леонида}
          - {en: Afanasia, ru: Афанасия}
          - {en: Serafima, ru: Серафима}
          - {en: Mitrodora, ru: Митродора}
        bynames:
          - {en: of Solovki, ru: Соловецкий|Соловецкая}
          - {en: of Valaam, ru: Валаамский|Валаамская}
          - {en: of Suzdal, ru: Суздальский|Суздальская}
          - {en: of Uglich, ru: Угличский|Угличская}
          - {en: of Tikhvin, ru: Тихвинский|Тихвинская}
          - {en: of Borovsk, ru: Боровский|Боровская}
          - {en: of Rostov, ru: Ростовский|Ростовская}
          - {en: of Kashin, ru: Кашинский|Кашинская}
          - {en: of Sviyazhsk, ru: Свияжский|Свияжская}
          - {en: of Kolomna, ru: Коломенский|Коломенская}
          - {en: of Pechenga, ru: Печенгский|Печенгская}
          - {en: of Staritsa, ru: Старицкий|Старицкая}
    men: &christian-men
      - {en: Ivan|Ivashka|Ivanov|Ivanovich|Ivanovna, ru: Иван|Ивашка|Иванов|Иванович|Ивановна}
      - {en: Vasily|Vaska|Vasilyev|Vasilyevich|Vasilyevna, ru: Василий|Васька|Васильев|Васильевич|Васильевна}
      - {en: Fyodor|Fedka|Fyodorov|Fyodorovich|Fyodorovna, ru: Фёдор|Федька|Фёдоров|Фёдорович|Фёдоровна}
      - {en: Grigory|Grishka|Grigoryev|Grigoryevich|Grigoryevna, ru: Григорий|Гришка|Григорьев|Григорьевич|Григорьевна}
      - {en: Semyon|Senka|Semyonov|Semyonovich|Semyonovna, ru: Семён|Сенька|Семёнов|Семёнович|Семёновна}
      - {en: Stepan|Stenka|Stepanov|Stepanovich|Stepanovna, ru: Степан|Стенька|Степанов|Степанович|Степановна}
      - {en: Mikhaylo|Mishka|Mikhaylov|Mikhaylovich|Mikhaylovna, ru: Михайло|Мишка|Михайлов|Михайлович|Михайловна}
      - {en: Pyotr|Petrushka|Petrov|Petrovich|Petrovna, ru: Пётр|Петрушка|Петров|Петрович|Петровна}
      - {en: Andrei|Andryushka|Andreyev|Andreyevich|Andreyevna, ru: Андрей|Андрюшка|Андреев|Андреевич|Андреевна}
      - {en: Aleksei|Alyoshka|Alekseyev|Alekseyevich|Alekseyevna, ru: Алексей|Алёшка|Алексеев|Алексеевич|Алексеевна}
      - {en: Timofei|Timoshka|Timofeyev|Timofeyevich|Timofeyevna, ru: Тимофей|Тимошка|Тимофеев|Тимофеевич|Тимофеевна}
      - {en: Yakov|Yakushka|Yakovlev|Yakovlevich|Yakovlevna, ru: Яков|Якушка|Яковлев|Яковлевич|Яковлевна}
      - {en: Dmitry|Mitka|Dmitriyev|Dmitriyevich|Dmitriyevna, ru: Дмитрий|Митька|Дмитриев|Дмитриевич|Дмитриевна}
      - {en: Afanasy|Afonka|Afanasyev|Afanasyevich|Afanasyevna, ru: Афанасий|Афонька|Афанасьев|Афанасьевич|Афанасьевна}
      - {en: Nikita|Nikitka|Nikitin|Nikitich|Nikitichna, ru: Никита|Никитка|Никитин|Никитич|Никитична}
      - {en: Kuzma|Kuzyomka|Kuzmin|Kuzmich|Kuzminichna, ru: Кузьма|Кузёмка|Кузьмин|Кузьмич|Кузьминична}
      - {en: Foma|Fomka|Fomin|Fomich|Fominichna, ru: Фома|Фомка|Фомин|Фомич|Фоминична}
      - {en: Luka|Luchka|Lukin|Lukich|Lukinichna, ru: Лука|Лучка|Лукин|Лукич|Лукинична}
      - {en: Ilya|Ileyka|Ilyin|Ilyich|Ilyinichna, ru: Илья|Илейка|Ильин|Ильич|Ильинична}
      - {en: Savva|Savka|Savvin|Savvich|Savvichna, ru: Савва|Савка|Саввин|Саввич|Саввична}
      - {en: Gavrila|Gavrilka|Gavrilov|Gavrilovich|Gavrilovna, ru: Гаврила|Гаврилка|Гаврилов|Гаврилович|Гавриловна}
      - {en: Danila|Danilka|Danilov|Danilovich|Danilovna, ru: Данила|Данилка|Данилов|Данилович|Даниловна}
      - {en: Matvei|Matyushka|Matveyev|Matveyevich|Matveyevna, ru: Матвей|Матюшка|Матвеев|Матвеевич|Матвеевна}
      - {en: Maksim|Maksimka|Maksimov|Maksimovich|Maksimovna, ru: Максим|Максимка|Максимов|Максимович|Максимовна}
      - {en: Boris|Boriska|Borisov|Borisovich|Borisovna, ru: Борис|Бориска|Борисов|Борисович|Борисовна}
      - {en: Bogdan|Bogdashka|Bogdanov|Bogdanovich|Bogdanovna, ru: Богдан|Богдашка|Богданов|Богданович|Богдановна}
      - {en: Prokofy|Pronka|Prokofyev|Prokofyevich|Prokofyevna, ru: Прокофий|Пронька|Прокофьев|Прокофьевич|Прокофьевна}
      - {en: Yerofei|Yeroshka|Yerofeyev|Yerofeyevich|Yerofeyevna, ru: Ерофей|Ерошка|Ерофеев|Ерофеевич|Ерофеевна}
      - {en: Yeremei|Yeryomka|Yeremeyev|Yeremeyevich|Yeremeyevna, ru: Еремей|Ерёмка|Еремеев|Еремеевич|Еремеевна}
      - {en: Yemelyan|Yemelka|Yemelyanov|Yemelyanovich|Yemelyanovna, ru: Емельян|Емелька|Емельянов|Емельянович|Емельяновна}
      - {en: Osip|Oska|Osipov|Osipovich|Osipovna, ru: Осип|Оська|Осипов|Осипович|Осиповна}
      - {en: Kondrat|Kondrashka|Kondratyev|Kondratyevich|Kondratyevna, ru: Кондрат|Кондрашка|Кондратьев|Кондратьевич|Кондратьевна}
      - {en: Terenty|Teryoshka|Terentyev|Terentyevich|Terentyevna, ru: Терентий|Терёшка|Терентьев|Терентьевич|Терентьевна}
      - {en: Trofim|Troshka|Trofimov|Trofimovich|Trofimovna, ru: Трофим|Трошка|Трофимов|Трофимович|Трофимовна}
      - {en: Larion|Larka|Larionov|Larionovich|Larionovna, ru: Ларион|Ларька|Ларионов|Ларионович|Ларионовна}
      - {en: Leonty|Lyovka|Leontyev|Leontyevich|Leontyevna, ru: Леонтий|Лёвка|Леонтьев|Леонтьевич|Леонтьевна}
      - {en: Ignaty|Ignashka|Ignatyev|Ignatyevich|Ignatyevna, ru: Игнатий|Игнашка|Игнатьев|Игнатьевич|Игнатьевна}
      - {en: Filipp|Filka|Filippov|Filippovich|Filippovna, ru: Филипп|Филька|Филиппов|Филиппович|Филипповна}
      - {en: Zakhar|Zakharka|Zakharov|Zakharovich|Zakharovna, ru: Захар|Захарка|Захаров|Захарович|Захаровна}
      - {en: Makar|Makarka|Makarov|Makarovich|Makarovna, ru: Макар|Макарка|Макаров|Макарович|Макаровна}
      - {en: Nazar|Nazarka|Nazarov|Nazarovich|Nazarovna, ru: Назар|Назарка|Назаров|Назарович|Назаровна}
      - {en: Karp|Karpushka|Karpov|Karpovich|Karpovna, ru: Карп|Карпушка|Карпов|Карпович|Карповна}
      - {en: Klim|Klimka|Klimov|Klimovich|Klimovna, ru: Клим|Климка|Климов|Климович|Климовна}
      - {en: Potap|Potapka|Potapov|Potapovich|Potapovna, ru: Потап|Потапка|Потапов|Потапович|Потаповна}
      - {en: Tikhon|Tishka|Tikhonov|Tikhonovich|Tikhonovna, ru: Тихон|Тишка|Тихонов|Тихонович|Тихоновна}
      - {en: Artemy|Artyushka|Artemyev|Artemyevich|Artemyevna, ru: Артемий|Артюшка|Артемьев|Артемьевич|Артемьевна}
      - {en: Demid|Dyomka|Demidov|Demidovich|Demidovna, ru: Демид|Дёмка|Демидов|Демидович|Демидовна}
      - {en: Yefim|Yefimka|Yefimov|Yefimovich|Yefimovna, ru: Ефим|Ефимка|Ефимов|Ефимович|Ефимовна}
      - {en: Miron|Miroshka|Mironov|Mironovich|Mironovna, ru: Мирон|Мирошка|Миронов|Миронович|Мироновна}
      - {en: Averky|Averka|Averkiyev|Averkiyevich|Averkiyevna, ru: Аверкий|Аверка|Аверкиев|Аверкиевич|Аверкиевна}
      - {en: Rodion|Rodka|Rodionov|Rodionovich|Rodionovna, ru: Родион|Родька|Родионов|Родионович|Родионовна}
      - {en: Sidor|Sidorka|Sidorov|Sidorovich|Sidorovna, ru: Сидор|Сидорка|Сидоров|Сидорович|Сидоровна}
      - {en: Pakhom|Pakhomka|Pakhomov|Pakhomovich|Pakhomovna, ru: Пахом|Пахомка|Пахомов|Пахомович|Пахомовна}
      - {en: Gordei|Gordyushka|Gordeyev|Gordeyevich|Gordeyevna, ru: Гордей|Гордюшка|Гордеев|Гордеевич|Гордеевна}
      - {en: Yelisei|Yeleska|Yeliseyev|Yeliseyevich|Yeliseyevna, ru: Елисей|Елеська|Елисеев|Елисеевич|Елисеевна}
      - {en: Zhdan|Zhdanka|Zhdanov|Zhdanovich|Zhdanovna, ru: Ждан|Жданка|Жданов|Жданович|Ждановна}
      - {en: Nechai|Nechayka|Nechayev|Nechayevich|Nechayevna, ru: Нечай|Нечайка|Нечаев|Нечаевич|Нечаевна}
      - {en: Tretyak|Trenka|Tretyakov|Tretyakovich|Tretyakovna, ru: Третьяк|Тренька|Третьяков|Третьякович|Третьяковна}
      - {en: Tomila|Tomilka|Tomilin|Tomilovich|Tomilovna, ru: Томила|Томилка|Томилин|Томилович|Томиловна}
      - {en: Lyubim|Lyubimka|Lyubimov|Lyubimovich|Lyubimovna, ru: Любим|Любимка|Любимов|Любимович|Любимовна}
    women: &christian-women
      - {en: Marya|Mashka, ru: Марья|Машка}
      - {en: Anna|Anyutka, ru: Анна|Анютка}
      - {en: Avdotya|Dunka, ru: Авдотья|Дунька}
      - {en: Praskovya|Parashka, ru: Прасковья|Парашка}
      - {en: Nastasya|Nastka, ru: Настасья|Настька}
      - {en: Darya|Dashka, ru: Дарья|Дашка}
      - {en: Marfa|Marfutka, ru: Марфа|Марфутка}
      - {en: Matryona|Matryonka, ru: Матрёна|Матрёнка}
      - {en: Akulina|Akulka, ru: Акулина|Акулька}
      - {en: Aksinya|Aksyutka, ru: Аксинья|Аксютка}
      - {en: Arina|Arinka, ru: Арина|Аринка}
      - {en: Agafya|Agashka, ru: Агафья|Агашка}
      - {en: Agrafena|Grunka, ru: Аграфена|Грунька}
      - {en: Pelageya|Palashka, ru: Пелагея|Палашка}
      - {en: Fedosya|Fedoska, ru: Федосья|Федоска}
      - {en: Ulyana|Ulka, ru: Ульяна|Улька}
      - {en: Tatyana|Tanka, ru: Татьяна|Танька}
      - {en: Varvara|Varka, ru: Варвара|Варька}
      - {en: Vasilisa|Vasyonka, ru: Василиса|Васёнка}
      - {en: Katerina|Katka, ru: Катерина|Катька}
      - {en: Lukerya|Lushka, ru: Лукерья|Лушка}
      - {en: Malanya|Malashka, ru: Маланья|Малашка}
      - {en: Mavra|Mavrutka, ru: Мавра|Маврутка}
      - {en: Fyokla|Feklushka, ru: Фёкла|Феклушка}
      - {en: Domna|Domnitsa, ru: Домна|Домница}
      - {en: Alyona|Alyonka, ru: Алёна|Алёнка}
      - {en: Anisya|Aniska, ru: Анисья|Аниска}
      - {en: Ustinya|Ustyushka, ru: Устинья|Устюшка}
      - {en: Stepanida|Steshka, ru: Степанида|Стешка}
      - {en: Yefrosinya|Froska, ru: Ефросинья|Фроська}
      - {en: Natalya|Natashka, ru: Наталья|Наташка}
      - {en: Sofya|Sonka, ru: Софья|Сонька}
      - {en: Solomonida|Soloshka, ru: Соломонида|Солошка}
      - {en: Fetinya|Fetinyitsa, ru: Фетинья|Фетиньица}
      - {en: Marina|Marinka, ru: Марина|Маринка}
      - {en: Olimpiada|Lipka, ru: Олимпиада|Липка}
      - {en: Yevfimiya|Fimka, ru: Евфимия|Фимка}
      - {en: Ulita|Ulititsa, ru: Улита|Улитица}
      - {en: Neonila|Nenilka, ru: Неонила|Ненилка}
      - {en: Kharitina|Kharitinka, ru: Харитина|Харитинка}
    houses:
      - {en: Buturlin|Buturlina, ru: Бутурлин|Бутурлина}
      - {en: Pleshcheyev|Pleshcheyeva, ru: Плещеев|Плещеева}
      - {en: Kolychev|Kolycheva, ru: Колычев|Колычева}
      - {en: Saburov|Saburova, ru: Сабуров|Сабурова}
      - {en: Velyaminov|Velyaminova, ru: Вельяминов|Вельяминова}
      - {en: Izmaylov|Izmaylova, ru: Измайлов|Измайлова}
      - {en: Lyapunov|Lyapunova, ru: Ляпунов|Ляпунова}
      - {en: Korobyin|Korobyina, ru: Коробьин|Коробьина}
      - {en: Nashchokin|Nashchokina, ru: Нащокин|Нащокина}
      - {en: Chemodanov|Chemodanova, ru: Чемоданов|Чемоданова}
      - {en: Khrushchov|Khrushchova, ru: Хрущов|Хрущова}
      - {en: Lodygin|Lodygina, ru: Лодыгин|Лодыгина}
      - {en: Yazykov|Yazykova, ru: Языков|Языкова}
      - {en: Zyuzin|Zyuzina, ru: Зюзин|Зюзина}
      - {en: Chirikov|Chirikova, ru: Чириков|Чирикова}
      - {en: Kaftyrev|Kaftyreva, ru: Кафтырев|Кафтырева}
      - {en: Zagryazhsky|Zagryazhskaya, ru: Загряжский|Загряжская}
      - {en: Rzhevsky|Rzhevskaya, ru: Ржевский|Ржевская}
      - {en: Volynsky|Volynskaya, ru: Волынский|Волынская}
      - {en: Bolkhovsky|Bolkhovskaya, ru: Болховский|Болховская}
      - {en: Baryatinsky|Baryatinskaya, ru: Барятинский|Барятинская}
      - {en: Mezetsky|Mezetskaya, ru: Мезецкий|Мезецкая}
      - {en: Shakhovskoy|Shakhovskaya, ru: Шаховской|Шаховская}
      - {en: Zasekin|Zasekina, ru: Засекин|Засекина}
      - {en: Unkovsky|Unkovskaya, ru: Унковский|Унковская}
      - {en: Poltev|Polteva, ru: Полтев|Полтева}
      - {en: Sukmanov|Sukmanova, ru: Сукманов|Сукманова}
      - {en: Ogaryov|Ogaryova, ru: Огарёв|Огарёва}
      - {en: Myasoyedov|Myasoyedova, ru: Мясоедов|Мясоедова}
      - {en: Kologrivov|Kologrivova, ru: Кологривов|Кологривова}
    families:
      - {en: Bosov|Bosova, ru: Босов|Босова}
      - {en: Revyakin|Revyakina, ru: Ревякин|Ревякина}
      - {en: Guselnikov|Guselnikova, ru: Гусельников|Гусельникова}
      - {en: Shorin|Shorina, ru: Шорин|Шорина}
      - {en: Grudtsyn|Grudtsyna, ru: Грудцын|Грудцына}
      - {en: Sveshnikov|Sveshnikova, ru: Свешников|Свешникова}
      - {en: Kalashnikov|Kalashnikova, ru: Калашников|Калашникова}
      - {en: Rukavishnikov|Rukavishnikova, ru: Рукавишников|Рукавишникова}
      - {en: Shaposhnikov|Shaposhnikova, ru: Шапошников|Шапошникова}
      - {en: Ovchinnikov|Ovchinnikova, ru: Овчинников|Овчинникова}
      - {en: Pryanishnikov|Pryanishnikova, ru: Прянишников|Прянишникова}
      - {en: Bocharov|Bocharova, ru: Бочаров|Бочарова}
      - {en: Korovin|Korovina, ru: Коровин|Коровина}
      - {en: Kozlov|Kozlova, ru: Козлов|Козлова}
      - {en: Gusev|Guseva, ru: Гусев|Гусева}
      - {en: Utkin|Utkina, ru: Уткин|Уткина}
      - {en: Shchukin|Shchukina, ru: Щукин|Щукина}
      - {en: Yershov|Yershova, ru: Ершов|Ершова}
      - {en: Somov|Somova, ru: Сомов|Сомова}
      - {en: Bobrov|Bobrova, ru: Бобров|Боброва}
      - {en: Sobolev|Soboleva, ru: Соболев|Соболева}
      - {en: Lisitsyn|Lisitsyna, ru: Лисицын|Лисицына}
      - {en: Zaytsev|Zaytseva, ru: Зайцев|Зайцева}
      - {en: Komarov|Komarova, ru: Комаров|Комарова}
      - {en: Zhukov|Zhukova, ru: Жуков|Жукова}
      - {en: Drozdov|Drozdova, ru: Дроздов|Дроздова}
      - {en: Skvortsov|Skvortsova, ru: Скворцов|Скворцова}
      - {en: Grachov|Grachova, ru: Грачёв|Грачёва}
      - {en: Chizhov|Chizhova, ru: Чижов|Чижова}
      - {en: Repin|Repina, ru: Репин|Репина}
      - {en: Gorokhov|Gorokhova, ru: Горохов|Горохова}
      - {en: Kapustin|Kapustina, ru: Капустин|Капустина}
      - {en: Kiselyov|Kiselyova, ru: Киселёв|Киселёва}
      - {en: Blinov|Blinova, ru: Блинов|Блинова}
      - {en: Sukharev|Sukhareva, ru: Сухарев|Сухарева}
      - {en: Shubin|Shubina, ru: Шубин|Шубина}
      - {en: Laptev|Lapteva, ru: Лаптев|Лаптева}
      - {en: Kolpakov|Kolpakova, ru: Колпаков|Колпакова}
      - {en: Shilov|Shilova, ru: Шилов|Шилова}
      - {en: Toporkov|Toporkova, ru: Топорков|Топоркова}
      - {en: Kochergin|Kochergina, ru: Кочергин|Кочергина}
      - {en: Ogloblin|Ogloblina, ru: Оглоблин|Оглоблина}
      - {en: Telegin|Telegina, ru: Телегин|Телегина}
      - {en: Morozov|Morozova, ru: Морозов|Морозова}
      - {en: Vetrov|Vetrova, ru: Ветров|Ветрова}
      - {en: Zimin|Zimina, ru: Зимин|Зимина}
      - {en: Subbotin|Subbotina, ru: Субботин|Субботина}
      - {en: Pyatov|Pyatova, ru: Пятов|Пятова}
      - {en: Shestakov|Shestakova, ru: Шестаков|Шестакова}
      - {en: Menshikov|Menshikova, ru: Меньшиков|Меньшикова}
      - {en: Nekrasov|Nekrasova, ru: Некрасов|Некрасова}
      - {en: Neverov|Neverova, ru: Неверов|Неверова}
      - {en: Nevzorov|Nevzorova, ru: Невзоров|Невзорова}
      - {en: Bulgakov|Bulgakova, ru: Булгаков|Булгакова}
      - {en: Shumilov|Shumilova, ru: Шумилов|Шумилова}
      - {en: Smirnov|Smirnova, ru: Смирнов|Смирнова}
      - {en: Rogozhin|Rogozhina, ru: Рогожин|Рогожина}
      - {en: Kozhin|Kozhina, ru: Кожин|Кожина}
      - {en: Vyatkin|Vyatkina, ru: Вяткин|Вяткина}
      - {en: Belozyorov|Belozyorova, ru: Белозёров|Белозёрова}
    bynames:
      - {en: the Hare, ru: Заяц|Зайчиха}
      - {en: the Magpie, ru: Сорока}
      - {en: the Ruff, ru: Ёрш|Ершиха}
      - {en: the Pike, ru: Щука}
      - {en: the Gnat, ru: Комар|Комариха}
      - {en: the Cricket, ru: Сверчок}
      - {en: the Badger, ru: Барсук|Барсучиха}
      - {en: the Sparrow, ru: Воробей|Воробьиха}
      - {en: the Jackdaw, ru: Галка}
      - {en: the Goose, ru: Гусь|Гусыня}
      - {en: the Hedgehog, ru: Ёж|Ежиха}
      - {en: the Otter, ru: Выдра}
      - {en: the Marten, ru: Куница}
      - {en: the Burbot, ru: Налим|Налимиха}
      - {en: the Snipe, ru: Кулик|Куличиха}
      - {en: the Wasp, ru: Оса}
      - {en: Blizzard, ru: Метелица}
      - {en: Frost, ru: Мороз|Морозиха}
      - {en: Thaw, ru: Ростепель}
      - {en: Thunder, ru: Гроза}
      - {en: Turnip, ru: Репа}
      - {en: Radish, ru: Редька}
      - {en: Burdock, ru: Лопух|Лопушиха}
      - {en: Nettle, ru: Крапива}
      - {en: Cranberry, ru: Клюква}
      - {en: Pancake, ru: Блин|Блиниха}
      - {en: Porridge, ru: Каша}
      - {en: Sour-Kvass, ru: Кислый Квас}
      - {en: Crust, ru: Горбушка}
      - {en: the Awl, ru: Шило}
      - {en: the Poker, ru: Кочерга}
      - {en: the Splinter, ru: Заноза}
      - {en: the Spindle, ru: Веретено}
      - {en: the Ladle, ru: Ковш|Ковшиха}
      - {en: Bast-Shoe, ru: Лапоть}
      - {en: Mitten, ru: Рукавица}
      - {en: Half-Kopeck, ru: Полушка}
      - {en: Friday, ru: Пятница}
      - {en: Saturday, ru: Суббота}
      - {en: Midnight, ru: Полночь}
      - {en: the Unlooked-For, ru: Нежданный|Нежданная}
      - {en: Never-Mind, ru: Авось}
      - {en: Spill-Not, ru: Непролей}
      - {en: Hold-the-Door, ru: Придержи-Дверь}
      - {en: Tumbleweed, ru: Перекати-Поле}
      - {en: of Kostroma, ru: Костромитин|Костромитянка}
      - {en: of Ustyug, ru: Устюжанин|Устюжанка}
      - {en: of Vologda, ru: Вологжанин|Вологжанка}
      - {en: of Pskov, ru: Псковитин|Псковитянка}
      - {en: of Kazan, ru: Казанец|Казанка}
      - {en: of Tver, ru: Тверитин|Тверитянка}
      - {en: of Vyatka, ru: Вятчанин|Вятчанка}
      - {en: of Murom, ru: Муромец|Муромка}
      - {en: of Ryazan, ru: Рязанец|Рязанка}

  # A name, then the war band of one’s birth or a name earned in it.
  hobgoblin:
    styles:
      any:
        m: ["{given} {family}", "{given} {byname}"]
        f: ["{given} {family}", "{given} {byname}"]
    men:
      - {en: Argash, ru: Аргаш}
      - {en: Bagruz, ru: Багруз}
      - {en: Burkhat, ru: Бурхат}
      - {en: Vargul, ru: Варгул}
      - {en: Garzag, ru: Гарзаг}
      - {en: Grokh, ru: Грох}
      - {en: Gurdai, ru: Гурдай}
      - {en: Darbaz, ru: Дарбаз}
      - {en: Drogar, ru: Дрогар}
      - {en: Zhurgaz, ru: Жургаз}
      - {en: Zagur, ru: Загур}
      - {en: Irbash, ru: Ирбаш}
      - {en: Kargat, ru: Каргат}
      - {en: Kudrak, ru: Кудрак}
      - {en: Kurmaz, ru: Курмаз}
      - {en: Margush, ru: Маргуш}
      - {en: Murdag, ru: Мурдаг}
      - {en: Narkhaz, ru: Нархаз}
      - {en: Ogrul, ru: Огрул}
      - {en: Ragdash, ru: Рагдаш}
      - {en: Surgat, ru: Сургат}
      - {en: Targun, ru: Таргун}
      - {en: Tugrok, ru: Тугрок}
      - {en: Uldug, ru: Улдуг}
      - {en: Urzak, ru: Урзак}
      - {en: Khagrut, ru: Хагрут}
      - {en: Khordai, ru: Хордай}
      - {en: Chagrym, ru: Чагрым}
      - {en: Shurgal, ru: Шургал}
      - {en: Yardug, ru: Ярдуг}
    women:
      - {en: Agra, ru: Агра}
      - {en: Barza, ru: Барза}
      - {en: Burga, ru: Бурга}
      - {en: Varkha, ru: Варха}
      - {en: Garda, ru: Гарда}
      - {en: Gurza, ru: Гурза}
      - {en: Dagra, ru: Дагра}
      - {en: Draga, ru: Драга}
      - {en: Zharkha, ru: Жарха}
      - {en: Zurga, ru: Зурга}
      - {en: Irga, ru: Ирга}
      - {en: Karsha, ru: Карша}
      - {en: Kirga, ru: Кирга}
      - {en: Kurga, ru: Курга}
      - {en: Magra, ru: Магра}
      - {en: Murkha, ru: Мурха}
      - {en: Narga, ru: Нарга}
      - {en: Orkha, ru: Орха}
      - {en: Ragza, ru: Рагза}
      - {en: Sarga, ru: Сарга}
      - {en: Tarkha, ru: Тарха}
      - {en: Tugra, ru: Тугра}
      - {en: Ulga, ru: Ульга}
      - {en: Ursha, ru: Урша}
      - {en: Kharza, ru: Харза}
      - {en: Khurda, ru: Хурда}
      - {en: Charga, ru: Чарга}
      - {en: Shagra, ru: Шагра}
      - {en: Shurga, ru: Шурга}
      - {en: Yarza, ru: Ярза}
    families: &war-bands
      - {en: of the Black Cauldron, ru: из Чёрного Котла}
      - {en: of the Third Spear, ru: из Третьего Копья}
      - {en: of the Iron Gate, ru: из Железных Ворот}
      - {en: of the Red Drum, ru: из Красного Бубна}
      - {en: of the Wolf Hundred, ru: из Волчьей Сотни}
      - {en: of the Salt Hills, ru: с Солёных Холмов}
      - {en: of the Burnt Ford, ru: с Горелого Брода}
      - {en: of the Last Rank, ru: из Последнего Ряда}
      - {en: of the Horse Skull, ru: из Конского Черепа}
      - {en: of the Cold Forge, ru: из Холодной Кузни}
      - {en: of the Stone Belt, ru: с Каменного Пояса}
      - {en: of the Torn Banner, ru: из-под Рваного Стяга}
      - {en: of the Nine Fires, ru: от Девяти Костров}
      - {en: of the Boar Hundred, ru: из Кабаньей Сотни}
      - {en: of the Dry Well, ru: от Сухого Колодца}
      - {en: of the Copper Mine, ru: с Медной Копи}
      - {en: of the Night Watch, ru: из Ночной Стражи}
      - {en: of the Long Ditch, ru: с Долгого Рва}
      - {en: of the Left Wing, ru: с Левого Крыла}
      - {en: of the Ash Camp, ru: из Пепельного Стана}
    bynames:
      - {en: Shield-Biter, ru: Щитогрыз}
      - {en: Stand-Fast, ru: Стой-Насмерть}
      - {en: Cold Iron, ru: Хладное Железо}
      - {en: Two Rations, ru: Два Пайка}
      - {en: the Anvil, ru: Наковальня}
      - {en: the Ram, ru: Таран}
      - {en: the Flint, ru: Кремень}
      - {en: the Trap, ru: Капкан}
      - {en: the Wolverine, ru: Росомаха}
      - {en: the Firebrand, ru: Головня}
      - {en: the Mallet, ru: Колотушка}
      - {en: the Wedge, ru: Клин}
      - {en: the Millstone, ru: Жёрнов}
      - {en: the Chain, ru: Цепь}
      - {en: Break-Gate, ru: Ломай-Ворота}
      - {en: No-Step-Back, ru: Ни-Шагу-Назад}
      - {en: the Cleaver, ru: Тесак}
      - {en: the Horseshoe, ru: Подкова}
      - {en: Wormwood, ru: Полынь}
      - {en: the Tocsin, ru: Набат}

  # Christened like their neighbours, who never let them forget the other half.
  half-hobgoblin:
    styles:
      any:
        m: ["{given} {byname}", "{half} {byname}", "{half} {family}"]
        f: ["{given} {byname}", "{half} {byname}", "{half} {family}"]
      gentry:
        m: ["{given} {family}"]
        f: ["{given} {family}"]
      great:
        m: ["{given} {patronymic} {family}"]
        f: ["{given} {patronymic} {family}"]
    taken: *taken-names
    men: *christian-men
    women: *christian-women
    families: *war-bands
    bynames:
      - {en: the Foundling, ru: Найдёныш}
      - {en: Half-Blood, ru: Полукровка}
      - {en: the Newly Christened, ru: Новокрещён|Новокрещёна}
      - {en: Neither-Nor, ru: Ни-То-Ни-Сё}
      - {en: the Stepchild, ru: Пасынок|Падчерица}
      - {en: the Cuckoo, ru: Кукушонок}
      - {en: the Wolf Cub, ru: Волчонок}
      - {en: of the Steppe, ru: Степняк|Степнячка}
      - {en: the Tusk, ru: Клык}
      - {en: Twilight, ru: Сумерки}
      - {en: Balk, ru: Межа}
      - {en: the Stray, ru: Приблуда}

  # The first sound that a chick repeats, and where its nest heard it.
  kenku:
    styles:
      any:
        m: ["{given}-{family}"]
        f: ["{given}-{family}"]
    men:
      - {en: Creak, ru: Скрип}
      - {en: Knock, ru: Стук}
      - {en: Clang, ru: Лязг}
      - {en: Whistle, ru: Свист}
      - {en: Crackle, ru: Треск}
      - {en: Splash, ru: Плеск}
      - {en: Rustle, ru: Шорох}
      - {en: Chime, ru: Звон}
      - {en: Crunch, ru: Хруст}
      - {en: Hum, ru: Гул}
      - {en: Click, ru: Щелчок}
      - {en: Rumble, ru: Рокот}
      - {en: Clatter, ru: Грохот}
      - {en: Sigh, ru: Вздох}
      - {en: Whisper, ru: Шёпот}
      - {en: Howl, ru: Вой}
      - {en: Patter, ru: Топот}
      - {en: Scrape, ru: Скрежет}
      - {en: Cough, ru: Кашель}
      - {en: Snore, ru: Храп}
      - {en: Hail, ru: Оклик}
      - {en: Laugh, ru: Смех}
      - {en: Moan, ru: Стон}
      - {en: Squeak, ru: Писк}
    women:
      - {en: Trill, ru: Трель}
      - {en: Drip, ru: Капель}
      - {en: Echo, ru: Эхо}
      - {en: Song, ru: Песня}
      - {en: Drumroll, ru: Дробь}
      - {en: Lullaby, ru: Баюшка}
      - {en: Pipe, ru: Дудка}
      - {en: Rattle, ru: Трещотка}
      - {en: Jingle, ru: Бубенец}
      - {en: Murmur, ru: Молва}
      - {en: Hush, ru: Тишь}
      - {en: Scuffle, ru: Возня}
      - {en: Whirr, ru: Жужжалка}
      - {en: Lament, ru: Заплачка}
      - {en: Refrain, ru: Припевка}
      - {en: Flute, ru: Свирель}
      - {en: Ripple, ru: Зыбь}
      - {en: Quarrel, ru: Свара}
      - {en: Call, ru: Закличка}
      - {en: Peal, ru: Перезвон}
      - {en: Chirrup, ru: Щебет}
      - {en: Lisp, ru: Шелест}
      - {en: Purr, ru: Мурлыка}
      - {en: Gust, ru: Позёмка}
    families:
      - {en: at-the-Gate, ru: у-Ворот}
      - {en: in-the-Belfry, ru: на-Звоннице}
      - {en: under-the-Bridge, ru: под-Мостом}
      - {en: in-the-Reeds, ru: в-Камышах}
      - {en: on-the-Ice, ru: на-Льду}
      - {en: in-the-Chimney, ru: в-Трубе}
      - {en: behind-the-Stove, ru: за-Печкой}
      - {en: in-the-Loft, ru: на-Чердаке}
      - {en: at-the-Mill, ru: у-Мельницы}
      - {en: in-the-Well, ru: в-Колодце}
      - {en: over-the-River, ru: за-Рекой}
      - {en: in-the-Firs, ru: в-Ельнике}
      - {en: on-the-Roof, ru: на-Крыше}
      - {en: at-the-Ford, ru: у-Брода}
      - {en: in-the-Barn, ru: в-Овине}
      - {en: at-the-Forge, ru: у-Кузни}
      - {en: in-the-Fog, ru: в-Тумане}
      - {en: before-Dawn, ru: до-Зари}
      - {en: at-Midnight, ru: в-Полночь}
      - {en: after-Rain, ru: после-Дождя}
      - {en: before-the-Storm, ru: перед-Грозой}
      - {en: in-the-Rye, ru: во-Ржи}
      - {en: at-the-Fair, ru: на-Торгу}
      - {en: in-the-Porch, ru: в-Сенях}
      - {en: under-the-Floor, ru: в-Подполье}
      - {en: on-the-Road, ru: на-Дороге}
      - {en: in-the-Marsh, ru: на-Болоте}
      - {en: at-Vespers, ru: к-Вечерне}
      - {en: in-the-Frost, ru: в-Мороз}
      - {en: behind-the-Wall, ru: за-Стеной}
      - {en: in-the-Gully, ru: в-Овраге}
      - {en: at-the-Wharf, ru: у-Причала}
      - {en: in-the-Bathhouse, ru: в-Бане}
      - {en: by-the-Fire, ru: у-Костра}
      - {en: in-the-Tower, ru: в-Башне}
      - {en: under-the-Snow, ru: под-Снегом}
      - {en: in-the-Orchard, ru: в-Саду}
      - {en: at-the-Window, ru: у-Окна}
      - {en: in-the-Hollow, ru: в-Дупле}
      - {en: far-Away, ru: Вдали}
