//! Finds out what this processor can do, and lets other code use it.

/// Whether the processor has AVX2, and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
pub fn has_avx2() -> bool {
    !cfg!(portable_kernel)
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// Runs `job`, compiled for AVX2 where the processor has it.
///
/// Only code that is inlined into `job` is compiled that way. This is the reason for the many
/// `#[inline(always)]` in `fast/`.
#[inline(always)]
pub fn vectorised<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        // SAFETY: the processor has the features, as checked on the line above.
        return unsafe { with_avx2(job) };
    }
    job()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<T>(job: impl FnOnce() -> T) -> T {
    job()
}

/// Asks for `values[index]` to be brought into the cache, and does not wait for it.
/// The index may be past the end.
#[inline(always)]
pub fn prefetch<T>(values: &[T], index: usize) {
    let address = values.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch of any address does no harm.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
