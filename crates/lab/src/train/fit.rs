//! Least squares by stochastic gradient descent.

use rand::Rng;
use rand::seq::SliceRandom;
use reversi_engine::training::{ANCHORS, Model, Parameter, STEPS_PER_DISC, TERMS, anchor_shares};

use super::games::{Sample, Samples};

// No other values tried for the first three lowered the held-out error by as much as 1%.
/// Each pass over the samples, by its step size.
const RATES: [f32; 4] = [0.16, 0.12, 0.06, 0.02];
/// A parameter's step shrinks with the root of how often it occurs, plus this.
const PRIOR_COUNT: f32 = 100.0;
/// How much of what one anchor learns its neighbours learn too. Rare patterns profit most.
const KINSHIP: f32 = 0.7;
/// A value that fewer samples have borne on is stored as zero, which keeps the file small.
const LEAST_SUPPORT: f32 = 1.0;
/// Earlier weights stand for many games, so a fit that starts from them makes one pass, in steps
/// that fall from this size to nothing.
const REFINING_RATE: f32 = 0.08;
/// It is also slower to believe what it has seldom seen.
const REFINING_PRIOR_COUNT: f32 = 1000.0;

/// A number for each anchor, and a spare to make a whole vector.
type ByAnchor = [f32; ANCHORS + 1];

/// Fits the model, from zeros or from `earlier` parameters, and reports its progress and held-out
/// error on standard error.
pub fn fit(
    model: &Model,
    earlier: Option<&[Parameter]>,
    mut samples: Samples,
    random: &mut impl Rng,
) -> Vec<Parameter> {
    let prior_count = if earlier.is_some() { REFINING_PRIOR_COUNT } else { PRIOR_COUNT };
    let mut fit = Fit::new(model, &samples.training, prior_count);
    if let Some(parameters) = earlier {
        fit.start_from(parameters);
        eprintln!("before the fit: held-out error {:.3}", fit.error(samples.held_out.iter()));
        samples.training.shuffle(random);
        let count = samples.training.len();
        for (left, sample) in (1..=count).rev().zip(&samples.training) {
            fit.learn(sample, REFINING_RATE * left as f32 / count as f32);
        }
    } else {
        for (pass, rate) in (1..).zip(RATES) {
            samples.training.shuffle(random);
            samples.training.iter().for_each(|sample| fit.learn(sample, rate));
            let error = fit.error(samples.held_out.iter());
            eprintln!("fit, pass {pass} of {}: held-out error {error:.3}", RATES.len());
        }
    }
    let parameters = fit.quantise();
    eprintln!("fitted {} positions; held-out error in discs:", samples.training.len());
    for fewest in (4..60).step_by(8) {
        let band = fewest..fewest + 8;
        let within = |sample: &&Sample| band.contains(&sample.position.empties().len());
        let error = fit.error(samples.held_out.iter().filter(within));
        eprintln!("  {fewest}-{} empty squares: {error:.3}", band.end - 1);
    }
    eprintln!("  overall: {:.3}", fit.error(samples.held_out.iter()));
    parameters
}

struct Fit<'a> {
    model: &'a Model,
    /// By parameter. The spare holds its step size, so that a term touches one cache line.
    values: Vec<Aligned>,
    /// By parameter: how many samples bear on it.
    support: Vec<ByAnchor>,
    /// By empty squares: how much each anchor counts.
    shares: [ByAnchor; 65],
    /// By empty squares: how much each anchor learns.
    lessons: [ByAnchor; 65],
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Aligned(ByAnchor);

impl<'a> Fit<'a> {
    fn new(model: &'a Model, samples: &[Sample], prior_count: f32) -> Self {
        let shares: [ByAnchor; 65] = std::array::from_fn(|empties| {
            let shares = anchor_shares(empties as u32);
            std::array::from_fn(|anchor| shares.get(anchor).copied().unwrap_or(0.0))
        });
        let lessons = shares.map(|shares| {
            std::array::from_fn(|to| {
                let passed_on = |from: usize| shares[from] * KINSHIP.powi(from.abs_diff(to) as i32);
                if to < ANCHORS { (0..ANCHORS).map(passed_on).sum() } else { 0.0 }
            })
        });

        let mut support = vec![ByAnchor::default(); model.parameter_count()];
        for Sample { position, .. } in samples {
            for term in model.terms(*position) {
                add(&mut support[term as usize], &shares[position.empties().len()], 1.0);
            }
        }
        let mut values = vec![Aligned::default(); support.len()];
        for (Aligned(value), support) in values.iter_mut().zip(&support) {
            value[ANCHORS] = (support.iter().sum::<f32>() + prior_count).sqrt().recip();
        }
        Self { model, values, support, shares, lessons }
    }

    fn start_from(&mut self, parameters: &[Parameter]) {
        let ours = self.values.iter_mut().zip(&mut self.support);
        for ((Aligned(value), support), parameter) in ours.zip(parameters) {
            for (anchor, &steps) in parameter.iter().enumerate() {
                value[anchor] = f32::from(steps) / STEPS_PER_DISC as f32;
                // What was worth storing once stays, even if no new sample bears on it.
                support[anchor] += if steps == 0 { 0.0 } else { LEAST_SUPPORT };
            }
        }
    }

    /// How far the label lies above the prediction.
    fn miss(&self, sample: &Sample, terms: &[u32; TERMS]) -> f32 {
        let mut sums = ByAnchor::default();
        for &term in terms {
            add(&mut sums, &self.values[term as usize].0, 1.0);
        }
        let shares = &self.shares[sample.position.empties().len()];
        sample.label - sums.iter().zip(shares).map(|(sum, share)| sum * share).sum::<f32>()
    }

    fn learn(&mut self, sample: &Sample, rate: f32) {
        let terms = self.model.terms(sample.position);
        let push = rate * self.miss(sample, &terms);
        let lesson = self.lessons[sample.position.empties().len()];
        for term in terms {
            let Aligned(value) = &mut self.values[term as usize];
            add(value, &lesson, push * value[ANCHORS]);
        }
    }

    /// The root mean square miss, in discs.
    fn error<'s>(&self, samples: impl Iterator<Item = &'s Sample>) -> f64 {
        let misses = samples.map(|sample| self.miss(sample, &self.model.terms(sample.position)));
        let (sum, count) =
            misses.fold((0.0, 0), |(sum, count), miss| (sum + f64::from(miss * miss), count + 1));
        (sum / f64::from(count.max(1))).sqrt()
    }

    /// Rounds the values to what a weights file holds, and returns that.
    fn quantise(&mut self) -> Vec<Parameter> {
        let round = |(Aligned(value), support): (&mut Aligned, &ByAnchor)| {
            std::array::from_fn(|anchor| {
                let kept = if support[anchor] >= LEAST_SUPPORT { value[anchor] } else { 0.0 };
                let steps = (kept * STEPS_PER_DISC as f32).round() as i8;
                value[anchor] = f32::from(steps) / STEPS_PER_DISC as f32;
                steps
            })
        };
        self.values.iter_mut().zip(&self.support).map(round).collect()
    }
}

fn add(sums: &mut ByAnchor, terms: &ByAnchor, factor: f32) {
    *sums = std::array::from_fn(|lane| sums[lane] + factor * terms[lane]);
}
