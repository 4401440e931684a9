//! One moment of a solve: a grid, and what there is to say of it.

use itertools::Itertools;

use crate::board::{Candidate, Contradiction, Grid, Rule, Symbols};
use crate::say;
use crate::text::and;
use crate::trace::{KeyStep, Step};
use crate::wording::{Role, Voice, Wording};

/// As many placements as fit two lines.
const MOST_LISTED_SINGLES: usize = 15;
/// Of a longer run, as many as leave room to count the rest.
const LISTED_OF_MORE: usize = MOST_LISTED_SINGLES - 2;

pub(crate) struct Frame<'a> {
    pub scene: Scene<'a>,
    /// The grid just before the scene.
    pub grid: Grid,
    pub symbols: &'a Symbols,
    /// What is being supposed, with any that this frame brings in.
    pub assumptions: Vec<Candidate>,
    /// Whether a screen that cannot draw every frame should draw this one.
    pub is_drawn: bool,
    /// Whether a long argument gives way to its gist.
    pub folds: bool,
    /// Set if this is the step that cracks the puzzle.
    pub key: Option<KeyStep>,
    /// Whether the step is the player's own idea, tried out.
    pub is_trial: bool,
}

pub(crate) enum Scene<'a> {
    /// A step, with its number unless it stands alone.
    Step(Option<usize>, &'a Step),
    /// A run of singles folded into one frame, with the frame of each.
    Singles(Vec<Frame<'a>>),
    Suppose {
        assumed: Candidate,
        is_explored: bool,
        /// The rule whose candidates are tried in turn.
        rule: Rule,
    },
    /// The grid is full. If there are several solutions, this is its number.
    Solved(Option<usize>),
    Contradiction(Contradiction),
    /// No step applies, so the candidates of this rule are tried in turn.
    Stuck(Rule),
}

/// A frame in one line of running text.
pub(crate) struct Caption {
    pub label: String,
    pub text: String,
}

impl<'a> Frame<'a> {
    /// One step on its own, told in full and drawn.
    pub fn of_step(step: &'a Step, grid: &Grid, symbols: &'a Symbols) -> Self {
        let (scene, grid) = (Scene::Step(None, step), grid.clone());
        Self {
            scene,
            grid,
            symbols,
            assumptions: Vec::new(),
            is_drawn: true,
            folds: false,
            key: None,
            is_trial: false,
        }
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { grid: &self.grid, symbols: self.symbols }
    }

    /// The numbers of its first and last steps.
    pub fn numbers(&self) -> Option<(usize, usize)> {
        match &self.scene {
            Scene::Step(number, _) => number.map(|number| (number, number)),
            Scene::Singles(run) => Some((run.first()?.numbers()?.0, run.last()?.numbers()?.1)),
            _ => None,
        }
    }

    fn placements(&self) -> Vec<Candidate> {
        match &self.scene {
            Scene::Step(_, step) => step.placements.clone(),
            Scene::Singles(run) => run.iter().flat_map(Self::placements).collect(),
            _ => Vec::new(),
        }
    }

    /// "Supposing r3c7=4", if anything is.
    pub fn premise(&self) -> Option<String> {
        self.voice().premise(&self.assumptions)
    }

    /// What leads in to the key step, and to its drawing.
    pub fn herald(&self) -> Option<String> {
        self.key.map(|KeyStep { number, opens }| say!("frame-key-herald", number, opens))
    }

    /// Its title, words and marks. There is a gist only if that is to stand for the argument.
    pub fn wording(&self) -> Wording {
        let (voice, mut out) = (self.voice(), Wording::default());
        let last_assumption = self.assumptions.last().map(|&last| voice.assignment(last));
        match self.scene {
            Scene::Step(_, step) => {
                out = Wording::of(step, &self.grid, self.symbols);
                if self.is_trial {
                    out.make_trial();
                }
                out.gist = out.gist.filter(|_| self.folds);
                if self.key.is_some() {
                    out.title = say!("frame-key-title", title = out.title);
                }
            }
            Scene::Singles(_) => {
                let ((first, last), placed) =
                    (self.numbers().unwrap_or_default(), self.placements());
                out.title = say!("frame-singles-title", first, last);
                out.say(say!("frame-singles-text", placements = and(voice.assignments(&placed))));
                out.picture.mark(placed, Role::Placed);
            }
            Scene::Suppose { assumed, rule, .. } => {
                let (assumption, options) = (voice.assignment(assumed), self.grid.options(rule));
                let number = 1 + options.clone().take_while(|&it| it != assumed).count();
                out.title = say!("frame-suppose-title", assumption);
                out.say(say!(
                    "frame-suppose-text",
                    claim = voice.options(rule),
                    number,
                    count = options.count(),
                    assumption
                ));
                out.picture.mark_as(self.grid.options(rule), Role::Pattern, "mark-tried-in-turn");
                out.picture.mark_as([assumed], Role::Placed, "mark-supposed");
            }
            Scene::Solved(number) => {
                out.title = match number {
                    Some(number) => say!("frame-solution-title", number),
                    None => say!("frame-solved-title"),
                };
                out.say(say!("frame-solved-text"));
                if let Some(assumption) = last_assumption {
                    out.say(say!("frame-solved-on-trial", assumption));
                }
            }
            Scene::Contradiction(cause) => {
                out.title = say!("frame-contradiction-title");
                out.say(say!("frame-contradiction-text", claim = voice.contradiction(cause)));
                if let Some(assumption) = last_assumption {
                    out.say(say!("frame-contradiction-on-trial", assumption));
                }
                out.picture.houses = match cause {
                    Contradiction::Clash(clash) => vec![clash.house],
                    Contradiction::Broken(index) => {
                        out.picture.clues.extend(self.grid.geometry().clues().get(index).cloned());
                        Vec::new()
                    }
                    Contradiction::Empty(Rule::Place(house, _)) => vec![house],
                    Contradiction::Empty(Rule::Cell(cell)) => {
                        self.grid.geometry().houses_of(cell).to_vec()
                    }
                };
            }
            Scene::Stuck(rule) => {
                out.title = say!("frame-stuck-title");
                out.say(say!("frame-stuck-text", claim = voice.options(rule)));
                out.picture.mark_as(self.grid.options(rule), Role::Pattern, "mark-tried-in-turn");
            }
        }
        out
    }

    /// The frame in a line. A step needs more than that.
    pub fn caption(&self) -> Option<Caption> {
        let voice = self.voice();
        let (label, text) = match self.scene {
            Scene::Step(..) => return None,
            Scene::Singles(_) => {
                let placed = self.placements();
                let count = placed.len();
                let listed = if count > MOST_LISTED_SINGLES { LISTED_OF_MORE } else { count };
                let placements = voice.assignments(&placed[..listed]).join(", ");
                let text = say!("frame-singles-caption", placements, more = count - listed);
                (say!("frame-singles-label", count), text)
            }
            Scene::Suppose { assumed, is_explored, .. } => {
                let (assumption, depth) = (voice.assignment(assumed), self.assumptions.len());
                let text = (!is_explored).then(|| say!("frame-unexplored-caption"));
                (say!("frame-suppose-label", assumption, depth), text.unwrap_or_default())
            }
            Scene::Solved(Some(number)) => {
                (say!("frame-solved-label"), say!("frame-solution-caption", number))
            }
            Scene::Solved(None) => (say!("frame-solved-label"), say!("frame-solved-caption")),
            Scene::Contradiction(cause) => {
                let claim = voice.contradiction(cause);
                let text = match self.assumptions.last().map(|&last| voice.assignment(last)) {
                    Some(assumption) => say!("frame-contradiction-caption", claim, assumption),
                    None => claim + ".",
                };
                (say!("frame-contradiction-label"), text)
            }
            Scene::Stuck(rule) => (
                say!("frame-stuck-label"),
                say!("frame-stuck-caption", claim = voice.options(rule)),
            ),
        };
        Some(Caption { label, text })
    }
}
