//! A run's steps as pictures.

use super::{DynModel, Study};
use crate::error::{promise, Result};
use crate::frames::{Frame, Recorder, Replay, Tile};
use crate::model::{Mistake, Run};

impl DynModel {
    /// The model's steps on `input`, as pictures.
    pub fn replay(&self, input: &str) -> Result<Replay> {
        let (replay, tiles) = self.study(input)?.replay(None)?;
        let Replay { cols, boxes, ruler, legend, start, frames, stride, answer } = replay;
        let start = start.into_iter().map(|place| tiles[place as usize]).collect();
        let frames = frames.into_iter().map(|Frame { step, caption, changes }| {
            let changes = changes.into_iter().map(|(cell, place)| (cell, tiles[place as usize]));
            Frame { step, caption, changes: changes.collect() }
        });
        Ok(Replay { cols, boxes, ruler, legend, start, frames: frames.collect(), stride, answer })
    }
}

impl Study {
    /// The steps of the right run, or of one with a `mistake`. Each cell is an index into the list
    /// of tiles, which takes a sixth of the memory.
    pub fn replay(&self, mistake: Option<&Mistake>) -> Result<(Replay<u32>, Vec<Tile>)> {
        let mistaken = Run::after(&self.right, mistake);
        let answer = self.solve(&mistaken);
        let (count, size) = (mistaken.stage.count.get(), mistaken.stage.size.get());
        promise(count > 0, "the run has no step to show")?;

        let mut stride = 1;
        let Recorder { stride, tiles, start, frames, .. } = loop {
            match self.watch(mistake, Recorder::new(count, size, stride)) {
                full if full.is_full() => stride = full.stride * 2,
                recorder => break recorder,
            }
        };
        promise(frames.len() > usize::from(count > 1), "the run cannot be drawn")?;
        let answer = answer.unwrap_or_else(|error| format!("none: {error}"));
        let DynModel { legend, tiles: key, boxes, ruler, .. } = self.problem;
        let key = key.iter().map(|&(tile, english, _)| (tile, english));
        let (cols, legend) = (size.1 as usize, legend.iter().copied().chain(key).collect());
        Ok((Replay { cols, boxes, ruler, legend, start, frames, stride, answer }, tiles))
    }
}
