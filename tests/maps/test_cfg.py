import pytest

from aftershock.maps.cfg import read_cfg
from aftershock.protocol.errors import InputError


@pytest.fixture
def read(tmp_path):
    def write_and_read(text, **others):
        for name, content in {"main": text, **others}.items():
            (tmp_path / f"{name}.cfg").write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        return read_cfg(tmp_path / "main.cfg")

    return write_and_read


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("a : 1 # one\n\n# two\nb=2", {"a": "1", "b": "2"}),
        ("a: 1\na: 2", {"a": "2"}),
        ("a +: x\na +: y\na += z", {"a": "x y z"}),
        ("a = 1\na = 2", {"a": "1 2"}),
        ("a: C:/maps/x=y", {"a": "C:/maps/x=y"}),
        ("a: ${b}0 ${d:4}\nb: ${c}\nc: 1\nc: 2", {"a": "20 4", "b": "2", "c": "2"}),
        (b"\xef\xbb\xbfa:\t1\r\nb: 2 # caf\xe9\r\n", {"a": "1", "b": "2"}),
        ("a: 1 # 神戸\r\n".encode("utf-16"), {"a": "1"}),
    ],
)
def test_the_grammar(read, text, values):
    assert read(text).values == values


def test_an_include_is_read_in_place_and_each_key_remembers_its_line(read, tmp_path):
    config = read("a: 1\n!include other.cfg\nb: 3", other="\na: 2\nb: 2")

    assert config.values == {"a": "2", "b": "3"}
    assert config.places["a"].endswith("other.cfg, line 2")
    assert config.files == [tmp_path / "main.cfg", tmp_path / "other.cfg"]


def test_including_a_folder_reads_its_files_in_order_of_name(read, tmp_path):
    (tmp_path / "more").mkdir()

    assert read("!include more", **{"more/b": "x +: b", "more/a": "x +: a"}).values == {"x": "a b"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\njust words", "main.cfg, line 2: cannot read"),
        ("a:", "line 1: cannot read"),
        ("!include gone.cfg", "line 1: there is no 'gone.cfg'"),
        ("!include other.cfg", "other.cfg, line 1: .*includes loop"),
        ("a: ${b}\nb: ${a}", "a -> b -> a"),
        ("seed: 1\na: ${sead}", "line 2: 'sead' is not set; did you mean 'seed'"),
        ("k0: x\n" + "".join(f"k{n + 1}: {f'${{k{n}}}' * 10}\n" for n in range(12)), "over 10000 characters"),
        (b"a: 1\n\0\0\1", "binary data"),
    ],
)
def test_a_faulty_config_is_refused_with_its_place(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text, other="!include main.cfg")


def test_includes_that_multiply_are_refused(read):
    levels = {f"level{n}": f"!include level{n + 1}.cfg\n" * 10 for n in range(9)}

    with pytest.raises(InputError, match="more than 1000 includes"):
        read("!include level0.cfg", level9="a: 1", **levels)
