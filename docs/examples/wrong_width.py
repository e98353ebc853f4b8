"""A wrong solution of 1022, for the README's sample report.

It takes the column width from the largest number on the ring, not in the window.
"""


def compute_number(row: int, col: int) -> int:
    ring = max(abs(row), abs(col))
    steps = 2 * ring + row + col
    return 4 * ring * ring + 1 + (-steps if col > row else steps)


r1, c1, r2, c2 = map(int, input().split())
width = len(str((2 * max(map(abs, (r1, c1, r2, c2))) + 1) ** 2))
for row in range(r1, r2 + 1):
    print(*(f"{compute_number(row, col):{width}}" for col in range(c1, c2 + 1)))
