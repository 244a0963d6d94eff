//! Keeps the images that are on show in a few large textures, so that hundreds make one mesh.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{
    Color32, ColorImage, Context, Id, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2,
    vec2,
};
use rustc_hash::FxHashMap;

use super::artwork::Artwork;

const PAGE_SIDE: usize = 1024;
/// When this many are full, all are given up, and what is still on show is drawn again.
const MAX_PAGES: usize = 16;
/// Clear pixels round a sprite, so that its neighbours do not bleed into it.
const MARGIN: usize = 1;

/// Where one image, at one size, lies in a texture of the [`Atlas`].
#[derive(Clone, Copy)]
pub struct Sprite {
    pub texture: TextureId,
    pub uv: Rect,
    /// Its width and height, of which the larger is 1.
    pub proportions: Vec2,
}

/// A cache of the images that are on show, packed into a few large textures.
#[derive(Default)]
pub struct Atlas {
    pages: Vec<Page>,
    sprites: FxHashMap<(Artwork, u32), Option<Sprite>>,
}

/// One texture of the atlas, which is filled row by row.
struct Page {
    texture: TextureHandle,
    left: usize,
    top: usize,
    row_height: usize,
}

impl Atlas {
    /// The window's one atlas.
    pub fn of(context: &Context) -> Arc<Mutex<Self>> {
        context.data_mut(|data| {
            let atlas: &mut Arc<Mutex<Self>> = data.get_temp_mut_or_default(Id::NULL);
            atlas.clone()
        })
    }

    /// A sprite to show about this many pixels wide. A texture that is shrunk by much looks jagged.
    pub fn sprite(&mut self, context: &Context, artwork: Artwork, pixels: f32) -> Option<Sprite> {
        const SIZES_TO_A_DOUBLING: f32 = 2.0;
        let doublings = (pixels.max(8.0).log2() * SIZES_TO_A_DOUBLING).ceil() / SIZES_TO_A_DOUBLING;
        let side = (doublings.exp2() as u32).min(artwork.largest_side());
        let key = (artwork, side);
        if let Some(&sprite) = self.sprites.get(&key) {
            return sprite;
        }
        let sprite = key.0.draw(side).map(|image| self.add(context, image));
        self.sprites.insert(key, sprite);
        sprite
    }

    fn add(&mut self, context: &Context, image: ColorImage) -> Sprite {
        let size = image.resolution();
        loop {
            if let Some(page) = self.pages.last_mut()
                && let Some(corner) = page.take_room(size)
            {
                return page.put(corner, image);
            }
            if self.pages.len() == MAX_PAGES {
                *self = Self::default();
            }
            self.pages.push(Page::new(context));
        }
    }
}

impl Page {
    fn new(context: &Context) -> Self {
        let blank = ColorImage::filled([PAGE_SIDE; 2], Color32::TRANSPARENT);
        Self {
            texture: context.load_texture("atlas", blank, TextureOptions::LINEAR),
            left: 0,
            top: 0,
            row_height: 0,
        }
    }

    fn take_room(&mut self, size: [usize; 2]) -> Option<[usize; 2]> {
        let [width, height] = size.map(|side| side + 2 * MARGIN);
        if self.left + width > PAGE_SIDE {
            self.left = 0;
            self.top += std::mem::take(&mut self.row_height);
        }
        if self.top + height > PAGE_SIDE {
            return None;
        }
        let corner = [self.left + MARGIN, self.top + MARGIN];
        self.left += width;
        self.row_height = self.row_height.max(height);
        Some(corner)
    }

    fn put(&mut self, corner: [usize; 2], image: ColorImage) -> Sprite {
        let size = vec2(image.width() as f32, image.height() as f32);
        let rect = Rect::from_min_size(pos2(corner[0] as f32, corner[1] as f32), size);
        self.texture
            .set_partial(corner, image, TextureOptions::LINEAR);
        Sprite {
            texture: self.texture.id(),
            uv: rect / PAGE_SIDE as f32,
            proportions: size / size.max_elem(),
        }
    }
}
