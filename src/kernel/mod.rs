//! The vector kernel: the few steps that use the processor's special instructions.
//!
//! - [`pack`] checks a row of text and turns it into bits. It has an AVX2 path and a portable one.
//! - [`vectorised`] and [`prefetch`] make other code faster, and change no result.
//!
//! Building with `--cfg portable_kernel` turns the vector paths off, to time what other processors
//! do.
//!
//! It may use no other folder.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blocks;
mod portable;
mod processor;
#[cfg(test)]
mod tests;

pub use blocks::{Alphabet, Packed};
pub use portable::positions_of;
pub use processor::{prefetch, vectorised};

/// Packs `text` into `row`, if it is exactly a row's cells in `alphabet`.
/// Otherwise it returns false, and the bits of `row` mean nothing.
pub fn pack(text: &[u8], alphabet: Alphabet, row: &mut Packed) -> bool {
    #[cfg(target_arch = "x86_64")]
    if processor::has_avx2() {
        // SAFETY: the processor has AVX2, as checked on the line above.
        return unsafe { avx2::pack(text, alphabet, row) };
    }
    portable::pack(text, alphabet, row)
}
