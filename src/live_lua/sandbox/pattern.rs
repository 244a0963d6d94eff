//! Rehearses a Lua pattern search to learn what it costs. Lua's own matcher cannot be interrupted
//! and can backtrack for years, so it only gets a search that has been seen to finish.

/// Lua gives up with an error of its own at this depth.
const DEEPEST: usize = 200;

/// One search with a Lua pattern, whose cost can be worked out before Lua runs it.
pub struct PatternSearch<'a> {
    pub subject: &'a [u8],
    pub pattern: &'a [u8],
    /// Whether the pattern is plain text.
    pub is_plain: bool,
    /// Whether a leading `^` ties the match to the start. In `gmatch` it does not.
    pub can_anchor: bool,
    pub start: usize,
    pub most_matches: u64,
}

enum Halt {
    OutOfFuel,
    /// Lua stops at the same place, with an error.
    Malformed,
}

/// Where the match ends, if there is one.
type Attempt = Result<Option<usize>, Halt>;

struct Matcher<'a> {
    subject: &'a [u8],
    pattern: &'a [u8],
    fuel: u64,
    /// Where each capture starts and, once closed, ends.
    captures: Vec<(usize, Option<usize>)>,
}

impl PatternSearch<'_> {
    /// The steps that it takes, or `None` if that is more than `fuel`.
    pub fn cost(&self, fuel: u64) -> Option<u64> {
        let mut matcher = Matcher {
            subject: self.subject,
            pattern: self.pattern,
            fuel,
            captures: Vec::new(),
        };
        match self.rehearse(&mut matcher) {
            Err(Halt::OutOfFuel) => None,
            _ => Some(fuel - matcher.fuel),
        }
    }

    fn rehearse(&self, matcher: &mut Matcher) -> Result<(), Halt> {
        let is_anchored = self.can_anchor && !self.is_plain && self.pattern.starts_with(b"^");
        let (mut at, mut matches, mut last_end) = (self.start, 0, None);
        while at <= self.subject.len() && matches < self.most_matches {
            matcher.captures.clear();
            let end = if self.is_plain {
                matcher.text(at, self.pattern)?
            } else {
                matcher.items(at, usize::from(is_anchored), 0)?
            };
            match end {
                Some(end) if Some(end) != last_end => {
                    at = end;
                    matches += 1;
                    last_end = Some(end);
                }
                _ => at += 1,
            }
            if is_anchored {
                break;
            }
        }
        Ok(())
    }
}

impl Matcher<'_> {
    fn burn(&mut self, steps: usize) -> Result<(), Halt> {
        self.fuel = self.fuel.checked_sub(steps as u64).ok_or(Halt::OutOfFuel)?;
        Ok(())
    }

    fn text(&mut self, at: usize, text: &[u8]) -> Attempt {
        let same = self.subject[at..]
            .iter()
            .zip(text)
            .take_while(|(one, other)| one == other)
            .count();
        self.burn(same + 1)?;
        Ok((same == text.len()).then_some(at + same))
    }

    /// Matches the pattern from `item` on against the subject from `at` on.
    fn items(&mut self, mut at: usize, mut item: usize, depth: usize) -> Attempt {
        if depth > DEEPEST {
            return Err(Halt::Malformed);
        }
        loop {
            self.burn(1)?;
            let next = match &self.pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.subject.len()).then_some(at)),
                [b'(' | b')', ..] => return self.capture(at, item, depth),
                [b'%', b'b', open, close, ..] => {
                    self.balanced(at, *open, *close)?.map(|end| (end, item + 4))
                }
                [b'%', b'f', ..] => {
                    let end = self.class_end(item + 2)?;
                    let holds = |at: usize| {
                        is_in(
                            &self.pattern[item + 2..end],
                            self.subject.get(at).copied().unwrap_or(0),
                        )
                    };
                    (!holds(at.wrapping_sub(1)) && holds(at)).then_some((at, end))
                }
                [b'%', digit @ b'0'..=b'9', ..] => {
                    let capture = self.captures.get(usize::from(digit.wrapping_sub(b'1')));
                    let Some(&(start, Some(end))) = capture else {
                        return Err(Halt::Malformed);
                    };
                    // Lua never matches a reference to `()`, which captures a position.
                    let text = self.subject.get(start..end);
                    text.map_or(Ok(None), |text| self.text(at, text))?
                        .map(|end| (end, item + 2))
                }
                _ => {
                    let end = self.class_end(item)?;
                    match self.pattern.get(end) {
                        Some(&repeat @ (b'?' | b'*' | b'+' | b'-')) => {
                            let attempt = self.repeated(at, item, end, depth)?;
                            if attempt.is_some() || repeat == b'+' {
                                return Ok(attempt);
                            }
                            let is_untried = repeat == b'?' || !self.takes(at, item, end);
                            is_untried.then_some((at, end + 1))
                        }
                        _ => self.takes(at, item, end).then_some((at + 1, end)),
                    }
                }
            };
            let Some((next_at, next_item)) = next else {
                return Ok(None);
            };
            at = next_at;
            item = next_item;
        }
    }

    /// A class with `?`, `*`, `+` or `-` after it. No match if the class does not take the first
    /// byte: going on with none of it is left to the caller, as it costs Lua no depth.
    fn repeated(&mut self, at: usize, item: usize, end: usize, depth: usize) -> Attempt {
        if !self.takes(at, item, end) {
            return Ok(None);
        }
        let mut count = 0;
        let fewest = match self.pattern[end] {
            b'?' => return self.items(at + 1, end + 1, depth + 1),
            b'-' => loop {
                self.burn(end - item)?;
                let attempt = self.items(at + count, end + 1, depth + 1)?;
                if attempt.is_some() || !self.takes(at + count, item, end) {
                    return Ok(attempt);
                }
                count += 1;
            },
            repeat => usize::from(repeat == b'+'),
        };
        while self.takes(at + count, item, end) {
            self.burn(end - item)?;
            count += 1;
        }
        let mut attempts = (fewest..=count)
            .rev()
            .map(|count| self.items(at + count, end + 1, depth + 1));
        attempts
            .find(|attempt| !matches!(attempt, Ok(None)))
            .unwrap_or(Ok(None))
    }

    fn capture(&mut self, at: usize, item: usize, depth: usize) -> Attempt {
        const MAX_CAPTURES: usize = 32;
        let count = self.captures.len();
        if self.pattern[item] == b')' {
            let open = self
                .captures
                .iter()
                .rposition(|(_, end)| end.is_none())
                .ok_or(Halt::Malformed)?;
            self.captures[open].1 = Some(at);
            let attempt = self.items(at, item + 1, depth + 1);
            self.captures[open].1 = None;
            return attempt;
        } else if count >= MAX_CAPTURES {
            return Err(Halt::Malformed);
        }
        let is_position = self.pattern.get(item + 1) == Some(&b')');
        self.captures.push((at, is_position.then_some(usize::MAX)));
        let attempt = self.items(at, item + 1 + usize::from(is_position), depth + 1);
        self.captures.truncate(count);
        attempt
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Attempt {
        if self.subject.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut depth = 1;
        let length = self.subject[at + 1..].iter().position(|&byte| {
            depth += if byte == close {
                -1
            } else {
                i64::from(byte == open)
            };
            depth == 0
        });
        self.burn(length.unwrap_or(self.subject.len() - at))?;
        Ok(length.map(|length| at + length + 2))
    }

    /// Where the single-byte class that starts at `item` ends.
    fn class_end(&mut self, item: usize) -> Result<usize, Halt> {
        let byte = |at: usize| self.pattern.get(at).copied().ok_or(Halt::Malformed);
        let end = match byte(item)? {
            b'%' => byte(item + 1).map(|_| item + 2)?,
            b'[' => {
                let mut at = item + if byte(item + 1)? == b'^' { 2 } else { 1 };
                // The first member may itself be a `]`.
                loop {
                    at += if byte(at)? == b'%' { 2 } else { 1 };
                    if byte(at)? == b']' {
                        break at + 1;
                    }
                }
            }
            _ => item + 1,
        };
        self.burn((end - item) / 2)?;
        Ok(end)
    }

    fn takes(&self, at: usize, item: usize, end: usize) -> bool {
        self.subject
            .get(at)
            .is_some_and(|&byte| is_in(&self.pattern[item..end], byte))
    }
}

fn is_in(class: &[u8], byte: u8) -> bool {
    match class {
        [b'.'] => true,
        [b'%', letter] => is_of_kind(*letter, byte),
        [b'[', b'^', members @ .., b']'] => !is_in_set(members, byte),
        [b'[', members @ .., b']'] => is_in_set(members, byte),
        literal => literal == [byte],
    }
}

fn is_in_set(mut members: &[u8], byte: u8) -> bool {
    loop {
        let (holds, rest) = match members {
            [] => return false,
            [b'%', letter, rest @ ..] => (is_of_kind(*letter, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [member, rest @ ..] => (*member == byte, rest),
        };
        if holds {
            return true;
        }
        members = rest;
    }
}

fn is_of_kind(letter: u8, byte: u8) -> bool {
    let holds = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0b,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return letter == byte,
    };
    holds != letter.is_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    /// A rehearsal is only worth something if it takes the path that Lua will take.
    #[test]
    fn matches_end_where_lua_says() {
        let lua = mlua::Lua::new();
        let find: mlua::Function = lua.load("string.find").eval().unwrap();
        let pieces = [
            "a", "b", ".", "%a", "%D", "[ab]", "[^a]", "[]a-c]", "[%d-]", "*", "+", "-", "?", "(",
            ")", "()", "%1", "%b()", "%f[a]", "$", "%z", "%", "[",
        ];
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut matched = 0;
        for _ in 0..40_000 {
            let pattern: String = (0..random.random_range(0..7usize))
                .map(|_| pieces[random.random_range(0..pieces.len())])
                .collect();
            let subject: String = (0..random.random_range(0..8usize))
                .map(|_| ["a", "a", "b", "(", ")", "1"][random.random_range(0..6usize)])
                .collect();
            let Ok((_, end)) =
                find.call::<(Option<usize>, Option<usize>)>((&*subject, format!("^{pattern}")))
            else {
                continue;
            };
            let mut matcher = Matcher {
                subject: subject.as_bytes(),
                pattern: pattern.as_bytes(),
                fuel: u64::MAX,
                captures: vec![],
            };
            assert_eq!(
                matcher.items(0, 0, 0).ok(),
                Some(end),
                "{pattern:?} on {subject:?}"
            );
            matched += usize::from(end.is_some());
        }
        assert!(matched > 3000, "only {matched} cases matched");
    }
}
