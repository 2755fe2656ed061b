//! Just enough HTTP to take one `POST /` of JSON from a browser extension.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MAX_HEAD_BYTES: u64 = 16 << 10;
const MAX_BODY_BYTES: u64 = 8 << 20;
/// How long a client may take over its whole request.
const PATIENCE: Duration = Duration::from_secs(5);

/// Any web page can post to localhost, but its browser then names it in `Origin`.
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// Why a request is turned away.
pub struct Refusal {
    status: &'static str,
    pub reason: String,
}

impl Refusal {
    pub fn bad_request(reason: String) -> Self {
        Self { status: "400 Bad Request", reason }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::bad_request(match error.kind() {
            io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut => {
                format!("expected a whole request within {} s", PATIENCE.as_secs())
            }
            _ => format!("cannot read the request: {error}"),
        })
    }
}

/// A connection on which reading fails once its time is up.
pub struct Client {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Client {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

impl Client {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, deadline: Instant::now() + PATIENCE }
    }

    /// The request's body, or `None` if the client never says anything.
    pub fn body(&mut self) -> Option<Result<String, Refusal>> {
        let mut reader = BufReader::new(self);
        let speaks = reader.fill_buf().is_ok_and(|start| !start.is_empty());
        speaks.then(|| {
            let length = body_length(&read_head(&mut reader)?)?;
            let mut body = String::new();
            let found = reader.take(length).read_to_string(&mut body)?;
            if (found as u64) < length {
                return Err(Refusal::bad_request(format!(
                    "expected {length} bytes, found {found}"
                )));
            }
            Ok(body)
        })
    }

    /// A client that has gone by now loses nothing but the answer.
    pub fn answer(&mut self, refusal: Option<&Refusal>) {
        let (status, text) = refusal.map_or(("200 OK", ""), |no| (no.status, &no.reason));
        let response = format!(
            "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n\
             Content-Length: {}\r\nConnection: close\r\n\r\n{text}",
            text.len()
        );
        let _ = self.stream.write_all(response.as_bytes());
        let _ = self.stream.shutdown(Shutdown::Write);
    }

    /// Closing with bytes unread would reset the connection, and could lose the answer.
    pub fn close(mut self) {
        let _ = io::copy(&mut self, &mut io::sink());
    }
}

/// The request line and the headers.
fn read_head(reader: &mut impl BufRead) -> Result<Vec<String>, Refusal> {
    let mut head = Vec::new();
    for line in reader.take(MAX_HEAD_BYTES).split(b'\n') {
        match String::from_utf8_lossy(&line?).trim() {
            "" => return Ok(head),
            line => head.push(line.to_owned()),
        }
    }
    let reason = format!("expected the headers to end within {} KB", MAX_HEAD_BYTES >> 10);
    Err(Refusal::bad_request(reason))
}

/// The length of the body, if `head` announces one that is welcome.
fn body_length(head: &[String]) -> Result<u64, Refusal> {
    let header = |wanted: &str| {
        let mut headers = head.iter().filter_map(|line| line.split_once(':'));
        headers.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.trim())
    };
    let refuse = |status, expected: &str, found: Option<&str>| {
        let found = found.map_or("none".to_owned(), |found| format!("`{found:.80}`"));
        Err(Refusal { status, reason: format!("expected {expected}, found {found}") })
    };

    let origin = header("Origin");
    if origin.is_some_and(|origin| !EXTENSION_ORIGINS.iter().any(|own| origin.starts_with(own))) {
        return refuse("403 Forbidden", "the Origin of a browser extension", origin);
    }
    let request = head.first().map(String::as_str);
    if !request.is_some_and(|line| line.starts_with("POST / HTTP/1.")) {
        return refuse("404 Not Found", "`POST /`", request);
    }
    let kind = header("Content-Type").and_then(|value| value.split(';').next());
    if !kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case("application/json")) {
        return refuse("415 Unsupported Media Type", "the Content-Type application/json", kind);
    }
    let length = header("Content-Length");
    match length.map(str::parse) {
        Some(Ok(length @ ..=MAX_BODY_BYTES)) => Ok(length),
        Some(Ok(_)) => {
            refuse("413 Content Too Large", &format!("at most {MAX_BODY_BYTES} bytes"), length)
        }
        _ => refuse("411 Length Required", "a Content-Length", length),
    }
}
