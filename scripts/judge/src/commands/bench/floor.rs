//! The floor: a program that only reads its input, and writes as many ready bytes as its argument
//! says. `bench` compiles this file the way that it compiles a submission.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut buffer = [b'\n'; 1 << 15];
    while io::stdin().read(&mut buffer)? > 0 {}

    let mut left: usize = std::env::args().nth(1).and_then(|bytes| bytes.parse().ok()).unwrap_or(0);
    if left > 0 {
        // Standard output passes a block that ends a line straight to the system.
        let block = vec![b'\n'; 1 << 16];
        while left > 0 {
            let length = left.min(block.len());
            io::stdout().write_all(&block[..length])?;
            left -= length;
        }
    }
    Ok(())
}
