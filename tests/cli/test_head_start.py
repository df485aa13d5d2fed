from circumrules.cli.head_start import compile_templates_of
from circumrules.kinds import PACKET
from circumrules.packet.model import PacketOptions
from circumrules.pipeline import Request, render, roll
from circumrules.printing import compiling, templating
from circumrules.printing.filters import FILTERS


def test_every_filter_is_known_to_the_helper():
    assert set(compiling.FILTER_NAMES) == set(FILTERS)


def test_templates_compiled_ahead_are_used_and_give_the_same_pages(content, monkeypatch):
    packet = roll(PACKET, "1", PacketOptions(rooms=6, party=1, difficulty="as-rolled"), content)

    def pages(ahead):
        compiled = compiling.CompiledOnce()
        if ahead:
            compiled.adopt(compile_templates_of("packet"))
        monkeypatch.setattr(compiled, "dump_bytecode", late.append)
        monkeypatch.setattr(templating, "COMPILED", compiled)
        templating._environment.cache_clear()
        return render(packet, content, Request(["html"])).files

    late = []
    try:
        quick = pages(ahead=True)
        assert not late
        assert quick == pages(ahead=False)
    finally:
        templating._environment.cache_clear()
