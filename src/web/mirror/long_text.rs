//! Finds a long text that is being typed in, for the frames in which egui builds no tree.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Context, FullOutput, Plugin, Shape};

/// egui makes a node for each row of the field that has the caret, in sight or not. More than this
/// many are too slow for every frame.
const MAX_ROWS: usize = 100;

/// Looks at each frame's shapes before they become triangles.
#[derive(Default)]
pub struct LongTextFinder {
    /// The code panel keeps a layout until its text changes, so the same one means the same text.
    found: Option<Arc<LayoutJob>>,
    is_new: bool,
}

impl LongTextFinder {
    pub fn has_found(context: &Context) -> bool {
        context.plugin::<Self>().lock().found.is_some()
    }

    /// Returns the text, if it has been laid out again since the last call.
    pub fn take_new(context: &Context) -> Option<Arc<LayoutJob>> {
        let handle = context.plugin::<Self>();
        let mut finder = handle.lock();
        let is_new = std::mem::take(&mut finder.is_new);
        finder.found.clone().filter(|_| is_new)
    }
}

impl Plugin for LongTextFinder {
    fn debug_name(&self) -> &'static str {
        "long text finder"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let found = long_text_with_caret(output);
        self.is_new |= found.as_ref().map(Arc::as_ptr) != self.found.as_ref().map(Arc::as_ptr);
        self.found = found;
    }
}

fn long_text_with_caret(output: &FullOutput) -> Option<Arc<LayoutJob>> {
    let field = output.platform_output.ime.as_ref()?.rect.expand(1.0);
    (output.shapes.iter()).find_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.rows.len() > MAX_ROWS && field.contains(text.pos) => {
            Some(text.galley.job.clone())
        }
        _ => None,
    })
}
