//! One game's changes, made to data that another game may have changed meanwhile.

use crate::game::{Kept, KeptValue};

/// Does to `stored` what turned `before` into `after`, key by key.
pub fn apply(before: &Kept, after: &Kept, stored: &mut Kept) {
    stored.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        let old = before.get(key);
        if old == Some(new) {
            continue;
        }
        let value = match stored.remove(key) {
            Some(theirs) if old != Some(&theirs) => combine(old, new, theirs),
            _ => new.clone(),
        };
        stored.insert(key.clone(), value);
    }
}

/// Both have changed it. Changes to a number add up, so that neither game's coins are lost.
fn combine(old: Option<&KeptValue>, new: &KeptValue, theirs: KeptValue) -> KeptValue {
    let KeptValue::Table(new_table) = new else {
        let old = old.unwrap_or(&KeptValue::Integer(0));
        return add_change(old, new, &theirs).unwrap_or_else(|| new.clone());
    };
    let KeptValue::Table(mut table) = theirs else {
        return new.clone();
    };
    match old {
        Some(KeptValue::Table(old_table)) => apply(old_table, new_table, &mut table),
        _ => apply(&Kept::new(), new_table, &mut table),
    }
    KeptValue::Table(table)
}

fn add_change(old: &KeptValue, new: &KeptValue, theirs: &KeptValue) -> Option<KeptValue> {
    use KeptValue::{Fraction, Integer};
    if let (Integer(old), Integer(new), Integer(theirs)) = (old, new, theirs) {
        return Some(Integer(theirs.checked_add(new.checked_sub(*old)?)?));
    }
    let sum = number(theirs)? + number(new)? - number(old)?;
    sum.is_finite().then_some(Fraction(sum))
}

fn number(value: &KeptValue) -> Option<f64> {
    match *value {
        KeptValue::Integer(integer) => Some(integer as f64),
        KeptValue::Fraction(fraction) => Some(fraction),
        _ => None,
    }
}
