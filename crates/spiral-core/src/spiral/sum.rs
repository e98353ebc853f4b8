//! Four wedges, a to d, cover the plane except the centre, whose index is 0. In each, the cell
//! on ring k that is t steps past the middle of its side has index 4k^2 + pk + t.
//!
//! ```text
//! c d d d d
//! c c d d a      wedge   a   b   c   d
//! c c . a a      p      -3  -1   1   3      -k < t <= k
//! c b b a a
//! b b b b a
//! ```

/// The sum of the indices in the window with these opposite corners, each as (x, y).
pub(super) fn window_sum(mut corner: (i64, i64), mut opposite: (i64, i64)) -> i128 {
    // In the first wedge, (k, t) is (x, y).
    let mut sum = 0;
    for p in [-3, -1, 1, 3] {
        let (k0, k1) = (corner.0.min(opposite.0) - 1, corner.0.max(opposite.0));
        let (t0, t1) = (corner.1.min(opposite.1) - 1, corner.1.max(opposite.1));
        sum += prefix_sum(p, k1, t1) - prefix_sum(p, k1, t0) - prefix_sum(p, k0, t1)
            + prefix_sum(p, k0, t0);
        // A quarter turn maps the next wedge onto this one.
        corner = (corner.1, -corner.0);
        opposite = (opposite.1, -opposite.0);
    }
    sum
}

/// The sum over a wedge's cells with k <= n and 0 < t <= m.
/// For a negative m, it is minus the sum over m < t <= 0.
fn prefix_sum(p: i128, n: i64, m: i64) -> i128 {
    if n <= 0 {
        return 0;
    }
    // Up to ring `tip`, the wedge's edge limits t, to sign * k.
    let tip = n.min(m.abs());
    let (sign, m) = (i128::from(m.signum()), i128::from(m));
    let triangle = sign * (4 * sum_cubes(tip) + p * sum_squares(tip))
        + (sum_squares(tip) + sign * sum_integers(tip)) / 2;
    let middles =
        4 * (sum_squares(n) - sum_squares(tip)) + p * (sum_integers(n) - sum_integers(tip));
    let rectangle = m * middles + i128::from(n - tip) * (m * (m + 1) / 2);
    triangle + rectangle
}

/// 1 + 2 + ... + n
fn sum_integers(n: i64) -> i128 {
    i128::from(n * (n + 1) / 2)
}

/// 1 + 4 + ... + n^2
fn sum_squares(n: i64) -> i128 {
    sum_integers(n) * i128::from(2 * n + 1) / 3
}

/// 1 + 8 + ... + n^3
fn sum_cubes(n: i64) -> i128 {
    sum_integers(n) * sum_integers(n)
}
