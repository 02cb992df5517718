//! The lines of one half among walls, in three bits a cell and nothing for a line.
//!
//! A line is known by any *spot* on it, and the bits of its track show where it ends. Lines also have
//! numbers, counted along the tracks. A *band* is 32 positions of every track. For each track it keeps
//! where lines begin, so counting those bits up to a position gives the line there:
//!
//! ```text
//! cells      . . # . . . # .
//! begins     0 0 0 1 0 0 0 1      and the last line before this band is 7
//! line       7 7   8 8 8   9
//! ```
//!
//! A line of the other half lies in one band, across tracks that follow each other. So all that it
//! needs to find its neighbours lies side by side in memory.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::dense::Dense;
use super::storage::{Graph, LineId};
use crate::board::{Half, bits};
use crate::kernel::{self, prefetch};

/// Lines are taken so many at a time, one step for all and then the next. The memory that they need
/// then comes side by side, not one piece after another.
pub const BATCH: usize = 32;

/// A cell as one half sees it, in one number: track 3 and position 7 are `0x0003_0007`.
#[derive(Clone, Copy)]
pub struct Spot(pub LineId);

impl Spot {
    pub fn new(track: usize, position: usize) -> Self {
        Self((track << 16 | position) as LineId)
    }

    pub fn track(self) -> usize {
        (self.0 >> 16) as usize
    }

    pub fn position(self) -> usize {
        (self.0 & 0xFFFF) as usize
    }

    /// The same cell, as the other half sees it.
    pub fn turned(self) -> Self {
        Self(self.0.rotate_left(16))
    }
}

pub struct Lines {
    /// The cells that are no walls, track after track, with an empty word around each.
    clear: Vec<u64>,
    tracks: Vec<Track>,
    /// For each band, where the rank of track 0 would be. Only tracks that meet the band have one.
    bands: Vec<isize>,
    ranks: Vec<Rank>,
    /// For each rank, its holes. It is empty if there are none.
    holes: Vec<u32>,
    pub count: usize,
}

struct Track {
    /// Where in `clear` the word with position 0 would be.
    origin: i32,
    words: Range<u16>,
    lines_before: LineId,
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

    /// The bits from the begin at or before `bit` up to the next begin.
    #[inline(always)]
    fn cells(self, bit: usize) -> u32 {
        let so_far = u32::MAX >> (31 - bit);
        let (earlier, later) = (self.begins & so_far, self.begins & !so_far);
        u32::MAX << (earlier | 1).ilog2() & later.wrapping_sub(1) & !later
    }
}

impl Lines {
    /// `clear` has the cells that are no walls, and `holes` those of them that are not open.
    #[inline(always)]
    pub fn new(clear: &Dense, holes: Option<&Dense>, half: Half) -> Self {
        let (mut bands, mut ranks) = (Vec::new(), 0);
        for tiles in tiles_by_word(clear, half).into_iter().flat_map(|tiles| [tiles.clone(), tiles])
        {
            bands.push(ranks as isize - 64 * tiles.start as isize);
            ranks += 64 * tiles.len();
        }
        let mut lines = Self {
            clear: Vec::with_capacity(ranks / 2 + clear.lines()[half] + 66),
            tracks: Vec::new(),
            bands,
            ranks: vec![Rank::default(); ranks],
            holes: vec![0; holes.map_or(0, |_| ranks)],
            count: 0,
        };
        lines.clear.push(0);
        for (index, words) in tiles_by_word(clear, half.other()).into_iter().enumerate() {
            let (mut clear_tiles, mut hole_tiles) = (Vec::new(), Vec::new());
            for word in words.clone() {
                clear_tiles.push(tile(clear, half, index, word));
                hole_tiles.extend(holes.map(|holes| tile(holes, half, index, word)));
            }
            for offset in 0..64 {
                let origin = lines.clear.len() as i32 - words.start as i32;
                let stored = words.start as u16..words.end as u16;
                lines.tracks.push(Track {
                    origin,
                    words: stored,
                    lines_before: lines.count as LineId,
                });
                for (at, word) in words.clone().enumerate() {
                    lines.add(
                        word,
                        clear_tiles[at][offset],
                        hole_tiles.get(at).map(|it| it[offset]),
                    );
                }
                lines.clear.push(0);
            }
        }
        lines.clear.push(0);
        lines
    }

    /// Adds a word of `cells` to the last track. That is two bands.
    #[inline(always)]
    fn add(&mut self, word: usize, cells: u64, holes: Option<u64>) {
        let begins = cells & !(cells << 1 | self.clear[self.clear.len() - 1] >> 63);
        self.clear.push(cells);
        for (position, shift) in
            [(64 * word, 0), (64 * word + 32, 32)].into_iter().filter(|_| cells != 0)
        {
            let (place, begins) =
                (self.place(self.tracks.len() - 1, position), (begins >> shift) as u32);
            self.ranks[place] = Rank { begins, before: (self.count as LineId).wrapping_sub(1) };
            self.count += begins.count_ones() as usize;
            if let Some(holes) = holes {
                self.holes[place] = (holes >> shift) as u32;
            }
        }
    }

    /// Shows each line to `visit`, in the order of their numbers: its track and its positions.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize, Range<usize>)) {
        for (number, track) in self.tracks.iter().enumerate() {
            for word in track.words.start as usize..track.words.end as usize {
                let index = word.wrapping_add_signed(track.origin as isize);
                let (before, cells) = (self.clear[index - 1], self.clear[index]);
                for bit in bits::ones(cells & !(cells << 1 | before >> 63)) {
                    let first = 64 * word + bit;
                    visit(number, first..first + self.run_from(64 * index + bit));
                }
            }
        }
    }

    /// The positions of the line through a spot.
    #[inline(always)]
    pub fn extent(&self, spot: Spot) -> Range<usize> {
        let (bit, mut before) = (self.bit(spot), 0);
        loop {
            let ones = self.window(bit - before - 64).leading_ones() as usize;
            before += ones;
            if ones < 64 {
                return spot.position() - before..spot.position() + self.run_from(bit);
            }
        }
    }

    /// How many bits of `clear` are set from this one on.
    #[inline(always)]
    fn run_from(&self, bit: usize) -> usize {
        let mut run = 0;
        loop {
            let ones = self.window(bit + run).trailing_ones() as usize;
            run += ones;
            if ones < 64 {
                return run;
            }
        }
    }

    /// The 64 bits of `clear` from this one on.
    #[inline(always)]
    fn window(&self, bit: usize) -> u64 {
        let (high, low) = (self.clear[bit / 64 + 1], self.clear[bit / 64]);
        ((u128::from(high) << 64 | u128::from(low)) >> (bit % 64)) as u64
    }

    #[inline(always)]
    fn bit(&self, spot: Spot) -> usize {
        spot.position().wrapping_add_signed(64 * self.tracks[spot.track()].origin as isize)
    }

    /// Asks for the memory that `extent` needs.
    #[inline(always)]
    pub fn prefetch(&self, spot: Spot) {
        prefetch(self.clear.as_ptr().wrapping_add(self.bit(spot) / 64));
    }

    /// The number of the line through a spot.
    #[inline(always)]
    pub fn number(&self, spot: Spot) -> LineId {
        self.ranks[self.place(spot.track(), spot.position())].line(spot.position())
    }

    /// The lines of some `tracks` at one position. At a hole it is the one after the last line.
    #[inline(always)]
    pub fn numbers(
        &self,
        tracks: Range<usize>,
        position: usize,
    ) -> impl ExactSizeIterator<Item = LineId> {
        let start = self.place(tracks.start, position);
        let (places, no_line) = (start..start + tracks.len(), self.count as LineId);
        let holes = self.holes.get(places.clone()).unwrap_or_default();
        self.ranks[places].iter().enumerate().map(move |(index, rank)| match holes.get(index) {
            Some(holes) => select_unpredictable(
                holes >> (position % 32) & 1 == 1,
                no_line,
                rank.line(position),
            ),
            None => rank.line(position),
        })
    }

    pub fn track_of(&self, line: LineId) -> usize {
        self.tracks.partition_point(|track| track.lines_before <= line) - 1
    }

    pub fn lines_before(&self, track: usize) -> usize {
        self.tracks.get(track).map_or(self.count, |track| track.lines_before as usize)
    }

    /// Makes room for a search: a bit for each cell that it need not look at. Holes are such.
    pub fn begin_search(&self, seen: &mut Vec<u32>) {
        seen.clone_from(&self.holes);
        seen.resize(self.ranks.len() + 32, 0);
    }

    /// Shows `visit` the lines that cross some lines of the `other` half at a cell that is not `seen`:
    /// their number and that cell. Then their cells in that band are seen. So a search finds a line
    /// once in each of its bands at most.
    #[inline(always)]
    pub fn reach(
        &self,
        other: &Self,
        spots: &[LineId],
        seen: &mut [u32],
        mut visit: impl FnMut(LineId, Spot),
    ) {
        for batch in spots.chunks(BATCH) {
            let extents = self.extents(other, batch, |place| {
                [0, 16].map(|step| prefetch(seen.as_ptr().wrapping_add(place + step)))
            });
            for (&spot, tracks) in batch.iter().zip(extents) {
                let position = Spot(spot).track();
                let (bit, origin) = (position % 32, self.place(0, position));
                let mut first = usize::from(tracks.0);
                while first < usize::from(tracks.1) {
                    let Some(words) = seen[origin.wrapping_add(first)..].first_chunk() else {
                        break;
                    };
                    let on_line = u32::MAX >> (first + 32).saturating_sub(tracks.1.into());
                    for track in bits::ones((!kernel::column(words, bit) & on_line).into())
                        .map(|it| first + it)
                    {
                        let rank = self.ranks[origin.wrapping_add(track)];
                        seen[origin.wrapping_add(track)] |= rank.cells(bit);
                        visit(rank.line(position), Spot::new(track, position));
                    }
                    first += 32;
                }
            }
        }
    }

    /// The extents of a batch of the `other` half's lines. It asks for the ranks beside them.
    #[inline(always)]
    pub fn extents<T>(
        &self,
        other: &Self,
        batch: &[LineId],
        also: impl Fn(usize) -> T,
    ) -> [(u16, u16); BATCH] {
        let mut extents = [(0, 0); BATCH];
        batch.iter().for_each(|&spot| other.prefetch(Spot(spot)));
        for (&spot, out) in batch.iter().zip(&mut extents) {
            let extent = other.extent(Spot(spot));
            let place = self.place(extent.start, Spot(spot).track());
            [0, 8]
                .into_iter()
                .for_each(|step| prefetch(self.ranks.as_ptr().wrapping_add(place + step)));
            also(place);
            *out = (extent.start as u16, extent.end as u16);
        }
        extents
    }

    #[inline(always)]
    fn place(&self, track: usize, position: usize) -> usize {
        track.wrapping_add_signed(self.bands[position / 32])
    }
}

/// For each 64 positions of a half, which tiles of 64 tracks have cells there.
fn tiles_by_word(clear: &Dense, half: Half) -> Vec<Range<usize>> {
    let bands = clear.lines()[half.other()].div_ceil(64);
    let mut tiles = vec![0..0; bands];
    for left in 0..clear.lines().left {
        for word in clear.row(left as LineId).extent() {
            let (band, tile) =
                if half == Half::Left { (word, left / 64) } else { (left / 64, word) };
            let known: &mut Range<usize> = &mut tiles[band];
            let start = if known.end == 0 { tile } else { known.start.min(tile) };
            *known = start..known.end.max(tile + 1);
        }
    }
    tiles
}

/// The cells of 64 tracks of a half in one band: a word for each track.
#[inline(always)]
fn tile(plane: &Dense, half: Half, index: usize, band: usize) -> [u64; 64] {
    let (lefts, word) = if half == Half::Left { (index, band) } else { (band, index) };
    let mut tile = [[0]; 64];
    for (cells, left) in tile.iter_mut().zip(64 * lefts..plane.lines().left) {
        *cells = [plane.row(left as LineId).word(word)];
    }
    if half == Half::Right {
        bits::transpose(&mut tile);
    }
    tile.map(|[cells]| cells)
}
