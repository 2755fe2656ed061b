//! The page's own words, in the user's language.

use crate::json::Json;
use crate::report::translated;

/// A key, its English and its Korean. The script fills in each `{}`.
const WORDS: &[(&str, &str, &str)] = &[
    ("language", "en", "ko"),
    ("replay", "replay", "리플레이"),
    ("right", "Right", "올바른 풀이"),
    ("wrong", "Mistaken", "실수한 풀이"),
    ("answer", "answer", "답"),
    ("output", "Output", "출력"),
    ("state", "State", "상태"),
    ("rules", "Rules", "규칙"),
    ("legend", "Legend", "범례"),
    ("step", "Step", "단계"),
    ("back", "Previous step (←)", "이전 단계 (←)"),
    ("forward", "Next step (→)", "다음 단계 (→)"),
    ("play", "Play", "재생"),
    ("pause", "Pause", "정지"),
    ("speed", "Speed", "속도"),
    ("zoomIn", "Zoom in", "확대"),
    ("zoomOut", "Zoom out", "축소"),
    ("parting", "Go there", "그 단계로"),
    ("changed", "just changed", "방금 바뀐 칸"),
    ("differs", "differs between the runs", "두 풀이가 다른 칸"),
    ("same", "No difference at this step", "이 단계에서는 차이가 없습니다"),
    ("differences", "Differs: {}", "다른 곳: {}"),
    ("marked", "marked cells", "표시한 칸"),
    ("caption", "what the step does", "이 단계에서 한 일"),
    ("length", "only one run gets this far", "한쪽 풀이는 이미 끝남"),
    ("together", "{} steps at once, up to this one: ", "{}단계를 한꺼번에 진행: "),
    ("ended", "It ended at step {}.", "{}단계에서 끝났습니다."),
    (
        "noState",
        "Too long for this page. Run: {}",
        "페이지에 담기에는 너무 깁니다. 명령으로 보기: {}",
    ),
];

/// The `words` of player.js.
pub fn all() -> Json {
    Json::object(
        WORDS.iter().map(|&(key, english, korean)| (key, translated(english, korean).into())),
    )
}
