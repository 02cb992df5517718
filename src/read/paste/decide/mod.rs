//! Step 2, *decide*: what the next phrases are. Nothing here reads or changes anything, so each
//! rule can be tried on a list of phrases. A rule that needs more of them says so.

mod batch;
mod decision;
mod doubts;
mod forms;
mod opening;
pub mod remarks;
mod table;
#[cfg(test)]
mod tests;

pub use decision::{Body, Context, Form};
pub use doubts::Seen;
pub use forms::{form, is_whole_board};
pub use opening::Opening;
pub use remarks::Look;
pub use table::{Frame, is_next_in_index};
