//! `judge replay`.

use std::fs;
use std::process::Command;

use judge::json::Json;
use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{installed, store, Scratch};

const TOMATOES: &str = "3 2\n1 0 0\n0 -1 0\n";

/// The text of the element with the id `id`.
fn element<'a>(page: &'a str, id: &str) -> &'a str {
    let (_, rest) = page.split_once(&format!("id=\"{id}\"")).unwrap_or_else(|| panic!("no #{id}"));
    rest.split(['>', '<']).nth(1).unwrap()
}

fn data(page: &str) -> Json {
    let (_, rest) = page.split_once("application/json\">").unwrap();
    Json::parse(rest.split_once("</script>").unwrap().0).unwrap()
}

fn page(scratch: &Scratch, problem: &str, input: impl AsRef<[u8]>) -> String {
    scratch
        .write("in.txt", input)
        .judge(&format!("replay {problem} in.txt -o page.html"))
        .success();
    fs::read_to_string(scratch.path("page.html")).unwrap()
}

/// A case's input and expected output.
fn case(problem: &str, name: &str) -> (Vec<u8>, String) {
    let mut cases = store().cases(problem).unwrap();
    cases.extend(judge_data::generated_cases(problem));
    let data = cases.iter().find(|case| case.name() == name).unwrap().load().unwrap();
    (data.input, String::from_utf8(data.expected.unwrap()).unwrap())
}

#[test]
fn every_grid_problem_gets_a_page_with_its_answer_and_no_links() {
    let scratch = Scratch::new();
    for problem in
        judge_data::models().iter().filter(|it| it.has_replay()).map(judge_data::DynModel::name)
    {
        let (input, expected) = case(problem, "example");
        let page = page(&scratch, problem, input);
        assert_eq!(data(&page)["answer"].as_str(), Some(expected.trim_end()), "{problem}");
        assert!(data(&page)["frames"].as_array().unwrap().len() >= 3, "{problem}");
        assert!(["src=", "href=", "url(", "://"].iter().all(|link| !page.contains(link)));
    }
}

#[test]
#[ignore = "slow; scripts/check runs this"]
fn half_a_million_days_make_a_small_page_that_says_what_it_skips() {
    let scratch = Scratch::new();
    scratch.write("in.txt", case("p7576", "hard-spiral").0);
    let run = scratch.judge("replay 7576 in.txt -o page.html");
    run.success().stdout(contains("500999 steps, one in 4096 shown")).stderr("");
    assert!(fs::metadata(scratch.path("page.html")).unwrap().len() < 5_000_000);
}

#[test]
fn only_an_earlier_replay_is_replaced() {
    let scratch = Scratch::new();
    page(&scratch, "p7576", TOMATOES);
    assert_eq!(data(&page(&scratch, "p10026", "1\nR\n"))["name"].as_str(), Some("p10026"));

    scratch.write("mine.html", "<!doctype html><title>A page of my own, and a long one</title>");
    for name in ["mine.html", "in.txt"] {
        let before = fs::read(scratch.path(name)).unwrap();
        let run = scratch.judge(&format!("replay p10026 in.txt -o {name}"));
        run.code(2).stderr(contains(format!("{name} exists and is not an earlier replay")));
        assert_eq!(fs::read(scratch.path(name)).unwrap(), before);
    }
    scratch.judge("replay p10026 in.txt -o mine.html --force").success();
    assert!(fs::read_to_string(scratch.path("mine.html")).unwrap().contains("p10026"));
}

#[test]
fn what_cannot_be_replayed_is_refused_and_writes_nothing() {
    let scratch = Scratch::new();
    scratch.write("in.txt", TOMATOES).write("bad.txt", "3 2\n1 0 0\n0 7 0\n");
    for (line, message) in [
        (
            "p7576 bad.txt -o page.html",
            "bad.txt: line 3: expected one of 0, -1, 1 at row 2, column 2",
        ),
        ("p7576 none.txt -o page.html", "cannot read none.txt"),
        ("p7576 in.txt -o none/page.html", "none/page.html is in a folder that does not exist"),
        ("p6025 in.txt -o page.html", "p6025 has no replay; these do: p"),
        ("p7576 in.txt", "usage: judge replay PROBLEM INPUT -o FILE.html"),
    ] {
        scratch.judge(&format!("replay {line}")).code(2).stdout("").stderr(contains(message));
        assert!(!scratch.path("page.html").exists());
    }
}

#[test]
fn utf16_is_read_and_input_beyond_the_limits_gets_a_note() {
    let scratch = Scratch::new();
    let text = format!("\u{feff}{}", TOMATOES.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(page(&scratch, "p7576", utf16), page(&scratch, "p7576", TOMATOES));

    let run = scratch.write("in.txt", "2 1\n1 0\n").judge("replay p7576 in.txt -o page.html");
    run.success().stderr(contains("note").and(contains("the height must be from 2 to 1000")));
}

#[test]
fn a_title_stays_text() {
    let (scratch, title) = (Scratch::new(), "</script><b>/* script */");
    scratch.make_checkout().facts("p7576", &format!("title_en = '{title}'"));
    let page = page(&scratch, "p7576", TOMATOES);
    assert_eq!(data(&page)["title"].as_array().unwrap()[0].as_str(), Some(title));
    assert!(!page.contains("<b>"));
}

/// Comes before each script that plays the user, which logs what it sees.
const DRIVER: &str = r##"<pre id="log"></pre><script type="module">
const $ = (selector) => document.querySelector(selector);
const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
const click = (button) => {
  button.focus();
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
};
const log = (seen) => $("#log").append(`${$("#position").textContent}, ${seen}\n`);
"##;

/// The page for a box of tomatoes after `script` has run in it, or `None` without a browser.
fn browse(input: &str, script: &str) -> Option<String> {
    let browsers = ["chromium", "chromium-browser", "google-chrome"];
    if !installed(&browsers) {
        return None;
    }
    let scratch = Scratch::new();
    scratch.write("driven.html", page(&scratch, "p7576", input) + DRIVER + script + "</script>");
    // Chromium refuses to start as root with its sandbox on.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    let open = |browser| {
        Command::new(browser)
            .args(["--headless", "--disable-gpu", "--no-first-run", "--disable-sync"])
            .args(["--disable-background-networking", "--disable-component-update"])
            .args(["--disable-quic", "--virtual-time-budget=10000", "--dump-dom"])
            .arg("--window-size=1280,800")
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", scratch.path("profile").display()))
            .arg(scratch.path("driven.html"))
            .output()
            .ok()
    };
    Some(String::from_utf8(browsers.into_iter().find_map(open).unwrap().stdout).unwrap())
}

#[test]
#[ignore = "needs a browser; scripts/check runs this"]
fn the_page_plays_in_a_browser() {
    let script = r##"
const look = () => {
  // Beside the mark in the last of 3 × 2 cells.
  const canvas = $("canvas");
  const [red, green] = canvas.getContext("2d").getImageData(canvas.width - 12, canvas.height - 32, 1, 1).data;
  log(`${red > green ? "red" : "green"}, ${$("#caption").textContent}`);
};
look();
press("ArrowRight"); look();
press("End"); look();
press("ArrowLeft"); press("ArrowLeft"); look();
$("#slider").value = 0; $("#slider").dispatchEvent(new Event("input")); look();
click($("#forward")); press(" "); log($("#play").textContent);
click($("#play")); log($("#play").textContent);
click($("#play")); setTimeout(look, 5000);
"##;
    let Some(shown) = browse(TOMATOES, script) else { return };
    assert_eq!(
        Vec::from_iter(element(&shown, "log").lines()),
        [
            "0 / 4, green, day 0: 1 ripe",
            "1 / 4, green, day 1: 3 ripe",
            "4 / 4, red, nothing ripens after 3 days",
            "2 / 4, green, day 2: 4 ripe",
            "0 / 4, green, day 0: 1 ripe",
            "2 / 4, Pause",
            "2 / 4, Play",
            "4 / 4, red, nothing ripens after 3 days",
        ]
    );
    assert!(shown.contains("answer <strong>3</strong>") && shown.contains("</b>no tomato</li>"));
    assert!(shown.contains(r#"<button id="zoom" hidden"#));
}

#[test]
#[ignore = "needs a browser; scripts/check runs this"]
fn the_zoom_follows_a_run_that_skips_steps_to_its_last_one() {
    let script = r##"
const look = () => {
  const { scrollLeft, clientWidth, scrollWidth } = $("#viewport");
  const ends = [scrollLeft === 0 && "left", scrollLeft + clientWidth > scrollWidth - 2 && "right"];
  log(`${$("#zoom").hidden || $("#zoom").textContent}, ${ends.filter(Boolean).join(" to ")}`);
};
look();
click($("#zoom")); look();
press("End"); look(); log($("#caption").textContent);
click($("#zoom")); look();
"##;
    let Some(shown) = browse(&format!("5003 1\n1{}", " 0".repeat(5_002)), script) else { return };
    assert_eq!(
        Vec::from_iter(element(&shown, "log").lines()),
        [
            "0 / 5,003, Zoom in, left to right",
            "0 / 5,003, Zoom out, left",
            "5,003 / 5,003, Zoom out, right",
            "5,003 / 5,003, 3 steps at once, up to this one: nothing ripens after 5002 days",
            "5,003 / 5,003, Zoom in, left to right",
        ]
    );
}
