//! Simpler versions of an input's values, made lazily and boldest first. The form then repairs or
//! refuses each.

use std::iter;
use std::ops::Range;
use std::rc::Rc;

use super::draft::{Cells, Draft, Fields, Value};
use crate::board::{Board, Pos, Size};

type Candidates<T> = Box<dyn Iterator<Item = T>>;

/// Rows and columns to take out.
type Cut = (Vec<Range<i32>>, Vec<Range<i32>>);

/// First shorter lists and smaller boards, and then plainer values.
pub fn simpler(record: Fields) -> impl Iterator<Item = Draft> {
    let whole = Value::Record(record);
    let candidates = throughout(&whole, shorter).chain(throughout(&whole, plainer));
    candidates.filter_map(|candidate| match candidate {
        Value::Record(fields) => Some(Draft { fields, ..Draft::default() }),
        _ => None,
    })
}

/// `value` after each `edit` of itself, and then of each thing in it.
fn throughout(value: &Value, edit: fn(&Value) -> Candidates<Value>) -> Candidates<Value> {
    let (fields, rebuild): (_, fn(Fields) -> Value) = match value {
        Value::List(fields) => (Rc::new(fields.clone()), Value::List),
        Value::Record(fields) => (Rc::new(fields.clone()), Value::Record),
        _ => return edit(value),
    };
    Box::new(edit(value).chain((0..fields.len()).flat_map(move |index| {
        let fields = Rc::clone(&fields);
        throughout(&fields[index].1, edit).map(move |edited| {
            let mut fields = Fields::clone(&fields);
            fields[index].1 = edited;
            rebuild(fields)
        })
    })))
}

fn shorter(value: &Value) -> Candidates<Value> {
    match value.clone() {
        Value::List(items) => Box::new(gaps(items.len() as i32).map(move |gap| {
            Value::List([&items[..gap.start as usize], &items[gap.end as usize..]].concat())
        })),
        Value::Record(fields) => {
            let cuts: Vec<_> = fields.iter().flat_map(|(_, value)| cuts(value)).collect();
            let vertices = fields.iter().find_map(|(_, value)| match value {
                Value::Vertices(count) => Some(*count),
                _ => None,
            });
            let record = Rc::new(Value::Record(fields));
            let graph = Rc::clone(&record);
            let graphs = gaps(vertices.unwrap_or(0)).map(move |gap| without(&graph, &gap));
            let boards = cuts.into_iter().map(move |(size, cut)| cropped(&record, size, &cut));
            Box::new(graphs.chain(boards))
        }
        _ => Box::new(iter::empty()),
    }
}

fn plainer(value: &Value) -> Candidates<Value> {
    match value {
        Value::Number(number) => Box::new(lower(*number).map(Value::Number)),
        &Value::Vertex(vertex) => Box::new(lower_small(vertex).map(Value::Vertex)),
        Value::Choice(index) => Box::new((0..*index).map(Value::Choice)),
        &Value::Cell(Pos(row, col), size) => {
            let higher = lower_small(row).map(move |row| Pos(row, col));
            let moved = higher.chain(lower_small(col).map(move |col| Pos(row, col)));
            Box::new(moved.map(move |pos| Value::Cell(pos, size)))
        }
        Value::Word(word) => {
            let word = word.clone();
            Box::new(gaps(word.len() as i32).filter_map(move |gap| {
                let (start, end) = (word.get(..gap.start as usize)?, word.get(gap.end as usize..)?);
                Some(Value::Word([start, end].concat()))
            }))
        }
        Value::Board(cells) => plainer_board(Cells::clone(cells)),
        _ => Box::new(iter::empty()),
    }
}

/// Numbers nearer to 0, by ever smaller steps: steps of 1 alone would crawl.
fn lower(number: i64) -> impl Iterator<Item = i64> {
    (0..ways_down(number)).map(move |way| step_down(number, way)).filter(move |&to| to != number)
}

fn lower_small(number: i32) -> impl Iterator<Item = i32> {
    lower(number.into()).map(|number| number as i32)
}

fn ways_down(number: i64) -> usize {
    2 + number.unsigned_abs().checked_ilog2().unwrap_or(0).div_ceil(3) as usize
}

/// Takes off all of `number`, or a half, a sixteenth and so on, but at least 1.
fn step_down(number: i64, way: usize) -> i64 {
    let step = number.saturating_abs() >> (3 * way).saturating_sub(2).min(63);
    number - number.signum() * step.max(1)
}

/// Half of `len`, a quarter, and so on down to 1.
fn widths(len: i32) -> impl Iterator<Item = i32> {
    iter::successors(Some(((len + 1) / 2).max(1)), |&width| (width > 1).then(|| (width + 1) / 2))
}

/// `0..len` in pieces of `width`, the last first: dropping it moves nothing else.
fn pieces(len: i32, width: i32) -> impl Iterator<Item = Range<i32>> {
    (0..len).step_by(width as usize).rev().map(move |start| start..len.min(start + width))
}

fn gaps(len: i32) -> impl Iterator<Item = Range<i32>> {
    widths(len).flat_map(move |width| pieces(len, width))
}

/// `value` without the vertices whose numbers less 1 are in `gap`, and without the items of lists
/// that name one. The others are numbered anew.
fn without(value: &Value, gap: &Range<i32>) -> Value {
    let moved = |vertex: i32| vertex - (vertex.min(gap.end) - gap.start).max(0);
    let is_lost = |value: &Value| matches!(value, Value::Vertex(at) if gap.contains(&(at - 1)));
    let stays = |(_, item): &&(_, Value)| match item {
        Value::Record(fields) => !fields.iter().any(|(_, value)| is_lost(value)),
        _ => true,
    };
    let within = |(name, value): &(&'static str, Value)| (*name, without(value, gap));
    match value {
        &Value::Vertices(count) => Value::Vertices(moved(count)),
        &Value::Vertex(vertex) => Value::Vertex(moved(vertex)),
        Value::List(items) => Value::List(items.iter().filter(stays).map(within).collect()),
        Value::Record(fields) => Value::Record(fields.iter().map(within).collect()),
        _ => value.clone(),
    }
}

/// The ways to make a size smaller. A square loses as many rows as columns.
fn cuts(value: &Value) -> Vec<(Size, Cut)> {
    let mut cuts = Vec::new();
    let size = match *value {
        Value::Size(size @ Size(rows, cols)) => {
            for width in widths(rows.max(cols)) {
                cuts.extend(pieces(rows, width).map(|gap| (vec![gap], Vec::new())));
                cuts.extend(pieces(cols, width).map(|gap| (Vec::new(), vec![gap])));
            }
            size
        }
        Value::Side(side) => {
            for width in widths(side) {
                let (first, last) = (0..width, side - width..side);
                cuts.extend(pieces(side, width).map(|gap| (vec![gap.clone()], vec![gap])));
                cuts.push((vec![last.clone()], vec![first.clone()]));
                cuts.push((vec![first.clone()], vec![last.clone()]));
                if 2 * width < side {
                    cuts.push((vec![first.clone(), last.clone()], vec![first, last]));
                }
            }
            // Any row with any column is affordable only on a small board.
            let few = if side <= 8 { side } else { 0 };
            let line = |at| Vec::from([Range { start: at, end: at + 1 }]);
            cuts.extend(Size(few, few).positions().map(|Pos(row, col)| (line(row), line(col))));
            Size(side, side)
        }
        _ => Size::default(),
    };
    cuts.into_iter().map(|cut| (size, cut)).collect()
}

/// `value` with the `cut` made in every board of `size`, and the cells on those moved along.
fn cropped(value: &Value, size: Size, cut @ (rows, cols): &Cut) -> Value {
    let moved = |at: i32, gaps: &[Range<i32>]| {
        at - gaps.iter().map(|gap| (at.min(gap.end) - gap.start).max(0)).sum::<i32>()
    };
    let left = Size(moved(size.0, rows), moved(size.1, cols));
    let within = |fields: &Fields| {
        fields.iter().map(|(name, value)| (*name, cropped(value, size, cut))).collect()
    };
    match value {
        Value::Size(own) if *own == size => Value::Size(left),
        Value::Side(side) if Size(*side, *side) == size => Value::Side(left.0),
        Value::Cell(Pos(row, col), own) if *own == size => {
            Value::Cell(Pos(moved(*row, rows), moved(*col, cols)), left)
        }
        Value::Board(cells) if cells.board.size() == size => {
            let stays = |at, gaps: &[Range<i32>]| !gaps.iter().any(|gap| gap.contains(&at));
            let kept = size.positions().filter(|pos| stays(pos.0, rows) && stays(pos.1, cols));
            Board::of(left, kept.map(|pos| cells.board[pos]).collect()).into()
        }
        Value::List(fields) => Value::List(within(fields)),
        Value::Record(fields) => Value::Record(within(fields)),
        _ => value.clone(),
    }
}

/// Makes blocks of cells plainer, from all of them down to one: first as plain as can be, and then
/// in gentler ways.
fn plainer_board(cells: Cells) -> Candidates<Value> {
    let Size(rows, cols) = cells.board.size();
    let blocks = move || {
        widths(2 * rows.max(cols)).flat_map(move |width| {
            pieces(rows, width).flat_map(move |rs| pieces(cols, width).zip(iter::repeat(rs)))
        })
    };
    let most = cells.board.cells().iter().map(|cell| cell.abs()).max().unwrap_or(0);
    let ways = if cells.amounts { ways_down(most.into()) } else { cells.plain.len().min(4) };
    let tries = (0..ways).flat_map(move |way| blocks().zip(iter::repeat(way)));
    Box::new(tries.filter_map(move |((cs, rs), way)| {
        let Cells { board, plain, amounts, kept } = &cells;
        let plainer = |cell: i32| match cell {
            _ if kept.contains(&cell) => cell,
            _ if *amounts => plain[0] + step_down((cell - plain[0]).into(), way) as i32,
            _ if plain[..way].contains(&cell) => cell,
            _ => plain[way],
        };
        let mut changed: Option<Board<i32>> = None;
        let block = rs.flat_map(|row| cs.clone().map(move |col| Pos(row, col)));
        for pos in block.filter(|&pos| plainer(board[pos]) != board[pos]) {
            changed.get_or_insert_with(|| board.clone())[pos] = plainer(board[pos]);
        }
        changed.map(Value::from)
    }))
}
