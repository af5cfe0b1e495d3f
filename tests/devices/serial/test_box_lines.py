from hypothesis import given
from hypothesis import strategies as st

from pi_app.devices.serial.box_lines import BoxLine, LineReader
from tests.devices.serial.wire import in_pieces

LINES = st.builds(
    BoxLine,
    st.binary(min_size=4, max_size=4).map(bytes.hex),
    st.integers(0, 65535),
    st.sampled_from(["BOX", "EDGE", "BEAT"]),
    st.lists(st.integers(0, 2**30 - 1), max_size=8).map(tuple),
)
NOISE = st.binary() | st.builds(lambda line, length: line.encode()[:-2][:length], LINES, st.integers(0, 60))


@given(st.lists(st.tuples(NOISE, LINES), max_size=4), st.lists(st.integers(0)))
def test_lines_survive_arbitrary_bytes_half_lines_and_any_cutting_up(parts, cuts):
    stream = b"".join(noise + line.encode() for noise, line in parts)
    reader = LineReader()
    found = [line for piece in in_pieces(stream, cuts) for line in reader.feed(piece)]
    assert found == [line for _, line in parts]


@given(LINES, st.integers(0), st.integers(1, 255))
def test_a_line_with_any_byte_changed_is_dropped(line, place, change):
    damaged = bytearray(line.encode())
    damaged[place % (len(damaged) - 1)] ^= change
    assert LineReader().feed(bytes(damaged)) == []
