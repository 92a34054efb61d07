"""Draws the load curves of docs/images/ring-load.svg."""

import math

WIDTH, HEIGHT = 760, 300
LEFT, RIGHT, TOP, BOTTOM = 56, 740, 60, 256
RING_COLOUR, AT_ONCE_COLOUR = "#0b6bcb", "#d9730d"


def text(x: float, y: float, words: object, anchor: str = "start", colour: str = "#333") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def load_plot(ring: list[int], at_once: list[int], title: str) -> str:
    """Each list holds the fetches of consecutive seconds."""
    highest = max(100, math.ceil(max(ring + at_once) / 100) * 100)

    def x(second: int) -> float:
        return LEFT + (RIGHT - LEFT) * second / len(ring)

    def y(count: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * count / highest

    def steps(counts: list[int], colour: str) -> str:
        path = "".join(f"V{y(count):.1f}H{x(second + 1):.1f}" for second, count in enumerate(counts))
        return f'<path d="M{LEFT} {y(counts[0]):.1f}{path}" fill="none" stroke="{colour}" stroke-width="2"/>'

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        text(LEFT, 22, f"Fetches a second: {title}"),
        text(LEFT, 44, f"On the ring: {min(ring)} to {max(ring)}", colour=RING_COLOUR),
        text(LEFT + 200, 44, f"All at once, on a timer: {min(at_once)} to {max(at_once)}", colour=AT_ONCE_COLOUR),
    ]
    for count in range(0, highest + 1, 100):
        parts += [f'<path d="M{LEFT} {y(count):.1f}H{RIGHT}" stroke="#ddd"/>', text(LEFT - 8, y(count) + 4, count, "end")]
    parts += [text(x(second), BOTTOM + 20, f"{second} s", "middle") for second in range(0, len(ring) + 1, 10)]
    return "\n".join([*parts, steps(at_once, AT_ONCE_COLOUR), steps(ring, RING_COLOUR), "</svg>\n"])
