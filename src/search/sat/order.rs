//! Which variable to decide next: the one most involved in recent conflicts.

const ABSENT: u32 = u32::MAX;
/// How much of its activity a variable keeps at each conflict.
const DECAY: f64 = 0.98;

pub(super) struct Order {
    activity: Vec<f64>,
    reward: f64,
    /// A binary heap of variables, the most active first, and each variable's place in it.
    heap: Vec<u32>,
    places: Vec<u32>,
}

impl Order {
    pub fn new(variables: usize) -> Self {
        let heap: Vec<u32> = (0..variables as u32).collect();
        Self { activity: vec![0.0; variables], reward: 1.0, places: heap.clone(), heap }
    }

    #[inline]
    pub fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.reward;
        if self.places[variable] != ABSENT {
            self.sift_up(self.places[variable] as usize, variable as u32);
        }
    }

    /// Raising the reward stands in for lowering every activity.
    pub fn decay(&mut self) {
        self.reward /= DECAY;
        if self.reward > 1e100 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.reward);
            self.reward = 1.0;
        }
    }

    /// Takes back a variable that has just lost its value.
    #[inline]
    pub fn restore(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.sift_up(self.heap.len() - 1, variable as u32);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let first = self.heap.first().copied().unwrap_or(last) as usize;
        if !self.heap.is_empty() {
            self.sift_down(last);
        }
        self.places[first] = ABSENT;
        Some(first)
    }

    fn activity_at(&self, place: usize) -> f64 {
        self.activity[self.heap[place] as usize]
    }

    fn put(&mut self, place: usize, variable: u32) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    fn sift_up(&mut self, mut place: usize, variable: u32) {
        while place > 0 && self.activity_at((place - 1) / 2) < self.activity[variable as usize] {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, variable);
    }

    fn sift_down(&mut self, variable: u32) {
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let (left, right) = (2 * place + 1, (2 * place + 2).min(self.heap.len() - 1));
            let child = if self.activity_at(right) > self.activity_at(left) { right } else { left };
            if self.activity_at(child) <= self.activity[variable as usize] {
                break;
            }
            self.put(place, self.heap[child]);
            place = child;
        }
        self.put(place, variable);
    }
}
