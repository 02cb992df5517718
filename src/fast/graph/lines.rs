//! The lines of one half among walls, in three bits a cell and nothing for a line.
//!
//! A line is known by any [`Spot`] on it. Lines also have numbers, counted along the tracks.
//! A *band* is 32 positions of every track. For each track it keeps where lines begin, so counting
//! those bits up to a position gives the line there:
//!
//! ```text
//! cells      . . # . . . # .
//! begins     0 0 0 1 0 0 0 1      and the last line before this band is 7
//! line       7 7   8 8 8   9
//! ```
//!
//! A line of the other half lies in one band, across tracks that follow each other. So all that it
//! needs to find its neighbours lies side by side in memory.

use std::ops::Range;

use super::clear::{self, ClearCells, Spot};
use super::dense::Dense;
use super::storage::{Graph, LineId};
use super::tiles;
use crate::board::{Half, bits};
use crate::kernel::{self, prefetch};

/// Lines are taken this many at a time, one step for all and then the next. So they wait for their
/// memory together.
pub const BATCH: usize = 32;

pub struct Lines {
    pub clear: ClearCells,
    pub count: usize,
    /// For each track, the number of its first line.
    firsts: Vec<usize>,
    /// For each band, where the rank of track 0 would be. Only tracks that meet the band have one.
    bands: Vec<isize>,
    ranks: Vec<Rank>,
    /// For each rank, its holes. It is empty if there are none.
    holes: Vec<u32>,
}

/// One track in one band.
#[derive(Clone, Copy, Default)]
struct Rank {
    begins: u32,
    before: LineId,
}

impl Rank {
    /// Shifting drops the bits after the position.
    #[inline(always)]
    fn line(self, position: usize) -> LineId {
        self.before.wrapping_add((self.begins << (31 - position % 32)).count_ones())
    }

    /// The bits from the begin at or before `bit` up to the next begin. With the begins
    /// `0b0100_0101`, bit 3 gives `0b0011_1100`.
    #[inline(always)]
    fn cells(self, bit: usize) -> u32 {
        let so_far = u32::MAX >> (31 - bit);
        let (earlier, later) = (self.begins & so_far, self.begins & !so_far);
        let (from_begin, before_next) =
            (u32::MAX << (earlier | 1).ilog2(), later.wrapping_sub(1) & !later);
        from_begin & before_next
    }
}

impl Lines {
    /// `clear` has the cells that are no walls, and `holes` those of them that are not open.
    #[inline(always)]
    pub fn new(clear: &Dense, holes: Option<&Dense>, half: Half) -> Self {
        let (mut bands, mut ranks) = (Vec::new(), 0);
        for groups in tiles::filled_words(clear, half.other()) {
            for _band_of_word in 0..2 {
                bands.push(ranks as isize - 64 * groups.start as isize);
                ranks += 64 * groups.len();
            }
        }
        let mut lines = Self {
            clear: ClearCells::with_capacity(ranks / 2 + clear.lines()[half] + 65),
            count: 0,
            firsts: Vec::new(),
            bands,
            ranks: vec![Rank::default(); ranks],
            holes: vec![0; holes.map_or(0, |_| ranks)],
        };
        for (group, words) in tiles::filled_words(clear, half).into_iter().enumerate() {
            let holes = holes.map(|holes| tiles::tracks(holes, half, group, words.clone()));
            for (index, clear) in
                tiles::tracks(clear, half, group, words.clone()).iter().enumerate()
            {
                lines.push(words.start, clear, holes.as_ref().map(|holes| &holes[index][..]));
            }
        }
        lines
    }

    /// Adds a track, of which the `first` words are empty and left out.
    #[inline(always)]
    fn push(&mut self, first: usize, clear: &[u64], holes: Option<&[u64]>) {
        let track = self.firsts.len();
        self.firsts.push(self.count);
        self.clear.push(first, clear);
        for index in (0..clear.len()).filter(|&index| clear[index] != 0) {
            let begins = clear::begins(if index > 0 { clear[index - 1] } else { 0 }, clear[index]);
            for shift in [0, 32] {
                let place = self.place(track, 64 * (first + index) + shift);
                let before = (self.count as LineId).wrapping_sub(1);
                self.ranks[place] = Rank { begins: (begins >> shift) as u32, before };
                self.count += self.ranks[place].begins.count_ones() as usize;
                if let Some(holes) = holes {
                    self.holes[place] = (holes[index] >> shift) as u32;
                }
            }
        }
    }

    /// The number of the line through a spot.
    #[inline(always)]
    pub fn number(&self, spot: Spot) -> usize {
        self.ranks[self.place(spot.track(), spot.position())].line(spot.position()) as usize
    }

    /// The lines of some `tracks` at one position. At a hole it is the one after the last line.
    #[inline(always)]
    pub fn numbers(&self, tracks: Range<usize>, position: usize) -> impl Iterator<Item = LineId> {
        let start = self.place(tracks.start, position);
        let (places, no_line) = (start..start + tracks.len(), self.count as LineId);
        let holes = self.holes.get(places.clone()).unwrap_or_default();
        self.ranks[places].iter().enumerate().map(move |(index, rank)| {
            let Some(holes) = holes.get(index) else { return rank.line(position) };
            let is_hole = holes >> (position % 32) & 1 == 1;
            std::hint::select_unpredictable(is_hole, no_line, rank.line(position))
        })
    }

    pub fn track_of(&self, line: usize) -> usize {
        self.firsts.partition_point(|&first| first <= line) - 1
    }

    pub fn first_on(&self, track: usize) -> usize {
        self.firsts[track]
    }

    /// Makes room for a search: a bit for each cell that it need not look at. Holes are such.
    pub fn begin_search(&self, seen: &mut Vec<u32>) {
        seen.clone_from(&self.holes);
        seen.resize(self.ranks.len() + 32, 0);
    }

    /// Shows `visit` the lines that cross some lines of the `other` half at a cell that is not
    /// `seen`: their number and that cell. Then their cells in that band are seen. So a search
    /// finds a line once in each of its bands at most.
    #[inline(always)]
    pub fn reach(
        &self,
        other: &Self,
        spots: &[LineId],
        seen: &mut [u32],
        mut visit: impl FnMut(LineId, Spot),
    ) {
        for batch in spots.chunks(BATCH) {
            for (&spot, tracks) in batch.iter().zip(self.extents(other, batch, seen)) {
                let position = Spot(spot).track();
                let (bit, mut first) = (position % 32, tracks.start);
                while first < tracks.end {
                    let place = self.place(first, position);
                    let Some(words) = seen[place..].first_chunk() else { break };
                    // The tracks of these 32 that the line still crosses: 3 of them give `0b111`.
                    let on_line = u32::MAX >> (first + 32).saturating_sub(tracks.end);
                    for step in bits::ones((on_line & !kernel::column(words, bit)).into()) {
                        let rank = self.ranks[place + step];
                        seen[place + step] |= rank.cells(bit);
                        visit(rank.line(position), Spot::new(first + step, position));
                    }
                    first += 32;
                }
            }
        }
    }

    /// The extents of a batch of the `other` half's lines. It asks for the memory beside them.
    #[inline(always)]
    pub fn extents(&self, other: &Self, batch: &[LineId], seen: &[u32]) -> [Range<usize>; BATCH] {
        for &spot in batch {
            other.clear.prefetch(Spot(spot));
        }
        let mut extents = [const { 0..0 }; BATCH];
        for (&spot, extent) in batch.iter().zip(&mut extents) {
            *extent = other.clear.extent(Spot(spot));
            let place = self.place(extent.start, Spot(spot).track());
            prefetch(&self.ranks, place);
            prefetch(&self.ranks, place + 8);
            if !seen.is_empty() {
                prefetch(seen, place);
                prefetch(seen, place + 16);
            }
        }
        extents
    }

    #[inline(always)]
    fn place(&self, track: usize, position: usize) -> usize {
        track.wrapping_add_signed(self.bands[position / 32])
    }
}
