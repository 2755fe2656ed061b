//! Problems from the Competitive Companion browser extension.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use judge_data::Facts;

use super::draft::Draft;
use super::http::{Client, Refusal};
use crate::error::{self, check_interrupt, Context, Error};
use crate::find::address::Address;
use crate::json::Json;

/// One of the ports that the extension sends to by default.
pub const PORT: u16 = 27121;

/// How often a wait looks for Ctrl-C.
const TICK: Duration = Duration::from_millis(50);

/// The problems that one click sends.
#[derive(Clone)]
pub struct Batch {
    pub id: Json,
    pub size: usize,
}

/// A problem, or why a request was refused.
pub type Arrival = Result<(Draft, Batch), String>;

/// Answers each client on a thread of its own, so that neither a silent client nor the writing of
/// files holds up the next: the extension waits only half a second.
pub struct Listener {
    address: SocketAddr,
    arrivals: Receiver<Arrival>,
}

impl Listener {
    pub fn bind(port: u16) -> error::Result<Self> {
        let socket = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => Err(Error::Failed(format!(
                "port {port} is taken, perhaps by an editor's plug-in; close that program, or use \
                 `--port N` and add N to the extension's custom ports"
            ))),
            result => result.context(format!("cannot listen on port {port}")),
        }?;
        let address = socket.local_addr().context("cannot listen")?;
        let (sender, arrivals) = mpsc::channel();
        thread::spawn(move || loop {
            let served = socket.accept().and_then(|(stream, _)| {
                let sender = sender.clone();
                thread::Builder::new().spawn(move || serve(stream, &sender))
            });
            if served.is_err() {
                // Out of threads or sockets: earlier clients give theirs back within seconds.
                thread::sleep(TICK);
            }
        });
        Ok(Self { address, arrivals })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Waits for a request, which has had its answer by then.
    pub fn next(&self) -> error::Result<Arrival> {
        loop {
            if let Ok(arrival) = self.arrivals.recv_timeout(TICK) {
                return Ok(arrival);
            }
            check_interrupt()?;
        }
    }
}

fn serve(stream: TcpStream, arrivals: &Sender<Arrival>) {
    let mut client = Client::new(stream);
    let Some(body) = client.body() else { return };
    let problem = body.and_then(|body| parse(&body).map_err(Refusal::bad_request));
    client.answer(problem.as_ref().err());
    // Nobody receives once the batch is complete.
    let _ = arrivals.send(problem.map_err(|refusal| refusal.reason));
    client.close();
}

fn parse(body: &str) -> Result<(Draft, Batch), String> {
    let problem = Json::parse(body).map_err(|error| error.to_string())?;
    let mut draft = Draft::new(Address::parse(field(&problem, "url", "text", Json::as_str)?)?);
    draft.set_title(field(&problem, "name", "text", Json::as_str)?);

    // Where a page states no limit, the extension sends 0 or null.
    let limit = |name| {
        let limit = problem[name].as_f64().filter(|&limit| limit > 0.0)?;
        Some((limit.ceil() as u64).min(Facts::MAX_LIMIT))
    };
    let facts = &mut draft.facts;
    facts.time_limit_ms = limit("timeLimit").unwrap_or(facts.time_limit_ms);
    facts.memory_limit_mb = limit("memoryLimit").unwrap_or(facts.memory_limit_mb);

    // The samples of an interactive problem are dialogues, not cases.
    draft.interactive = problem["interactive"].as_bool() == Some(true);
    if !draft.interactive {
        for test in field(&problem, "tests", "a list", Json::as_array)? {
            let text = |name| field(test, name, "text", Json::as_str).map(str::to_owned);
            draft.samples.push((text("input")?, text("output")?));
        }
    }

    let batch = &problem["batch"];
    let size = batch["size"].as_f64().map_or(1, |size| size as usize);
    Ok((draft, Batch { id: batch["id"].clone(), size }))
}

fn field<'a, T>(
    object: &'a Json,
    name: &str,
    expected: &str,
    read: fn(&'a Json) -> Option<T>,
) -> Result<T, String> {
    let value = &object[name];
    read(value)
        .ok_or_else(|| format!("expected {expected} for `{name}`, found {:.80}", value.to_string()))
}
