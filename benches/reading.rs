//! Only reads a file, with two threads. No solver can take less time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::{env, thread};

fn main() -> io::Result<()> {
    let path = &env::args_os().nth(1).ok_or(io::ErrorKind::InvalidInput)?;
    let half = File::open(path)?.metadata()?.len().div_ceil(2);
    let read_half = |start| {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(start))?;
        let mut part = file.take(half);
        let mut buffer = vec![0; 128 << 10];
        while part.read(&mut buffer)? > 0 {}
        Ok(())
    };
    thread::scope(|scope| {
        let second = scope.spawn(|| read_half(half));
        // The new thread must run for a moment, to be moved to a core of its own.
        thread::yield_now();
        read_half(0).and(second.join().unwrap_or(Err(io::ErrorKind::Other.into())))
    })
}
