//! The decisions, on lists of phrases.

use super::{Body, Context, Form, Frame, OneLine, form};
use crate::board::Size;
use crate::formats::problem::Rules;
use crate::formats::read::paste::lex::{Ahead, Phrases, Queue};
use crate::formats::read::source::Source;

/// What the first line of `text` is. `None` asks for more.
fn decided(text: &str, is_all: bool) -> Option<Form> {
    let rules = &Rules::default();
    let queue = &mut Queue::new(rules, None).unwrap();
    let source = &mut Source::new(text.as_bytes(), rules);
    let mut input = Phrases { queue, source };
    let all: Vec<_> = std::iter::from_fn(|| input.next().unwrap()).collect();
    let (remarks, phrases) = all.split_at(all.iter().position(|it| it.is_data()).unwrap());
    let remark = remarks.last();
    let context =
        Context { rules, is_first_board: true, awaits_count: false, touches: None, remark };
    form(&phrases[0], Ahead { phrases, is_all }, &context).ok()
}

#[test]
fn the_phrase_below_tells_a_size_from_a_row() {
    let indexed = Frame { header: Some(1), has_index: true, ..Frame::default() };
    for (text, body) in [
        ("10\n0000011111", Body::SizeAbove(Size::square(10))),
        ("10\n01", Body::Rows(Frame::default())),
        ("2\nrows\n1, 0", Body::SizeAbove(Size::square(2))),
        ("2 1 0 0 1", Body::OneLine(OneLine { size: Size::square(2), first_cell: 1 })),
        ("10 01", Body::OneLine(OneLine { size: Size::square(2), first_cell: 0 })),
        (",left,mid\n0,1,0\n1,0,1", Body::Rows(indexed)),
        (",0,1\n0,1,0\n1,0,1", Body::Rows(Frame { header_is_data: true, ..indexed })),
    ] {
        assert!(matches!(decided(text, true), Some(Form::Board(found)) if found == body), "{text}");
    }
    assert!(matches!(decided("Limit: 10\n2\n1 0", true), Some(Form::Title)));
}

#[test]
fn a_decision_asks_for_more_only_while_that_could_change_it() {
    for (text, is_enough) in
        [("2", false), ("2\nrows", false), ("2\n1,0", true), ("0,1,1\n1,0,1", false)]
    {
        assert_eq!(decided(text, false).is_some(), is_enough, "{text}");
    }
}
