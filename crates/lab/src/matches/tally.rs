use std::fmt;

/// The standard deviations that cover 95% of a normal distribution.
const Z: f64 = 1.96;

/// The first player's results.
#[derive(Default)]
pub struct Tally {
    /// The final lead in both games of each opening.
    pairs: Vec<[i32; 2]>,
}

impl Tally {
    pub fn add(&mut self, leads: [i32; 2]) {
        self.pairs.push(leads);
    }

    pub fn mean_lead(&self) -> f64 {
        let leads = self.pairs.as_flattened();
        f64::from(leads.iter().sum::<i32>()) / leads.len() as f64
    }

    /// The share of the points, and the ends of its 95% interval.
    ///
    /// The two games of an opening are not independent, so a pair is one trial. The interval is
    /// Wilson's, which stays honest at a clean sweep, for as many coin tosses as would vary as much.
    fn share(&self) -> [f64; 3] {
        let points = |pair: &[i32; 2]| f64::from(2 + pair[0].signum() + pair[1].signum()) / 4.0;
        let pairs = self.pairs.len() as f64;
        let share = self.pairs.iter().map(points).sum::<f64>() / pairs;
        let variance =
            self.pairs.iter().map(|pair| (points(pair) - share).powi(2)).sum::<f64>() / pairs;

        let toss = share * (1.0 - share);
        let tosses = if variance > 0.0 { pairs * toss / variance } else { pairs };
        let pull = Z * Z / tosses;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = (pull * (toss + pull / 4.0)).sqrt() / (1.0 + pull);
        [share, (centre - reach).max(0.0), (centre + reach).min(1.0)]
    }
}

impl FromIterator<[i32; 2]> for Tally {
    fn from_iter<I: IntoIterator<Item = [i32; 2]>>(pairs: I) -> Self {
        Self { pairs: pairs.into_iter().collect() }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = [1, 0, -1].map(|sign| {
            self.pairs.as_flattened().iter().filter(|lead| lead.signum() == sign).count()
        });
        let [share, low, high] = self.share().map(|share| 100.0 * share);
        write!(f, "{wins} won, {draws} drawn, {losses} lost, ")?;
        write!(f, "{share:.1}% (95% confidence interval {low:.1}% to {high:.1}%)")
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    fn summary(pairs: &[([i32; 2], usize)]) -> String {
        let pairs = pairs.iter().flat_map(|&(pair, times)| vec![pair; times]).collect();
        Tally { pairs }.to_string()
    }

    #[test]
    fn pairs_won_or_lost_whole_get_wilsons_interval() {
        assert_eq!(
            summary(&[([2, 8], 70), ([-4, -2], 30)]),
            "140 won, 0 drawn, 60 lost, 70.0% (95% confidence interval 60.4% to 78.1%)"
        );
    }

    #[test]
    fn a_clean_sweep_is_not_taken_for_certainty() {
        assert!(
            summary(&[([2, 2], 10)]).ends_with("100.0% (95% confidence interval 72.2% to 100.0%)")
        );
    }
}
