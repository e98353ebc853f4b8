//! Programs written against an earlier release still compile: these signatures never change.

use spiral_core::fastio::{self, Scanner, ShortInput, Writer};
use spiral_core::{Dir, Inward, Outward, Pos, Rect, Run, Turn};
use spiral_core::{InwardCells, InwardWalk, OutwardCells, OutwardWalk};
use std::fmt::Debug;
use std::hash::Hash;
use std::io::{self, Result, Stdin, Stdout};
use std::iter::FusedIterator;
use std::ops::{Range, RangeInclusive};

type Input = Scanner<Stdin>;
type Out = Writer<Stdout>;
type Cell = (usize, usize);

fn get_second_cell(
    mut cells: impl Iterator<Item = Pos> + Clone + Send + Sync + 'static,
) -> Option<Pos> {
    cells.nth(1)
}

fn assert_value_type<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
fn assert_iterator_type<T: FusedIterator<Item = Item> + Clone + Debug + Send + Sync, Item>() {}
fn assert_double_ended<T: DoubleEndedIterator + ExactSizeIterator>() {}
fn assert_io_type<T: Debug + Send + Sync>() {}

#[test]
fn spirals() {
    let _ = [assert_value_type::<Dir>, assert_value_type::<Turn>, assert_value_type::<Run>];
    let _ = [assert_value_type::<Inward>, assert_value_type::<Outward>];
    let _ = [assert_iterator_type::<InwardCells, Pos>, assert_iterator_type::<OutwardCells, Pos>];
    let _ = assert_double_ended::<InwardCells>;
    let _: [fn(Dir) -> Dir; 2] = [Dir::turned_left, Dir::turned_right];
    let _: fn(Inward) -> InwardCells = Inward::cells;
    let _: fn(Outward) -> OutwardCells = Outward::cells;
    let _: fn(Outward, Range<i64>, Range<i64>) -> i128 = Outward::sum;
    let _: fn(Dir) -> (i64, i64) = Dir::delta;
    let _: fn(Inward) -> bool = Inward::is_empty;
    let _: [fn(Inward) -> i64; 2] = [Inward::len, Inward::turns];
    let _: fn(Inward, Pos) -> Option<i64> = Inward::index_of;
    let _: fn(Inward, i64) -> Option<Pos> = Inward::cell_at;
    let _: fn(Inward, i64) -> Option<Dir> = Inward::heading_at;
    let _: fn(Inward, i64) -> Option<i64> = Inward::turns_at;
    let _: fn(Inward) -> Option<Pos> = Inward::last;
    let _: fn(Inward, i64) -> Range<i64> = Inward::ring;
    let _: fn(Outward, Pos) -> i64 = Outward::index_of;
    let _: fn(Outward, i64) -> Pos = Outward::cell_at;
    let _: fn(Outward, i64) -> Dir = Outward::heading_at;
    let _: fn(Outward, i64) -> i64 = Outward::turns_at;

    let inward = Inward::new(2_i64, 2_i64, Dir::Right, Turn::Clockwise);
    let outward = Outward::new(Dir::Right, Turn::Clockwise);
    assert_eq!(
        [get_second_cell(inward.cells()), get_second_cell(outward.cells())],
        [Some((0, 1)); 2]
    );
    assert!(outward.runs(0_i64, 1..4_i64).eq([Run { first: 1, step: 9, growth: 8, len: 3 }]));
}

#[test]
fn grids() {
    let _ = [assert_value_type::<Rect>, assert_double_ended::<InwardWalk>];
    let _ = [assert_iterator_type::<InwardWalk, Cell>, assert_iterator_type::<OutwardWalk, Cell>];
    let _: fn(usize, usize) -> Rect = Rect::new;
    let _: fn(&[Vec<u8>]) -> Rect = Rect::of::<u8>;
    let _: fn(Range<usize>, Range<usize>) -> Rect = Rect::window;
    let _: fn(Rect) -> usize = Rect::rings;
    let _: fn(Rect, Cell, Dir) -> Option<Cell> = Rect::step;
    let _: fn(Rect, Dir, Turn) -> InwardWalk = Rect::inward;
    let _: fn(Rect, usize, Dir, Turn) -> InwardWalk = Rect::ring;
    let _: fn(Rect, Cell, Dir, Turn) -> OutwardWalk = Rect::outward;

    let (rect, only) = (Rect::new(1, 1), [((0_usize, 0_usize), Dir::Up)]);
    assert!(rect.inward(Dir::Up, Turn::Clockwise).with_headings().clone().eq(only));
    assert!(rect.outward((0, 0), Dir::Up, Turn::Clockwise).with_headings().clone().eq(only));
}

#[test]
fn input_and_output() {
    let _ = [assert_io_type::<Input>, assert_io_type::<Out>];
    let _: fn(&mut Input) -> Result<Vec<u8>> = Scanner::bytes;
    let _: fn(&mut Input, usize) -> Result<Vec<f64>> = Scanner::vec::<f64>;
    let _: fn(&mut Input) -> Result<String> = Scanner::line;
    let _: fn(&mut Input) -> Result<bool> = Scanner::at_end;
    let _: fn(&mut Out, char) -> Result<()> = Writer::word;
    let _: fn(&mut Out, Vec<String>) -> Result<()> = Writer::words;
    let _: fn(&mut Input) -> Result<(u8, char)> = Scanner::read::<(u8, char)>;
    let _: fn(&mut Input, usize) -> Result<Vec<u8>> = Scanner::read_vec::<u8>;
    let _: fn(&mut Out, Vec<u8>) -> Result<()> = Writer::write_line;
    let _: fn(Stdin) -> Input = Scanner::new;
    let _: fn(&mut Input) -> Result<i64> = Scanner::int;
    let _: fn(&mut Input, &str, RangeInclusive<i64>) -> Result<i64> = Scanner::int_in;
    let _: [fn(&mut Input) -> Result<String>; 2] = [Scanner::word, Scanner::parse::<String>];
    let _: fn(&mut Input) -> Result<()> = Scanner::finish;
    let _: fn(Stdin, usize) -> Result<ShortInput> = ShortInput::read;
    let _: fn(&mut ShortInput, &str, RangeInclusive<i64>) -> Result<i64> = ShortInput::int_in;
    let _: fn(ShortInput) -> Result<()> = ShortInput::finish;
    let _: fn(Result<()>) -> std::process::ExitCode = fastio::exit_code;
    let _: fn(Stdout) -> Out = Writer::new;
    let _: fn(&mut Out, i64) -> Result<()> = Writer::int;
    let _: fn(&mut Out, i64, usize) -> Result<()> = Writer::padded;
    let _: fn(&mut Out, Vec<i64>) -> Result<()> = Writer::line;
    let _: fn(&mut Out, i64, i64, i64, i64) -> Result<()> = Writer::series;
    let _: fn(&mut Out) -> Result<()> = io::Write::flush;

    let solve: fn(&mut Input, &mut Out) -> Result<()> = |_, out| out.line([]);
    let _ = || -> std::process::ExitCode { fastio::run(solve) };
    assert_eq!(fastio::bad_input("N", "odd", 4).to_string(), "N must be odd, got 4");
}
