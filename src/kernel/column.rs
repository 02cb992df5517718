//! Takes the same bit from each of 32 words.

/// One `bit` of each word, with that of the first word lowest: bit 1 of `[2, 1, 3, 0, …]` is `0b101`.
#[inline(always)]
pub fn column(words: &[u32; 32], bit: usize) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if !cfg!(portable_kernel) {
        // SAFETY: every x86-64 processor has SSE2.
        return unsafe { with_sse2(words, bit) };
    }
    portable(words, bit)
}

#[inline(always)]
pub(super) fn portable(words: &[u32; 32], bit: usize) -> u32 {
    let mut column = 0;
    for (index, word) in words.iter().enumerate() {
        column |= (word >> bit & 1) << index;
    }
    column
}

/// Moves the bit to the sign of each word. Narrowing the words to bytes keeps their signs, and one
/// instruction collects the signs of 16 bytes.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "sse2")]
#[inline]
fn with_sse2(words: &[u32; 32], bit: usize) -> u32 {
    use std::arch::x86_64::*;

    // SAFETY: the two array types have the same size, and any bytes are a valid vector.
    let vectors: [__m128i; 8] = unsafe { std::mem::transmute(*words) };
    let to_sign = _mm_cvtsi32_si128(31 - bit as i32);
    let four_words = |index: usize| _mm_sll_epi32(vectors[index], to_sign);
    let eight_words = |index| _mm_packs_epi32(four_words(index), four_words(index + 1));
    let sixteen_words = |index| _mm_packs_epi16(eight_words(index), eight_words(index + 2));
    let low = _mm_movemask_epi8(sixteen_words(0));
    let high = _mm_movemask_epi8(sixteen_words(4));
    (high << 16 | low) as u32
}
