//! The yardstick for start-up time.

fn main() {}
