import pytest

from circumrules.language.conventions import conventions
from circumrules.language.declension import declined


@pytest.mark.parametrize(
    ("name", "gender", "forms"),
    [
        ("Иван", "m", "Ивана Ивану Ивана Иваном Иване"),
        ("Пётр", "m", "Петра Петру Петра Петром Петре"),
        ("Василий", "m", "Василия Василию Василия Василием Василии"),
        ("Аверкий", "m", "Аверкия Аверкию Аверкия Аверкием Аверкии"),
        ("Тимофей", "m", "Тимофея Тимофею Тимофея Тимофеем Тимофее"),
        ("Васька", "m", "Васьки Ваське Ваську Васькой Ваське"),
        ("Илья", "m", "Ильи Илье Илью Ильёй Илье"),
        ("Щелчок", "m", "Щелчка Щелчку Щелчка Щелчком Щелчке"),
        ("Марья", "f", "Марьи Марье Марью Марьей Марье"),
        ("Евфимия", "f", "Евфимии Евфимии Евфимию Евфимией Евфимии"),
        ("Домница", "f", "Домницы Домнице Домницу Домницей Домнице"),
        ("Трель", "f", "Трели Трели Трель Трелью Трели"),
        ("Щебет", "f", "Щебет Щебет Щебет Щебет Щебет"),
        ("Osip", "m", "Osip Osip Osip Osip Osip"),
    ],
)
def test_a_russian_given_name_is_declined(name, gender, forms):
    assert " ".join(declined(name, gender, conventions("ru")).values()) == forms


@pytest.mark.parametrize(
    ("name", "gender", "instrumental"),
    [
        ("Старый Фрол", "m", "Старым Фролом"),
        ("Подьячий Осип", "m", "Подьячим Осипом"),
        ("Иван Петрович Шубин", "m", "Иваном Петровичем Шубиным"),
        ("Игуменья Марина", "f", "Игуменьей Мариной"),
        ("Марфа Ильина", "f", "Марфой Ильиной"),
        ("Отец Павел", "m", "Отцом Павлом"),
        ("Фрол из Углича", "m", "Фролом из Углича"),
        ("Фрол, сторож", "m", "Фрол, сторож"),
    ],
)
def test_a_typed_name_is_declined_word_by_word(name, gender, instrumental):
    assert declined(name, gender, conventions("ru"), given={"Марина"})["ins"] == instrumental


def test_english_has_only_a_possessive():
    forms = declined("Old Frol", "m", conventions("en"))
    assert (forms["gen"], forms["dat"]) == ("Old Frol’s", "Old Frol")
