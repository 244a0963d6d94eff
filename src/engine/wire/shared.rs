//! Sends a large value once, however many frames and views point to it.
//!
//! Mark an `Arc` field with `#[serde(with = "wire::shared")]`. The writer and the reader each keep
//! a list of the values that were sent last, and change it in the same way. So a value that is
//! still in the list is sent as its position there.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// This is more than one frame can hold: five views of five values each, and four other values.
const MAX_RECENT_VALUES: usize = 32;

type AnyValue = Arc<dyn Any + Send + Sync>;

thread_local! {
    /// The list for the message that is being written or read. A serde derive has no way to pass
    /// it down to a field. With no list, every value is written whole.
    static RECENT: RefCell<Option<RecentValues>> = const { RefCell::new(None) };
}

/// The shared values that were last sent or received, with the latest first.
#[derive(Default)]
pub struct RecentValues(VecDeque<AnyValue>);

impl RecentValues {
    /// Lets the shared fields use this list while `action` writes or reads one message.
    pub fn lend_to<T>(&mut self, action: impl FnOnce() -> T) -> T {
        RECENT.set(Some(std::mem::take(self)));
        let result = action();
        *self = RECENT.take().unwrap_or_default();
        result
    }
}

fn position_of<T>(value: &Arc<T>) -> Option<usize> {
    let is_same = |known: &AnyValue| std::ptr::addr_eq(Arc::as_ptr(known), Arc::as_ptr(value));
    RECENT.with_borrow(|recent| recent.as_ref()?.0.iter().position(is_same))
}

fn remove_at(position: usize) -> Option<AnyValue> {
    RECENT.with_borrow_mut(|recent| recent.as_mut()?.0.remove(position))
}

fn put_first(value: AnyValue) {
    RECENT.with_borrow_mut(|recent| {
        if let Some(RecentValues(values)) = recent {
            values.push_front(value);
            values.truncate(MAX_RECENT_VALUES);
        }
    });
}

/// A shared value as it is written.
#[derive(Serialize, Deserialize)]
enum Encoded<T> {
    Whole(T),
    /// The position of the value in [`RecentValues`].
    Recent(usize),
}

pub fn serialize<T, S>(value: &Arc<T>, out: S) -> Result<S::Ok, S::Error>
where
    T: Serialize + Any + Send + Sync,
    S: Serializer,
{
    let encoded = match position_of(value) {
        Some(position) => {
            remove_at(position);
            Encoded::Recent(position)
        }
        None => Encoded::Whole(&**value),
    };
    let written = encoded.serialize(out)?;
    put_first(value.clone());
    Ok(written)
}

pub fn deserialize<'a, T, D>(input: D) -> Result<Arc<T>, D::Error>
where
    T: Deserialize<'a> + Any + Send + Sync,
    D: Deserializer<'a>,
{
    let value = match Encoded::<T>::deserialize(input)? {
        Encoded::Whole(value) => Arc::new(value),
        Encoded::Recent(position) => remove_at(position)
            .and_then(|known| known.downcast().ok())
            .ok_or_else(|| D::Error::custom("a shared value was never received"))?,
    };
    put_first(value.clone());
    Ok(value)
}

/// The same for a field that is an `Option<Arc<View>>`.
pub mod optional_view {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::engine::View;

    #[derive(Serialize, Deserialize)]
    struct SharedView(#[serde(with = "super")] Arc<View>);

    pub fn serialize<S: Serializer>(view: &Option<Arc<View>>, out: S) -> Result<S::Ok, S::Error> {
        view.clone().map(SharedView).serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Option<Arc<View>>, D::Error> {
        let view = Option::<SharedView>::deserialize(input)?;
        Ok(view.map(|SharedView(view)| view))
    }
}
