//! Fonts of one weight in the order that they are tried, with the rows that they have shaped.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{Font, Row, Weight};

/// Frames ask for the same few rows again and again. Past this many, they are shaped anew.
const MOST_ROWS: usize = 4096;

/// Cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Typeface(Arc<Fonts>);

#[derive(Debug)]
struct Fonts {
    list: Vec<Font>,
    weight: Weight,
    /// Those that run from the left, and those that run from the right.
    rows: [Mutex<HashMap<String, Arc<Row>>>; 2],
}

static BUNDLED: LazyLock<[Typeface; 2]> =
    LazyLock::new(|| [Weight::Regular, Weight::Bold].map(|weight| Typeface::of(vec![Font::bundled(weight)], weight)));

impl Typeface {
    pub(crate) fn bundled(weight: Weight) -> Self {
        BUNDLED[weight as usize].clone()
    }

    pub(super) fn of(list: Vec<Font>, weight: Weight) -> Self {
        Self(Arc::new(Fonts { list, weight, rows: Default::default() }))
    }

    /// Text that runs from the left.
    pub(crate) fn row(&self, text: &str) -> Arc<Row> {
        self.directed_row(text, false)
    }

    /// In ems.
    pub(crate) fn width(&self, text: &str) -> f32 {
        if text.is_empty() { 0.0 } else { self.row(text).width }
    }

    pub(super) fn directed_row(&self, text: &str, is_right_to_left: bool) -> Arc<Row> {
        let mut known = self.0.rows[usize::from(is_right_to_left)].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(row) = known.get(text) {
            return row.clone();
        }
        if known.len() == MOST_ROWS {
            known.clear();
        }
        let row = Arc::new(Row::shape(text, is_right_to_left, &self.0.list, self.0.weight));
        known.insert(text.to_owned(), row.clone());
        row
    }
}
