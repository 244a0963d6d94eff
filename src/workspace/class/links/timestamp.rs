//! Tells which of a form's answers is the later, since a sheet may be sorted in any order.

/// The year, the month, the day, the hour, the minute and the second.
type Time = [u32; 6];

/// When a form's answer was sent. `1/8/2027` may be in January or in August, so it has both
/// readings.
#[derive(Clone, Copy)]
pub struct Timestamp {
    month_first: Time,
    day_first: Time,
}

impl Timestamp {
    pub fn of(cell: &str) -> Option<Self> {
        let digits = cell.split(|character: char| !character.is_ascii_digit());
        let numbers: Vec<u32> = digits.filter_map(|number| number.parse().ok()).collect();
        let &[first, second, third, hour, minute, ..] = &numbers[..] else {
            return None;
        };
        let seconds = numbers.get(5).copied().unwrap_or(0);
        let hour = match cell.to_uppercase() {
            words
                if ["PM", "下午", "晚上"]
                    .iter()
                    .any(|sign| words.contains(sign)) =>
            {
                hour % 12 + 12
            }
            words
                if ["AM", "上午", "凌晨"]
                    .iter()
                    .any(|sign| words.contains(sign)) =>
            {
                hour % 12
            }
            _ => hour,
        };
        let at = |year, month, day| [year, month, day, hour, minute, seconds];
        let is_year_first = first > 31;
        Some(match is_year_first {
            true => Self {
                month_first: at(first, second, third),
                day_first: at(first, second, third),
            },
            false => Self {
                month_first: at(third, first, second),
                day_first: at(third, second, first),
            },
        })
    }

    /// Whether this time is the earlier under every reading that makes dates of both.
    pub fn is_surely_before(self, other: Self) -> bool {
        let has_a_month = |time: &Time| time[1] <= 12;
        let readings = [
            (self.month_first, other.month_first),
            (self.day_first, other.day_first),
        ];
        let verdicts: Vec<bool> = (readings.iter())
            .filter(|(one, other)| has_a_month(one) && has_a_month(other))
            .map(|(one, other)| one < other)
            .collect();
        verdicts.contains(&true) && !verdicts.contains(&false)
    }
}
