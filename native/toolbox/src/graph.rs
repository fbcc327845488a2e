//! Checks a render graph and orders its passes.

use serde::Deserialize;
use std::collections::{BTreeSet, HashMap};

#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
pub struct Target {
    pub id: String,
    pub persistent: bool,
    /// Its size and format, in any words. All mentions of one id have to agree.
    pub storage: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Pass {
    pub id: String,
    pub reads: Vec<Target>,
    /// What these held when the graph last ended, so they put no pass first.
    pub reads_previous: Vec<Target>,
    pub writes: Vec<Target>,
    pub after: Vec<String>,
}

/// That `pass` has to run first, because it writes `target` or else because it was named.
struct Need<'a> {
    pass: usize,
    target: Option<&'a str>,
}

/// The indices of the passes in the order to run them: as declared, except that a pass waits for
/// those that it needs.
pub fn order(passes: &[Pass]) -> Result<Vec<usize>, String> {
    check_declarations(passes)?;
    let needs = needs(passes)?;
    let mut waiting: BTreeSet<usize> = (0..passes.len()).collect();
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |&&pass: &&usize| needs[pass].iter().all(|it| !waiting.contains(&it.pass));
        let next = *waiting.iter().find(is_ready).ok_or_else(|| cycle(passes, &needs, &waiting))?;
        waiting.remove(&next);
        order.push(next);
    }
    Ok(order)
}

fn check_declarations(passes: &[Pass]) -> Result<(), String> {
    let mut first_mentions = HashMap::new();
    for pass in passes {
        for target in pass.writes.iter().chain(&pass.reads).chain(&pass.reads_previous) {
            let (first_pass, first) = *first_mentions.entry(&target.id).or_insert((pass, target));
            if first != target {
                return Err(format!(
                    "the passes {} and {} declare the target {} differently",
                    first_pass.id, pass.id, target.id
                ));
            }
        }
        if let Some(target) = pass.reads_previous.iter().find(|target| !target.persistent) {
            return Err(format!(
                "the pass {} reads the previous contents of {}, which is not persistent",
                pass.id, target.id
            ));
        }
    }
    Ok(())
}

fn needs(passes: &[Pass]) -> Result<Vec<Vec<Need<'_>>>, String> {
    let (mut by_id, mut writers) = (HashMap::new(), HashMap::new());
    for (index, Pass { id, writes, .. }) in passes.iter().enumerate() {
        if by_id.insert(id, index).is_some() {
            return Err(format!("two passes have the id {id}"));
        }
        for target in writes {
            if let Some(other) = writers.insert(&target.id, index).filter(|&it| it != index) {
                let (other, target) = (&passes[other].id, &target.id);
                return Err(format!("the passes {other} and {id} both write the target {target}"));
            }
        }
    }
    let mut all = Vec::new();
    for (index, Pass { id, reads, reads_previous, after, .. }) in passes.iter().enumerate() {
        let mut needs = Vec::new();
        for (place, Target { id: target, .. }) in reads.iter().chain(reads_previous).enumerate() {
            let unwritten =
                || format!("the pass {id} reads the target {target}, which none writes");
            let pass = *writers.get(target).ok_or_else(unwritten)?;
            if place < reads.len() && pass != index {
                needs.push(Need { pass, target: Some(target) });
            }
        }
        for earlier in after {
            let missing =
                || format!("the pass {id} runs after {earlier}, which is not in the graph");
            needs.push(Need { pass: *by_id.get(earlier).ok_or_else(missing)?, target: None });
        }
        all.push(needs);
    }
    Ok(all)
}

/// Each waiting pass needs another, so following the needs leads into a cycle.
fn cycle(passes: &[Pass], needs: &[Vec<Need>], waiting: &BTreeSet<usize>) -> String {
    let mut path: Vec<(usize, &Need)> = Vec::new();
    let mut pass = *waiting.first().expect("a pass is waiting");
    while path.iter().all(|step| step.0 != pass) {
        let need = needs[pass].iter().find(|it| waiting.contains(&it.pass)).expect("it waits");
        path.push((pass, need));
        pass = need.pass;
    }
    let steps = path.iter().skip_while(|step| step.0 != pass).map(|&(pass, need)| {
        let (later, earlier) = (&passes[pass].id, &passes[need.pass].id);
        match need.target {
            Some(target) => format!("{later} reads {target} from {earlier}"),
            None => format!("{later} runs after {earlier}"),
        }
    });
    format!("its passes form a cycle: {}", steps.collect::<Vec<_>>().join(", "))
}
