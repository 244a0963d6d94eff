//! The places of the wall's bots.

use super::Card;
use crate::language::tr;
use crate::source::{Location, Version, builtin};
use crate::workspace::class::LeagueResult;

/// How many of the best bots play on one board.
pub const FINALISTS: usize = 4;

pub fn rules() -> Version {
    Version::at(&Location::BuiltIn(builtin::classic()))
}

/// The position on the wall of each card that has a score, with its result. The best comes first.
pub fn ranking(cards: &[Card]) -> Vec<(usize, LeagueResult)> {
    let scored = |(position, card): (usize, &Card)| Some((position, card.mean_score()?));
    let mut scores: Vec<_> = cards.iter().enumerate().filter_map(scored).collect();
    scores.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let with_place = |&(position, mean_score): &(usize, f64)| {
        let better = scores.partition_point(|&(_, other)| other > mean_score);
        (
            position,
            LeagueResult {
                place: better + 1,
                mean_score,
            },
        )
    };
    scores.iter().map(with_place).collect()
}

/// Says which bots play on one board, and whether a tie has left any out.
pub fn describe_final(cards: &[Card]) -> String {
    let ranking = ranking(cards);
    if ranking.len() <= FINALISTS {
        return tr!("wall-final-all");
    }
    let last_place = ranking[FINALISTS - 1].1.place;
    let tied = ranking[FINALISTS..]
        .iter()
        .filter(|(_, result)| result.place == last_place);
    let (best, count) = (FINALISTS, ranking.len());
    match tied.count() {
        0 => tr!("wall-final-best", best, count),
        tied => tr!(
            "wall-final-best-with-tie",
            best,
            count,
            tied,
            place = last_place
        ),
    }
}
