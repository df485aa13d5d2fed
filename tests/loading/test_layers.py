from circumrules.loading.layers import Layer, locate, merge, stack
from circumrules.loading.yaml_file import read_yaml

UNDER = {"fighter": {"health": 10, "prime": ["str"]}, "thief": {"health": 6}}


def test_groups_merge_and_lists_replace():
    merged = merge(UNDER, {"fighter": {"prime": ["dex"]}, "monk": {"health": 4}})
    assert merged == {
        "fighter": {"health": 10, "prime": ["dex"]},
        "thief": {"health": 6},
        "monk": {"health": 4},
    }
    assert UNDER["fighter"]["prime"] == ["str"]


def test_null_removes():
    assert merge(UNDER, {"thief": None, "fighter": {"prime": None}}) == {"fighter": {"health": 10}}


def test_replace_all_keeps_nothing_and_leaves_no_trace():
    over = {"replace_all": True, "fighter": {"health": 1, "kit": {"replace_all": True}}}
    assert merge(UNDER, over) == {"fighter": {"health": 1, "kit": {}}}


def test_a_files_path_starts_its_keys_and_locates_them():
    layers = [Layer(("stories", id_), read_yaml("a: 1\nb: 2", f"{id_}.yaml")) for id_ in ("bell", "salt")]
    assert stack(layers) == {"stories": {"bell": {"a": 1, "b": 2}, "salt": {"a": 1, "b": 2}}}
    assert locate(layers, ("stories", "bell", "b"), "wrong.") == ("bell.yaml", 2, "wrong.")
