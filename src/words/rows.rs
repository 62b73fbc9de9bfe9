//! Searching sorted words of one size, in place.

/// Sorted words of the same number of bytes, each followed by a line end.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    text: &'a str,
    bytes: usize,
    len: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, bytes: usize) -> Self {
        Self { text, bytes, len: text.len() / (bytes + 1) }
    }

    pub fn len(self) -> usize {
        self.len
    }

    pub fn word(self, index: usize) -> &'a str {
        &self.text[index * (self.bytes + 1)..][..self.bytes]
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        (0..self.len).map(move |index| self.word(index))
    }

    /// The index of `word`, if it is here.
    pub fn position(self, word: &str) -> Option<usize> {
        let index = self.bisect(0, self.len, |other| other.iter().lt(word.as_bytes()));
        (index < self.len && self.word(index) == word).then_some(index)
    }

    /// The words that `supply` has the bytes for. It walks them as a trie: one that fails at some
    /// byte rules out all that follow with the same prefix, up to the next byte in the supply.
    /// A plain scan would read every word for each of the thousands of racks that a hunt may try.
    pub fn spelt_by(self, mut supply: Supply) -> impl Iterator<Item = &'a str> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while index < self.len {
                let word = self.word_bytes(index);
                let Some(at) = supply.runs_out(word) else {
                    index += 1;
                    return Some(self.word(index - 1));
                };
                let last_ruled_out = supply.before_next[usize::from(word[at])];
                index = self.gallop(index, |other| {
                    other[at] <= last_ruled_out
                        && other.iter().zip(&word[..at]).all(|(a, b)| a == b)
                });
            }
            None
        })
    }

    fn word_bytes(self, index: usize) -> &'a [u8] {
        &self.text.as_bytes()[index * (self.bytes + 1)..][..self.bytes]
    }

    /// The first index in `low..high` whose word is not `before` the target.
    fn bisect(self, mut low: usize, mut high: usize, before: impl Fn(&[u8]) -> bool) -> usize {
        while low < high {
            let middle = low.midpoint(high);
            if before(self.word_bytes(middle)) { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// Like `bisect` from `start`, but quicker when the target is near.
    fn gallop(self, start: usize, before: impl Fn(&[u8]) -> bool) -> usize {
        let mut leap = 1;
        while start + leap < self.len && before(self.word_bytes(start + leap)) {
            leap *= 2;
        }
        self.bisect(start + leap / 2, self.len.min(start + leap), before)
    }
}

/// The bytes of a rack of letters.
#[derive(Clone, Copy)]
pub struct Supply {
    counts: [u8; 256],
    /// For each byte, the one just below the next higher byte in the rack.
    before_next: [u8; 256],
}

impl Supply {
    pub fn of(rack: &str) -> Self {
        let mut supply = Self { counts: [0; 256], before_next: [u8::MAX; 256] };
        for byte in rack.bytes().map(usize::from) {
            supply.counts[byte] = supply.counts[byte].saturating_add(1);
        }
        for byte in (0..u8::MAX).rev() {
            let next = usize::from(byte) + 1;
            let has_next = supply.counts[next] > 0;
            supply.before_next[next - 1] = if has_next { byte } else { supply.before_next[next] };
        }
        supply
    }

    /// The first position in `word` whose byte has run out. The counts end as they began.
    fn runs_out(&mut self, word: &[u8]) -> Option<usize> {
        let at = word.iter().position(|byte| {
            let count = &mut self.counts[usize::from(*byte)];
            count.checked_sub(1).map(|left| *count = left).is_none()
        });
        for byte in &word[..at.unwrap_or(word.len())] {
            self.counts[usize::from(*byte)] += 1;
        }
        at
    }
}

/// Sorts lines of `bytes` bytes each, and drops repeats.
pub fn sorted(text: String, bytes: usize) -> String {
    let stride = bytes + 1;
    let rows = text.as_bytes().chunks_exact(stride);
    if rows.clone().is_sorted_by(|a, b| a < b) {
        return text;
    }
    // Most comparisons are settled by the first eight bytes, held as one number. That halves the
    // time of the sort, which is most of the margin that an unsorted dictionary has over its target.
    let head = |row: &[u8]| row.iter().take(8).fold(0, |key, byte| key << 8 | u64::from(*byte));
    let mut lines: Vec<(u64, &str)> = (rows.enumerate())
        .map(|(index, row)| (head(row), &text[index * stride..][..stride]))
        .collect();
    lines.sort_unstable();
    lines.dedup();
    let mut sorted = String::with_capacity(lines.len() * stride);
    sorted.extend(lines.iter().map(|(_, line)| *line));
    sorted
}
