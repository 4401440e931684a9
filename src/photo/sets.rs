//! Numbered things, gathered into sets a pair at a time.

pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The lowest number in this one's set.
    pub fn first(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Says whether they were apart.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.first(one), self.first(other));
        self.0[one.max(other)] = one.min(other);
        one != other
    }

    /// The things of each set, in their order.
    pub fn gather<T>(mut self, things: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        let mut sets = Vec::from_iter(self.0.iter().map(|_| Vec::new()));
        for (number, thing) in things.into_iter().enumerate() {
            sets[self.first(number)].push(thing);
        }
        sets.retain(|set| !set.is_empty());
        sets
    }

    /// The sets that chains of alike things make.
    pub fn of_alike<T>(things: Vec<T>, are_alike: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
        let mut sets = Self::new(things.len());
        for (later, thing) in things.iter().enumerate() {
            for earlier in (0..later).filter(|&earlier| are_alike(&things[earlier], thing)) {
                sets.join(earlier, later);
            }
        }
        sets.gather(things)
    }
}
