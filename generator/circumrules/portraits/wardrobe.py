"""What each estate, trade and class wears and holds. A text lists drawings to choose among; "-" is none."""

from typing import NamedTuple


class Dress(NamedTuple):
    """What is left empty comes from the estate."""

    things: str = ""
    hats: str = ""
    coats: str = ""
    womens_hats: str = ""
    womens_coats: str = ""


ESTATES = {
    "gentry": Dress(
        "- - sabre",
        "boyar murmolka murmolka skullcap",
        "high-collar high-collar furs",
        "kokoshnik halo wimple",
        "yoke furs",
    ),
    "clergy": Dress("- candle", "skufia skufia -", "cassock", "veil", "cassock"),
    "servitors": Dress(
        "-",
        "musketeer kolpak fur-cap papakha -",
        "kaftan kaftan wrapped",
        "povoinik coif kerchief horns fur-cap",
        "kaftan sarafan wrapped",
    ),
    "merchants": Dress(
        "- purse",
        "fur-cap murmolka kolpak skullcap -",
        "furs furs high-collar wrapped",
        "halo kokoshnik wimple horns",
        "yoke furs",
    ),
    "townsfolk": Dress(
        "-",
        "kolpak soft-cap fur-cap felt thong - -",
        "shirt kaftan wrapped apron",
        "povoinik coif kerchief shawl horns halo",
        "sarafan sarafan wrapped yoke",
    ),
    "peasants": Dress(
        "-",
        "felt felt earflaps soft-cap thong -",
        "shirt shirt sheepskin wrapped",
        "kerchief coif horns shawl",
        "sarafan shirt sheepskin",
    ),
    "wanderers": Dress(
        "- staff",
        "earflaps soft-cap hood felt - -",
        "rags cloak sheepskin shirt",
        "kerchief shawl povoinik hood",
        "rags cloak sheepskin sarafan",
    ),
}
# An unmarried woman shows her hair. The second are for the rich.
MAIDENS_HATS = ("ribbon ribbon - kerchief", "circlet circlet ribbon")

_MUSKETEER = Dress(
    "bardiche gun bardiche gun -", "musketeer musketeer musketeer fur-cap kolpak morion -", "kaftan"
)
_CRAFT = Dress("hammer", "thong thong - skullcap soft-cap", "apron", "povoinik coif", "apron")
_WOODS = "earflaps fox hood fur-cap"
TRADES = {
    "voivode": Dress("mace", "boyar spired-helmet murmolka", "furs plate high-collar"),
    "captain": Dress("sabre mace", "spired-helmet murmolka", "plate mail"),
    "dyak": Dress("scroll", "boyar murmolka skullcap", "high-collar furs"),
    "guba-elder": Dress("key sabre"),
    "customs-head": Dress("key scroll"),
    "town-elder": Dress("staff", "fur-cap murmolka", "furs kaftan"),
    "landholder": Dress("sabre bow -", "murmolka spired-helmet fur-cap", "quilted high-collar"),
    "clerk": Dress("quill quill scroll", "kolpak skullcap thong -"),
    "scribe": Dress("quill", "thong skullcap -"),
    "bailiff": Dress("mace key"),
    "executioner": Dress("axe", "hood -", "shirt jerkin"),
    "interpreter": Dress("scroll -", "turban broad-hat skullcap", "wrapped"),
    "post-driver": Dress("-", "earflaps fur-cap felt", "sheepskin"),
    "priest": Dress("cross book", coats="vestments vestments cassock"),
    "abbot": Dress("crozier", "klobuk"),
    "monk": Dress("- candle book staff", "klobuk klobuk skufia"),
    "sexton": Dress("candle key", "- skufia"),
    "wafer-baker": Dress("loaf", womens_hats="shawl kerchief"),
    "fur-trader": Dress("- purse", "fox earflaps fur-cap", "furs", "fox wimple", "furs"),
    "moneylender": Dress("purse"),
    "tavern-keeper": Dress("cup jug"),
    "innkeeper": Dress("key cup"),
    "smith": _CRAFT,
    "armourer": _CRAFT,
    "mason": _CRAFT._replace(things="pick hammer"),
    "gunsmith": _CRAFT._replace(things="gun"),
    "silversmith": _CRAFT._replace(things="cup"),
    "locksmith": _CRAFT._replace(things="key"),
    "carpenter": _CRAFT._replace(things="axe"),
    "butcher": _CRAFT._replace(things="axe dagger"),
    "potter": _CRAFT._replace(things="jug"),
    "tanner": _CRAFT._replace(things="dagger -"),
    "icon-painter": _CRAFT._replace(things="quill candle"),
    "baker": Dress("loaf", "soft-cap", "apron", womens_coats="apron"),
    "cook": Dress("ladle", "soft-cap -", "apron", womens_coats="apron"),
    "bowyer": Dress("bow"),
    "herbalist": Dress("herbs"),
    "midwife": Dress("herbs jug -"),
    "bath-keeper": Dress("herbs ladle", "felt -", "shirt"),
    "brewer": Dress("ladle cup"),
    "chandler": Dress("candle"),
    "tailor": Dress("shears"),
    "laundress": Dress("club -", womens_hats="povoinik coif kerchief"),
    "matchmaker": Dress("- cup", womens_hats="horns halo shawl"),
    "pedlar": Dress("staff purse"),
    "gravedigger": Dress("spade"),
    "watchman": Dress("spear torch", "earflaps fur-cap", "sheepskin"),
    "ploughman": Dress("corn corn -"),
    "miller": Dress("corn"),
    "beekeeper": Dress("jug axe", "broad-hat felt"),
    "fisher": Dress("fish fish fork"),
    "trapper": Dress("bow spear", _WOODS, "sheepskin furs", _WOODS, "sheepskin furs"),
    "charcoal-burner": Dress("axe"),
    "torchbearer": Dress("torch"),
    "barge-hauler": Dress("-", "thong - felt", "rags shirt"),
    "minstrel": Dress("horn", "motley", "shirt wrapped", "motley", "shirt sarafan"),
    "bear-leader": Dress("staff", "motley earflaps", "sheepskin"),
    "beggar": Dress("staff -", coats="rags", womens_coats="rags"),
    "holy-fool": Dress("- cross", "-", "chains", "- shawl", "rags"),
    "musketeer": _MUSKETEER,
    "sergeant": _MUSKETEER._replace(things="sabre gun spear"),
    "drummer": _MUSKETEER._replace(things="club"),
    "gunner": Dress("torch spear", "morion iron-cap kolpak", "quilted plate"),
    "gatekeeper": Dress("bardiche key", "iron-cap musketeer earflaps", "quilted"),
    "sutler": Dress("cup ladle"),
    "cossack": Dress(
        "sabre bow -",
        "papakha papakha -",
        "wrapped cloak kaftan",
        "papakha fox musketeer povoinik -",
        "wrapped kaftan cloak",
    ),
    "sellsword": Dress(
        "spear sword",
        "morion iron-cap broad-hat spired-helmet -",
        "jerkin mail",
        "morion iron-cap broad-hat -",
        "jerkin mail",
    ),
    "fist-fighter": Dress("-", "- thong", "shirt", "povoinik thong", "shirt"),
    "conjuror": Dress(
        "staff book candle", "star-cap turban hood", "cloak wrapped", "star-cap turban hood", "cloak wrapped"
    ),
    "treasure-seeker": Dress("pick spade torch"),
}
# For a character's sheet, where there is no trade. Armour and the weapon in hand come from the gear.
CLASSES = {
    "fighter": Dress(
        "-",
        "spired-helmet iron-cap morion musketeer papakha fur-cap -",
        "kaftan cloak",
        "spired-helmet iron-cap papakha ribbon -",
        "kaftan cloak",
    ),
    "magic-user": Dress(
        "staff book candle scroll",
        "star-cap turban skullcap hood kolpak -",
        "high-collar cloak wrapped furs",
        "star-cap turban horns circlet shawl",
        "yoke cloak wrapped",
    ),
    "thief": Dress(
        "key dagger purse",
        "hood soft-cap kolpak broad-hat -",
        "cloak jerkin",
        "hood povoinik soft-cap kerchief -",
        "cloak jerkin",
    ),
    "gladiator": Dress(
        "-", "- - thong", "shirt sheepskin cloak wrapped", "- thong ribbon", "shirt sheepskin cloak"
    ),
    "ranger": Dress("bow", f"{_WOODS} felt -", "cloak sheepskin", f"{_WOODS} -", "cloak sheepskin"),
}
ADVENTURER = Dress(
    "- staff",
    "kolpak fur-cap hood broad-hat thong -",
    "cloak kaftan wrapped",
    "ribbon hood fur-cap -",
    "cloak kaftan wrapped",
)

ARMOUR = {
    "padded": "quilted",
    "leather": "jerkin",
    "studded-leather": "jerkin",
    "scale-mail": "scales",
    "chain-mail": "mail",
    "banded-mail": "scales",
    "splint-mail": "plate",
    "plate-mail": "plate",
}
_WEAPONS = {
    "dagger": "dagger silver-dagger dart",
    "sword": "short-sword long-sword bastard-sword two-handed-sword",
    "sabre": "scimitar",
    "axe": "hand-axe battle-axe",
    "bardiche": "pole-arm",
    "spear": "spear lance javelin",
    "fork": "trident",
    "club": "club",
    "staff": "quarterstaff",
    "mace": "mace morningstar flail heavy-flail",
    "hammer": "light-hammer war-hammer",
    "pick": "light-pick heavy-pick",
    "bow": "shortbow longbow",
    "gun": "pistol arquebus musket",
}
WEAPONS = {weapon: thing for thing, weapons in _WEAPONS.items() for weapon in weapons.split()}
