//! Frames and hints as terminal text.

use itertools::Itertools;

use super::page::{Ink, Page};
use crate::board::{Grid, Position, Symbols};
use crate::deduce::Hint;
use crate::narration::{Caption, Degree, Detail, Frame, HintStory, Narrator, Remark, Scene, Tone};
use crate::say;
use crate::trace::{Step, Trace};
use crate::wording::{Role, Wording};

/// Deeper branches are indented no further, and are told apart by their labels.
const DEEPEST_INDENT: usize = 12;
/// The columns that indenting must leave for a step and its number.
const ROOM_FOR_A_STEP: usize = 36;

impl Page {
    /// Tells one step in full, and draws it.
    pub fn step(&mut self, step: &Step, grid: &Grid, symbols: &Symbols) {
        self.frame(&Frame::of_step(step, grid, symbols), "", 0);
    }

    /// Tells a hint. Returns whether a higher degree would say more.
    pub fn hint(&mut self, hint: &Hint, degree: Degree) -> bool {
        let story = HintStory::new(hint, degree);
        story.remarks.iter().for_each(|remark| self.remark(remark));
        story.frames.iter().for_each(|frame| _ = self.frame(frame, "", 0));
        story.conclusion.iter().for_each(|remark| self.remark(remark));
        story.has_more
    }

    /// Tells the steps and branches of `trace`, which starts from `position`, and nothing else.
    pub(super) fn argument(&mut self, position: &Position, trace: &Trace) {
        self.frames(Narrator { position, trace, solutions: &[] }, Detail::UNFOLDED);
    }

    /// Returns whether anything was folded.
    pub(super) fn frames(&mut self, narrator: Narrator, detail: Detail) -> bool {
        let number_width = narrator.trace.summary().steps().to_string().len();
        let deepest = (self.style.width.saturating_sub(ROOM_FOR_A_STEP) / 2).min(DEEPEST_INDENT);
        let mut has_folded = false;
        narrator.tell(detail, |frame| {
            let opens_branch = matches!(frame.scene, Scene::Suppose { .. });
            let depth = frame.assumptions.len() - usize::from(opens_branch);
            has_folded |= self.frame(&frame, &"  ".repeat(depth.min(deepest)), number_width);
        });
        has_folded
    }

    /// Returns whether it is folded.
    pub(super) fn frame(&mut self, frame: &Frame, margin: &str, number_width: usize) -> bool {
        let lead = match frame.numbers() {
            None => margin.to_owned(),
            Some((first, last)) => {
                format!("{margin}{:>number_width$}. ", [first, last].iter().dedup().join("-"))
            }
        };
        let herald = frame.herald();
        if let Some(herald) = &herald {
            self.gap();
            self.paragraph(herald);
            self.drawing(frame);
        }
        let is_folded = match frame.caption() {
            Some(caption) => self.caption(&lead, &caption, &frame.scene),
            None => self.words(&lead, &frame.wording(), frame),
        };
        if frame.is_drawn && herald.is_none() {
            self.drawing(frame);
        }
        is_folded
    }

    fn drawing(&mut self, frame: &Frame) {
        self.gap();
        self.board(&frame.grid, frame.symbols, &frame.wording().picture);
        self.gap();
    }

    fn caption(&mut self, lead: &str, Caption { label, text }: &Caption, scene: &Scene) -> bool {
        let (ink, joint) = match scene {
            Scene::Singles(_) => (Ink::Faint, " "),
            Scene::Solved(_) => (Ink::Role(Role::Placed), " "),
            Scene::Contradiction(_) => (Ink::Role(Role::Eliminated), " "),
            Scene::Suppose { .. } => (Ink::Shade, ": "),
            _ => (Ink::Shade, " "),
        };
        self.hanging(lead, [&self.inked(label, ink), joint, text].concat().trim_end());
        matches!(scene, Scene::Singles(_))
    }

    fn words(&mut self, lead: &str, wording: &Wording, frame: &Frame) -> bool {
        let Wording { title, opening, argument, gist, closing, .. } = wording;
        let (margin, mut title) = (" ".repeat(lead.len()), self.inked(title, Ink::Strong));
        if let (Some(_), Some((number, _))) = (gist, frame.numbers()) {
            title += &self.inked(&format!("  {}", say!("frame-folded", number)), Ink::Faint);
        }
        self.hanging(lead, &title);
        if gist.is_some() || argument.is_empty() {
            self.hanging(&margin, &opening.iter().chain(gist).chain(closing).join(" "));
            return gist.is_some();
        }
        if !opening.is_empty() {
            self.hanging(&margin, &opening.join(" "));
        }
        for line in argument {
            let label = line.number.map_or(String::new(), |number| format!("#{number}"));
            self.hanging(&format!("{margin}{label:4}{}", "  ".repeat(line.depth)), &line.text);
        }
        self.hanging(&margin, &closing.join(" "));
        false
    }

    fn remark(&mut self, Remark { text, tone }: &Remark) {
        self.paragraph(&match tone {
            Tone::Alarm => self.inked(text, Ink::Role(Role::Eliminated)),
            Tone::Stressing(part) => text.replacen(part, &self.inked(part, Ink::Strong), 1),
            Tone::Plain | Tone::Leading => text.clone(),
        });
        if let Tone::Leading = tone {
            self.gap();
        }
    }
}
