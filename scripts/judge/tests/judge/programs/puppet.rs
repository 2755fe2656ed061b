//! Does what the first word of its input says. Anything else it copies to its output.

use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

fn main() {
    if env::args().len() > 1 {
        return thread::sleep(Duration::from_secs(60));
    }
    let mut first = String::new();
    io::stdin().read_line(&mut first).unwrap();
    let (order, rest) = first.trim_end().split_once(' ').unwrap_or((first.trim_end(), ""));
    match order {
        "ok" => {}
        "loop" => loop {
            black_box(());
        },
        "work" => (0..200_000_000).for_each(|step| _ = black_box(step)),
        "litter" => {
            assert_eq!(fs::read_dir(".").unwrap().count(), 0);
            fs::create_dir_all("left/behind").unwrap();
        }
        "once" => assert!(fs::create_dir(rest).is_err()),
        "sleep" => thread::sleep(Duration::from_secs(60)),
        "flood" => loop {
            println!("{:1000}", 1);
        },
        "chatter" => (0..5000).for_each(|line| eprintln!("debug {line} {}", "x".repeat(1000))),
        "hog" => loop {
            black_box(vec![1_u8; 1 << 20]).leak();
        },
        "use" => drop(black_box(vec![1_u8; rest.parse::<usize>().unwrap() << 20])),
        "absurd" => drop(black_box(vec![1_u8; 1 << 60])),
        "recurse" => drop(descend(rest.parse().unwrap())),
        "panic" => panic!("no tomato"),
        "abort" => process::abort(),
        "fault" => unsafe { (black_box(8_usize) as *mut u8).write_volatile(1) },
        "exit" => process::exit(3),
        "binary" => io::stdout().write_all(b"\xFF\x1b[2J").unwrap(),
        "crlf" => return print!("ok  \r\n \r\n\r\n"),
        "orphan" => leave_a_child(rest),
        "stay" => {
            leave_a_child(rest);
            thread::sleep(Duration::from_secs(60));
        }
        _ => {
            io::stdin().read_to_string(&mut first).unwrap();
            return print!("{first}");
        }
    }
    println!("ok");
}

/// Takes a little over a kilobyte of stack a level.
fn descend(levels: u64) -> u8 {
    let frame = black_box([1_u8; 1024]);
    if levels == 0 {
        0
    } else {
        descend(levels - 1) ^ black_box(&frame)[0]
    }
}

/// Starts a child that holds our output open, and writes both process ids to `file`.
fn leave_a_child(file: &str) {
    let mut command = Command::new(env::current_exe().unwrap());
    // Only on Linux can the judge follow a child that leaves the process group.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let child = command.arg("child").spawn().unwrap();
    fs::write(file, format!("{} {}\n", process::id(), child.id())).unwrap();
}
