//! The evaluation in floats, fitted to labelled positions by stochastic gradient descent.

use std::array::from_fn;

use rand::{Rng, RngExt};
use reversi_engine::training::{
    ANCHORS, Addend, GAIN_PER_DISC, MOST_STEPS, Model, Parameters, Regions, Row, SHARES,
    STEPS_PER_DISC, Terms, anchor_share, with_vectors,
};

use super::floats::Floats;
use super::games::Sample;

// The rates, the prior and the kinship were set by the held-out error on deeper games than those
// fitted. The rest are first guesses.
/// The step size at the start of a fit. It falls evenly to nothing.
const RATE: f32 = 0.08;
/// A row's step shrinks with the root of how often it occurs, plus this.
const PRIOR_COUNT: f32 = 1000.0;
/// A factor bears on the value far less than a weight does, and takes so much longer steps.
const FACTOR_BOOST: f32 = 30.0;
/// How much of what one anchor learns its neighbours learn too. Rare patterns profit most.
const KINSHIP: f32 = 0.7;
/// A larger miss, in discs, teaches no more than this one.
const WORST_MISS: f32 = 12.0;
/// The gains learn once for so many samples, in steps of about this size in the file's units.
const BATCH: usize = 2048;
const GAIN_RATE: f32 = 0.128;
/// Factors of zero would never move, so a first fit starts the commoner rows' up to this far from it.
const FIRST_FACTOR: f32 = 0.1;
const FIRST_FACTOR_COUNT: f32 = 3000.0;
const FIRST_GAIN: f32 = 32.0;
/// In a compact file, weights and factors are coarser if they occur in fewer than one sample in so many.
/// That brings a file to 1.1 MB with brotli, and adds 0.3% to its error.
const FINE_ODDS: [f32; 2] = [2800.0, 700.0];
const COARSEST: f32 = 32.0;
/// Less than a half, since a small number is cheaper to store and more often noise.
const ROUNDING_UP: f32 = 0.4;

/// One step of a stored row, in discs.
const STEP: f32 = 1.0 / STEPS_PER_DISC as f32;
/// What a gain of one makes of a sum of one disc.
const GAIN: f32 = 1.0 / (GAIN_PER_DISC as f32 * STEP * STEP);
const MOST_SUM: f32 = MOST_STEPS as f32 * STEP;

pub struct Fit<'a> {
    model: &'a Model,
    rows: Vec<Floats>,
    /// By row: the share of samples that it occurs in, and its step size.
    frequencies: Vec<f32>,
    rates: Vec<f32>,
    /// By empty squares.
    stages: Vec<Stage>,
}

struct Stage {
    /// How much each lane's total counts.
    shares: Floats,
    /// How much each lane learns by that, with its kin.
    lessons: Floats,
    gains: Floats,
    /// Which way the gains should go, summed over this batch, and its recent mean square.
    slope: Floats,
    power: Floats,
}

/// What the fit makes of a position.
struct Estimate {
    value: f32,
    corners: [Floats; 4],
}

impl<'a> Fit<'a> {
    /// Starts from `earlier`, with step sizes for `count` samples that are like `typical`.
    pub fn new(
        model: &'a Model,
        earlier: &Parameters,
        typical: &[Sample],
        count: f32,
        random: &mut impl Rng,
    ) -> Self {
        // Counted from one, so that a few samples do not make every other row seem rare.
        let mut occurrences = vec![1_u32; earlier.rows.len()];
        for sample in typical {
            for &row in model.terms(sample.position).0.iter().flatten() {
                occurrences[row as usize] += 1;
            }
        }
        let frequencies: Vec<_> =
            occurrences.iter().map(|&it| it as f32 / typical.len().max(1) as f32).collect();
        let rates =
            frequencies.iter().map(|it| (it * count + PRIOR_COUNT).sqrt().recip()).collect();
        let rows = earlier.rows.iter().map(|row| to_floats(row).scaled(STEP)).collect();
        let stages = earlier.gains.iter().enumerate().map(Stage::new).collect();
        let mut fit = Self { model, rows, frequencies, rates, stages };
        if earlier.gains.as_flattened().iter().all(|&gain| gain == 0) {
            fit.seed_factors(count, random);
        }
        fit
    }

    fn seed_factors(&mut self, count: f32, random: &mut impl Rng) {
        for (row, frequency) in self.rows.iter_mut().zip(&self.frequencies) {
            if frequency * count > FIRST_FACTOR_COUNT {
                row.0[ANCHORS..].fill_with(|| random.random_range(-FIRST_FACTOR..FIRST_FACTOR));
            }
        }
        for stage in &mut self.stages {
            for (gain, sign) in stage.gains.0[ANCHORS..].iter_mut().zip([1.0, -1.0].iter().cycle())
            {
                *gain = sign * FIRST_GAIN;
            }
        }
    }

    /// Learns from `samples`, in steps that fall from the first share of their full size to the second.
    pub fn learn(&mut self, samples: &[Sample], [first, last]: [f32; 2]) {
        let batches = samples.chunks(BATCH);
        let count = batches.len() as f32;
        for (done, batch) in batches.enumerate() {
            let pace = first + (last - first) * done as f32 / count;
            with_vectors(
                #[inline(always)]
                || {
                    for sample in batch {
                        self.learn_one(sample, RATE * pace);
                    }
                },
            );
            self.stages.iter_mut().for_each(|stage| stage.adjust_gains(GAIN_RATE * pace));
        }
    }

    #[inline(always)]
    fn learn_one(&mut self, sample: &Sample, rate: f32) {
        let (terms, empties) = (self.model.terms(sample.position), sample.position.empties().len());
        let Estimate { value, corners: [a, b, c, d] } = self.estimate(&terms, empties);
        let miss = (sample.label - value).clamp(-WORST_MISS, WORST_MISS);
        let stage = &mut self.stages[empties];
        let squares = a.times(a).plus(b.times(b)).plus(c.times(c)).plus(d.times(d));
        stage.slope = stage.slope.plus(squares.scaled(miss));

        let boost = Floats::from_fn(|lane| if lane < ANCHORS { 1.0 } else { FACTOR_BOOST });
        let pull = stage.gains.times(boost).scaled(2.0 * GAIN * miss * rate);
        let pulls =
            Regions::from_corners([a.times(pull), b.times(pull), c.times(pull), d.times(pull)]);
        let lesson = stage.lessons.scaled(miss * rate);
        for (list, pull) in terms.0.iter().zip(&pulls.0) {
            let step = lesson.plus(*pull);
            for &row in list {
                let (lanes, rate) = (&mut self.rows[row as usize], self.rates[row as usize]);
                *lanes = lanes.plus(step.scaled(rate));
            }
        }
    }

    #[inline(always)]
    fn estimate(&self, terms: &Terms, empties: usize) -> Estimate {
        let mut regions = Regions([Floats::default(); 11]);
        for (region, list) in regions.0.iter_mut().zip(&terms.0) {
            let mut sum = Floats::default();
            for &row in list {
                sum = sum.plus(self.rows[row as usize]);
            }
            *region = sum;
        }
        let Stage { shares, gains, .. } = self.stages[empties];
        let (mut corners, mut parts) = (regions.by_corner(), regions.total().times(shares));
        for corner in &mut corners {
            *corner = Floats::from_fn(|lane| corner.0[lane].clamp(-MOST_SUM, MOST_SUM));
            parts = parts.plus(corner.times(*corner).times(gains.scaled(GAIN)));
        }
        Estimate { value: parts.sum(), corners }
    }

    /// Rounded to what a weights file holds, as finely as it can.
    pub fn fine(&self) -> Parameters {
        self.rounded(|_| [1.0; 2], 0.5)
    }

    /// Rounded to compress well: a row's steps grow with the root of how rare it is, which gives the
    /// least error for a size of file.
    pub fn compact(&self) -> Parameters {
        let scale = |frequency: f32, odds: f32| {
            (frequency * odds).recip().sqrt().clamp(1.0, COARSEST).floor()
        };
        self.rounded(|frequency| FINE_ODDS.map(|odds| scale(frequency, odds)), ROUNDING_UP)
    }

    /// `scales` gives the steps of a row's weights and of its factors.
    fn rounded(&self, scales: impl Fn(f32) -> [f32; 2], rounding_up: f32) -> Parameters {
        let round = |(lanes, &frequency): (&Floats, &f32)| {
            let scales = scales(frequency);
            from_fn(|lane| {
                let (value, scale) = (lanes.0[lane] / STEP, scales[usize::from(lane >= ANCHORS)]);
                let steps = (value.abs() / scale + rounding_up).min(127.0 / scale).floor();
                (steps * scale).copysign(value) as i8
            })
        };
        let gains = from_fn(|empties| self.stages[empties].gains.0.map(|gain| gain.round() as i8));
        Parameters { rows: self.rows.iter().zip(&self.frequencies).map(round).collect(), gains }
    }
}

impl Stage {
    fn new((empties, gains): (usize, &Row)) -> Self {
        let shares =
            Floats::from_fn(|lane| f32::from(anchor_share(lane, empties)) / f32::from(SHARES));
        let lessons = Floats::from_fn(|to| {
            let passed_on = |from: usize| shares.0[from] * KINSHIP.powi(from.abs_diff(to) as i32);
            if to < ANCHORS { (0..ANCHORS).map(passed_on).sum() } else { 0.0 }
        });
        Self {
            shares,
            lessons,
            gains: to_floats(gains),
            slope: Floats::default(),
            power: Floats::default(),
        }
    }

    /// One step of RMSProp.
    fn adjust_gains(&mut self, rate: f32) {
        let slopes = std::mem::take(&mut self.slope).0;
        for ((gain, power), slope) in self.gains.0.iter_mut().zip(&mut self.power.0).zip(slopes) {
            *power = 0.99 * *power + 0.01 * (slope * slope + 1.0);
            *gain = (*gain + rate * slope / power.sqrt()).clamp(-127.0, 127.0);
        }
    }
}

fn to_floats(row: &Row) -> Floats {
    Floats(row.map(f32::from))
}
