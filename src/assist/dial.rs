//! The values that a number goes through as it is dragged.

use crate::api::Type;

/// With more digits than this, a number is a code and not an amount.
const MAX_DIGITS: usize = 12;
const MAX_UNITS: i64 = 999_999_999_999;
/// A rule that goes no higher than this, and takes decimals, moves in tenths.
const SMALL_RANGE: f64 = 20.0;

/// The values that a number in the code goes through as it is dragged. It counts in units of the
/// last decimal place, so that no value has a rounding error.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    start: i64,
    decimals: u32,
    lowest: i64,
    highest: i64,
}

impl Dial {
    /// Makes a dial for a plain number such as `5`, `-0.25` or `.5`.
    pub fn of(written: &str, range: Option<Type>) -> Option<Self> {
        let (whole, fraction) = written.split_once('.').unwrap_or((written, ""));
        if written.len() > MAX_DIGITS {
            return None;
        }
        let mut start: i64 = format!("{whole}{fraction}").parse().ok()?;
        let mut decimals = fraction.len() as u32;
        let (lowest, highest) = match range {
            Some(Type::Whole(lowest, highest)) => {
                start /= 10_i64.pow(decimals);
                decimals = 0;
                (lowest as f64, highest as f64)
            }
            Some(Type::Number(lowest, highest)) => {
                if decimals == 0 && highest <= SMALL_RANGE {
                    start *= 10;
                    decimals = 1;
                }
                (lowest, highest)
            }
            _ => (f64::MIN, f64::MAX),
        };
        let units = 10_i64.pow(decimals) as f64;
        Some(Self {
            start,
            decimals,
            lowest: ((lowest * units).ceil() as i64).max(-MAX_UNITS),
            highest: ((highest * units).floor() as i64).min(MAX_UNITS),
        })
    }

    /// Keeps a positive number above zero, because something is divided by it.
    pub(super) fn keep_from_zero(&mut self) {
        if self.start > 0 {
            self.lowest = self.lowest.max(1);
        }
    }

    /// Returns how many of these notches the dial can turn before it meets the end of its range.
    pub fn within_range(&self, notches: i32) -> i32 {
        let possible = self.values(notches).count() as i32 - 1;
        possible * notches.signum()
    }

    /// Returns the number after this many notches up, or down if they are negative.
    pub fn turned(&self, notches: i32) -> String {
        let units = self.values(notches).last().unwrap_or(self.start);
        if self.decimals == 0 {
            return units.to_string();
        }
        let one = 10_i64.pow(self.decimals);
        let sign = if units < 0 { "-" } else { "" };
        let width = self.decimals as usize;
        format!("{sign}{}.{:0width$}", units.abs() / one, units.abs() % one)
    }

    /// Returns the start, and then the value at each notch.
    fn values(&self, notches: i32) -> impl Iterator<Item = i64> {
        let next = move |&units: &i64| {
            let next = if notches > 0 {
                notch_above(units)
            } else {
                -notch_above(-units)
            };
            let next = next.clamp(self.lowest, self.highest);
            (next != units).then_some(next)
        };
        std::iter::successors(Some(self.start), next).take(notches.unsigned_abs() as usize + 1)
    }
}

/// Steps grow with the number, and land on round ones: 98, 99, 100, 105, and from 500, 510.
fn notch_above(units: i64) -> i64 {
    let size = if units < 0 { -units - 1 } else { units };
    let step = match size.checked_ilog10() {
        None | Some(0 | 1) => 1,
        Some(zeroes) => {
            let round = 10_i64.pow(zeroes);
            if size < 5 * round {
                round / 20
            } else {
                round / 10
            }
        }
    };
    (units.div_euclid(step) + 1) * step
}
