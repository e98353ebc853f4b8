//! The types that `read` and `read_vec` return.

use super::scanner::Scanner;
use std::io::{self, Read};

/// A type that [`Scanner::read`] can read.
///
/// It is implemented for every primitive integer, `f32`, `f64`, `char` (a one-character token),
/// `String`, and tuples of two to six `Readable` types.
///
/// # Example
/// ```
/// use spiral_core::fastio::{Readable, Scanner};
/// use std::io::{self, Read};
///
/// struct Point(i32, i32);
///
/// impl Readable for Point {
///     fn read_from<R: Read>(input: &mut Scanner<R>) -> io::Result<Self> {
///         Ok(Point(input.read()?, input.read()?))
///     }
/// }
///
/// let points: Vec<Point> = Scanner::new(&b"1 2\n3 4\n"[..]).read_vec(2)?;
/// assert_eq!((points[1].0, points[1].1), (3, 4));
/// # Ok::<(), io::Error>(())
/// ```
pub trait Readable: Sized {
    /// Reads one value from `input`.
    fn read_from<R: Read>(input: &mut Scanner<R>) -> io::Result<Self>;

    /// May append buffered values in bulk, up to a total of `n`.
    #[doc(hidden)]
    fn read_batch<R: Read>(_input: &mut Scanner<R>, _values: &mut Vec<Self>, _n: usize) {}
}

macro_rules! impl_integers {
    ($($type:ty),*) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from<R: Read>(input: &mut Scanner<R>) -> io::Result<Self> {
                input.read_integer()
            }

            fn read_batch<R: Read>(input: &mut Scanner<R>, values: &mut Vec<Self>, n: usize) {
                input.read_integer_batch(values, n)
            }
        }
    )*};
}

macro_rules! impl_by_parse {
    ($($type:ty),*) => {$(
        impl Readable for $type {
            #[inline]
            fn read_from<R: Read>(input: &mut Scanner<R>) -> io::Result<Self> {
                input.parse()
            }
        }
    )*};
}

macro_rules! impl_tuples {
    ($(($($T:ident),*)),*) => {$(
        impl<$($T: Readable),*> Readable for ($($T),*) {
            #[inline(always)]
            fn read_from<R: Read>(input: &mut Scanner<R>) -> io::Result<Self> {
                Ok(($($T::read_from(input)?),*))
            }
        }
    )*};
}

impl_integers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
impl_by_parse!(f32, f64, char, String);
impl_tuples!((A, B), (A, B, C), (A, B, C, D), (A, B, C, D, E), (A, B, C, D, E, F));
