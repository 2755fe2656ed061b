//! BOJ 2252: 줄 세우기.

use crate::model::*;

mistakes! {
    OMITS_LONERS "leaves out students who are in no condition" "어느 조건에도 없는 학생을 빠뜨린다",
    PLACES_EARLY "places a student once one of those ahead is placed, not all"
        "앞에 설 학생 가운데 한 명만 서도 줄에 세운다",
}

pub struct Conditions(Graph);

impl Model for Conditions {
    const KIND: Option<Kind> = Some(Kind::GRAPH);
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = &[slips::BACKWARDS];
    const CHECKER: Option<Checker> = Some(check);
    const TRACED: bool = true;

    fn input(form: &mut Form) -> Result<Self> {
        // The statement allows one student, but then there could be no condition.
        let students = form.line().vertices("N", 2..=32_000)?;
        let count = form.count("conditions", 1..=100_000)?;
        form.edges("conditions", students, count, &[Directed, Acyclic]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let behind = run.links(&self.0);
        let mut ahead = vec![0; behind.len()];
        for &(student, _) in behind.iter().flatten() {
            ahead[student] = run.or(ahead[student] + 1, PLACES_EARLY, 1);
        }
        let is_omitted = |student: usize| run.makes(OMITS_LONERS) && behind[student].is_empty();
        let is_free = |&student: &usize| ahead[student] == 0 && !is_omitted(student);
        // The first `placed` stand in the line, and the rest are the queue.
        let (mut line, mut placed) = (Vec::from_iter((1..behind.len()).filter(is_free)), 0);
        loop {
            run.tell(|step| {
                match line[..placed].last() {
                    Some(student) => {
                        say!(step, "{student} joins the line", "{student}번을 줄에 세움")
                    }
                    None => say!(step, "the start", "시작"),
                }
                step.list("line", "줄", &line[..placed]);
                step.list("queue", "큐", &line[placed..]);
                step.list("in-degrees, from student 1", "진입 차수 (1번부터)", &ahead[1..]);
            })?;
            let Some(&student) = line.get(placed) else { return Ok(spaced(line)) };
            placed += 1;
            for &(next, _) in &behind[student] {
                ahead[next] -= 1;
                line.extend((ahead[next] == 0).then_some(next));
            }
        }
    }
}

fn check(input: &str, output: &str) -> Result<()> {
    let Conditions(graph) = Conditions::input(&mut Form::reading(input, false))?;
    let (mut form, count) = (Form::checking(output), graph.vertices as i32);
    let line = form.array("the students", count, 1..=count.into(), &[Distinct])?;
    form.finish()?;
    let mut places = vec![0; graph.vertices + 1];
    line.iter().zip(0..).for_each(|(&student, place)| places[student as usize] = place);
    graph.edges.iter().try_for_each(|&Edge { from, to, .. }| {
        promise(places[from] < places[to], format_args!("{from} must stand ahead of {to}"))
    })
}
