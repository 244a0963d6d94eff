//! Summarises a list of numbers, such as the scores of many games.

use serde::Serialize;

/// The mean, standard deviation, median and range of some numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spread {
    pub mean: f64,
    pub deviation: f64,
    pub lowest: f64,
    pub median: f64,
    pub highest: f64,
}

impl Spread {
    pub fn of(figures: impl Iterator<Item = f64>) -> Self {
        let mut figures: Vec<f64> = figures.collect();
        if figures.is_empty() {
            return Self::default();
        }
        figures.sort_by(f64::total_cmp);
        let count = figures.len();
        let mean = figures.iter().sum::<f64>() / count as f64;
        let squares = figures.iter().map(|figure| (figure - mean).powi(2));
        let variance = squares.sum::<f64>() / (count - 1).max(1) as f64;
        Self {
            mean,
            deviation: variance.sqrt(),
            lowest: figures[0],
            median: figures[(count - 1) / 2].midpoint(figures[count / 2]),
            highest: figures[count - 1],
        }
    }
}
