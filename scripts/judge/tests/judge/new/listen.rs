//! `judge new --listen`, on loopback ports that the system picks.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Stdio};

use judge::json::Json;

use super::{checkout, snapshot, BOJ_1000, INDEX};
use crate::support::Scratch;

const JSON: &str = "Content-Type: application/json";

struct Listening {
    judge: Child,
    stderr: BufReader<ChildStderr>,
    address: String,
}

impl Listening {
    fn start(checkout: &Scratch, options: &str) -> Self {
        let mut command = checkout.command(&format!("new --listen --port 0 {options}"));
        let mut judge = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stderr = BufReader::new(judge.stderr.take().unwrap());
        let mut line = String::new();
        stderr.read_line(&mut line).unwrap();
        let address = line.split([' ', ';']).find(|word| word.starts_with("127.0.0.1:"));
        Self { judge, stderr, address: address.expect(&line).to_owned() }
    }

    /// The status code of the answer to `request`.
    fn send(&self, request: &str) -> u16 {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        String::from_utf8_lossy(&status[9..]).parse().unwrap()
    }

    fn post(&self, headers: &str, body: &str) -> u16 {
        let length = body.len();
        self.send(&format!(
            "POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}"
        ))
    }

    /// The exit status and the rest of standard error.
    fn finish(mut self) -> (i32, String) {
        let mut notes = String::new();
        self.stderr.read_to_string(&mut notes).unwrap();
        (self.judge.wait().unwrap().code().unwrap(), notes)
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.judge.kill().ok();
    }
}

fn problem(url: &str, title: &str, batch_size: usize) -> String {
    let (url, title) = (Json::from(url), Json::from(title));
    format!(
        r#"{{"name": {title}, "group": "g", "url": {url}, "timeLimit": 1500, "memoryLimit": 62.5,
            "interactive": false, "languages": {{"java": {{"mainClass": "Main"}}}},
            "tests": [{{"input": "1 2\n", "output": "3\n"}}, {{"input": "", "output": "가\n"}}],
            "batch": {{"id": "b", "size": {batch_size}}}}}"#
    )
}

#[test]
fn a_batch_arrives_with_samples_and_limits_past_a_silent_client() {
    let checkout = checkout();
    let listening = Listening::start(&checkout, "");
    let silent = TcpStream::connect(&listening.address).unwrap();
    let headers = "content-type: application/json; charset=utf-8\r\nOrigin: moz-extension://id";
    assert_eq!(listening.post(headers, &problem(BOJ_1000, "두 수의 합", 2)), 200);
    // Had it been served in turn, the silent client would have been dropped by now.
    silent.set_nonblocking(true).unwrap();
    assert!(silent.peek(&mut [0]).is_err());
    assert_eq!(listening.post(JSON, &problem("https://boj.kr/1001", "A-B", 2)), 200);
    assert_eq!(listening.finish(), (0, String::new()));

    let facts = checkout.written_facts("p1000");
    assert_eq!((facts.time_limit_ms, facts.memory_limit_mb), (1500, 63));
    assert_eq!(facts.title_ko, "두 수의 합");
    assert_eq!(checkout.written_facts("p1001").title_en, "A-B");
    let samples = ["1.in", "1.out", "2.in", "2.out"];
    let samples = samples.map(|file| checkout.contents(&format!("judge-data/p1000/{file}")));
    assert_eq!(samples, ["1 2\n", "3\n", "", "가\n"]);
    assert!(checkout.contents(INDEX).contains("| 두 수의 합 |  |  |  | 1.5 s, 63 MB |"));
}

#[test]
fn unwelcome_requests_are_refused_and_listening_goes_on() {
    let checkout = checkout();
    let before = snapshot(&checkout.path(""));
    let listening = Listening::start(&checkout, "");
    let good = problem(BOJ_1000, "A+B", 1);
    for origin in ["https://example.com", "http://localhost", "null"] {
        assert_eq!(listening.post(&format!("{JSON}\r\nOrigin: {origin}"), &good), 403);
    }
    assert_eq!(listening.post("Content-Type: text/plain", &good), 415);
    assert_eq!(listening.post("Accept: */*", &good), 415);
    assert_eq!(listening.send("GET / HTTP/1.1\r\n\r\n"), 404);
    let head = format!("POST / HTTP/1.1\r\n{JSON}\r\n");
    assert_eq!(listening.send(&format!("{head}\r\n")), 411);
    assert_eq!(listening.send(&format!("{head}Content-Length: 8388609\r\n\r\n")), 413);
    assert_eq!(listening.send(&format!("{head}Content-Length: 9999\r\n\r\n{good}")), 400);
    assert_eq!(listening.post(&format!("{JSON}\r\nLong: {}", "a".repeat(20_000)), &good), 400);
    let deep = good.replace(r#""g""#, &("[".repeat(40) + &"]".repeat(40)));
    for body in ["", "[]", &good[1..], &deep, &good.replace(r#""3\n""#, "3")] {
        assert_eq!(listening.post(JSON, body), 400, "{body}");
    }
    assert!(snapshot(&checkout.path("")) == before);

    assert_eq!(listening.post(JSON, &good), 200);
    let (status, notes) = listening.finish();
    assert_eq!(status, 0);
    assert!(notes.contains("expected text for `output`, found 3"), "{notes}");
}

#[test]
fn a_title_and_an_address_stay_text() {
    let checkout = checkout();
    let title = "../up \"x\" \\ [a] <b> | */\nfn main() {}\r\u{202E}\u{1B} https://a.b";
    let listening = Listening::start(&checkout, "");
    assert_eq!(listening.post(JSON, &problem(&format!("{BOJ_1000}?a>)\n| b"), title, 1)), 200);
    assert_eq!(listening.finish().0, 0);

    let kept = r#"../up "x" \ [a] <b> | */ fn main() {} https://a.b"#;
    assert_eq!(checkout.written_facts("p1000").title_en, kept);
    let escaped = r#"../up "x" \\ \[a\] \<b\> \| \*/ fn main() {} https:\/\/a.b"#;
    let link = format!("{BOJ_1000}?a%3E%29%0A%7C%20b");
    let main = checkout.contents("crates/boj/p1000/src/main.rs");
    assert!(main.starts_with(&format!("//! BOJ 1000: {escaped}\n//! <{link}>\n\n")), "{main}");
    assert!(checkout.contents(INDEX).contains(&format!("| {escaped} |")));
    checkout.cargo("doc --offline --no-deps -p p1000").success();
}

#[test]
fn one_problem_that_cannot_be_added_does_not_stop_its_batch() {
    let checkout = checkout();
    let listening = Listening::start(&checkout, "");
    assert_eq!(listening.post(JSON, &problem("https://example.com/a", "A", 2)), 200);
    let interactive = problem(BOJ_1000, "B", 2).replace("false", "true").replace("1500", "null");
    assert_eq!(listening.post(JSON, &interactive), 200);
    let (status, notes) = listening.finish();
    assert_eq!(status, 2);
    for note in ["`--name NAME`", "p1000 is interactive", "1 of 2 problems could not be added"] {
        assert!(notes.contains(note), "{notes}");
    }
    assert_eq!(checkout.written_facts("p1000").time_limit_ms, 2000);
    assert!(!checkout.path("judge-data/p1000/1.in").exists());
}

#[test]
fn a_given_name_is_numbered_in_a_batch() {
    let checkout = checkout();
    for size in [1, 2] {
        let listening = Listening::start(&checkout, "--name cup");
        for _ in 0..size {
            assert_eq!(listening.post(JSON, &problem("https://example.com/a", "A", size)), 200);
        }
        assert_eq!(listening.finish().0, 0);
    }
    for name in ["cup", "cup-1", "cup-2"] {
        assert!(checkout.path(&format!("crates/other/{name}/src/main.rs")).is_file());
    }
}

#[test]
fn a_taken_port_is_reported() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port().to_string();
    let message = format!("port {port} is taken");
    checkout().refuses_new(&["--listen", "--port", &port], &message);
}
