//! The types that `write_line` accepts.
//!
//! The macros generate methods, not whole impls. A macro invocation that generates an impl is
//! bundled with every type that it references, so each user of `Writer` would get all of this file.

use super::writer::Writer;
use std::io::{self, Write};

/// A type that [`Writer::write_line`] can write.
///
/// It is implemented for every primitive integer, `f32`, `f64`, `char`, `str`, `String` and
/// `fmt::Arguments`, which are written as `Display` formats them. It is also implemented for
/// references, slices, arrays, `Vec` and tuples of two to six `Writable` types.
///
/// # Example
/// ```
/// use spiral_core::fastio::{Writable, Writer};
/// use std::io::{self, Write};
///
/// struct Point(i32, i32);
///
/// impl Writable for Point {
///     fn write_to<W: Write>(&self, out: &mut Writer<W>) -> io::Result<()> {
///         (self.0, self.1).write_to(out)
///     }
/// }
///
/// let mut text = Vec::new();
/// Writer::new(&mut text).write_line([Point(1, 2), Point(3, 4)])?;
/// assert_eq!(text, b"1 2 3 4\n");
/// # Ok::<(), io::Error>(())
/// ```
pub trait Writable {
    /// Writes `self` to `out`.
    ///
    /// Each value is preceded by a space if it follows another.
    fn write_to<W: Write>(&self, out: &mut Writer<W>) -> io::Result<()>;
}

macro_rules! delegate {
    ($method:ident) => {
        #[inline(always)]
        fn write_to<W: Write>(&self, out: &mut Writer<W>) -> io::Result<()> {
            out.$method(self)
        }
    };
}

macro_rules! write_fields {
    ($($index:tt),*) => {
        #[inline]
        fn write_to<W: Write>(&self, out: &mut Writer<W>) -> io::Result<()> {
            $(self.$index.write_to(out)?;)*
            Ok(())
        }
    };
}

impl Writable for i8 {
    delegate!(write_integer);
}
impl Writable for i16 {
    delegate!(write_integer);
}
impl Writable for i32 {
    delegate!(write_integer);
}
impl Writable for i64 {
    delegate!(write_integer);
}
impl Writable for i128 {
    delegate!(write_integer);
}
impl Writable for isize {
    delegate!(write_integer);
}
impl Writable for u8 {
    delegate!(write_integer);
}
impl Writable for u16 {
    delegate!(write_integer);
}
impl Writable for u32 {
    delegate!(write_integer);
}
impl Writable for u64 {
    delegate!(write_integer);
}
impl Writable for u128 {
    delegate!(write_integer);
}
impl Writable for usize {
    delegate!(write_integer);
}
impl Writable for f32 {
    delegate!(word);
}
impl Writable for f64 {
    delegate!(word);
}
impl Writable for char {
    delegate!(word);
}
impl Writable for std::fmt::Arguments<'_> {
    delegate!(word);
}
impl Writable for str {
    delegate!(write_text);
}
impl Writable for String {
    delegate!(write_text);
}
impl<T: Writable> Writable for [T] {
    delegate!(write_slice);
}
impl<T: Writable> Writable for Vec<T> {
    delegate!(write_slice);
}
impl<T: Writable, const N: usize> Writable for [T; N] {
    delegate!(write_slice);
}
impl<T: Writable + ?Sized> Writable for &T {
    #[inline]
    fn write_to<W: Write>(&self, out: &mut Writer<W>) -> io::Result<()> {
        T::write_to(self, out)
    }
}
impl<T: Writable + ?Sized> Writable for &mut T {
    #[inline]
    fn write_to<W: Write>(&self, out: &mut Writer<W>) -> io::Result<()> {
        T::write_to(self, out)
    }
}
impl<A: Writable, B: Writable> Writable for (A, B) {
    write_fields!(0, 1);
}
impl<A: Writable, B: Writable, C: Writable> Writable for (A, B, C) {
    write_fields!(0, 1, 2);
}
impl<A: Writable, B: Writable, C: Writable, D: Writable> Writable for (A, B, C, D) {
    write_fields!(0, 1, 2, 3);
}
impl<A: Writable, B: Writable, C: Writable, D: Writable, E: Writable> Writable for (A, B, C, D, E) {
    write_fields!(0, 1, 2, 3, 4);
}
impl<A: Writable, B: Writable, C: Writable, D: Writable, E: Writable, F: Writable> Writable
    for (A, B, C, D, E, F)
{
    write_fields!(0, 1, 2, 3, 4, 5);
}
