//! Step 2, *decide*: says what the next phrases are, and whether they could be something else too.
//!
//! Nothing here reads or changes anything, so each rule can be tried on a list of phrases. A rule
//! that needs more phrases says so. Start at `forms`.

mod answers;
mod batch;
mod below_size;
mod counting;
mod decision;
mod doubts;
mod forms;
mod marks;
mod one_line;
mod opening;
pub mod remarks;
mod table;
#[cfg(test)]
mod tests;

pub use answers::is_number_of_sample;
pub use below_size::{BelowSize, below_size, check_is_size};
pub use counting::is_next_in_index;
pub use decision::{Body, Context, Form, OneLine};
pub use doubts::RowsSeen;
pub use forms::form;
pub use marks::check_marks;
pub use one_line::is_whole_board;
pub use opening::Opening;
pub use remarks::Look;
pub use table::Frame;
