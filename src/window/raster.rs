//! Draws egui's triangles into an image, with no graphics card.

use std::collections::HashMap;

use egui::epaint::{Primitive, Vertex};
use egui::{
    ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect, TextureId, TexturesDelta,
};
use image::{Rgba, RgbaImage};

/// Corners are put on a grid this much finer than the pixels, so that sums are exact.
const FINENESS: i64 = 64;

/// Red, green, blue and opacity, from 0 to 255. The colour has been multiplied by the opacity.
type Channels = [f32; 4];

/// Keeps a copy of egui's textures, and paints pictures with them.
#[derive(Default)]
pub struct Rasterizer {
    textures: HashMap<TextureId, Texture>,
}

struct Texture {
    size: [usize; 2],
    pixels: Vec<Color32>,
}

impl Rasterizer {
    /// A texture that egui has freed is kept, since a picture from before may still use it.
    pub fn update_textures(&mut self, changes: &mut TexturesDelta) {
        changes.free.clear();
        for (id, changes) in changes.set.drain() {
            for change in changes {
                let ImageData::Color(image) = &change.image;
                match (change.pos, self.textures.get_mut(&id)) {
                    (Some(corner), Some(texture)) => texture.patch(corner, image),
                    _ => _ = self.textures.insert(id, Texture::of(image)),
                }
            }
        }
    }

    /// Paints over what `picture` has, which must be opaque.
    pub fn paint(
        &self,
        picture: &mut RgbaImage,
        meshes: &[ClippedPrimitive],
        pixels_per_point: f32,
    ) {
        let whole = Rect::from_min_max(
            Pos2::ZERO,
            Pos2::new(picture.width() as f32, picture.height() as f32),
        );
        for clipped in meshes {
            if let Primitive::Mesh(mesh) = &clipped.primitive
                && let Some(texture) = self.textures.get(&mesh.texture_id)
            {
                let clip = (clipped.clip_rect * pixels_per_point).intersect(whole);
                for triangle in mesh.triangles() {
                    let corners = triangle.map(|index| {
                        let vertex = mesh.vertices[index as usize];
                        Vertex {
                            pos: vertex.pos * pixels_per_point,
                            ..vertex
                        }
                    });
                    fill_triangle(picture, clip, corners, texture);
                }
            }
        }
    }
}

fn fill_triangle(picture: &mut RgbaImage, clip: Rect, mut corners: [Vertex; 3], texture: &Texture) {
    let on_grid = |vertex: Vertex| {
        [vertex.pos.x, vertex.pos.y]
            .map(|part| (part.clamp(-1e6, 1e6) * FINENESS as f32).round() as i64)
    };
    let [first, second, third] = corners.map(on_grid);
    let area = twice_the_area(first, second, third);
    if area == 0 {
        return;
    }
    if area < 0 {
        corners.swap(1, 2);
    }
    let points = corners.map(on_grid);
    let edges = [1, 2, 0].map(|start| [points[start], points[(start + 1) % 3]]);
    // A pixel on an edge that two triangles share belongs to only one of them.
    let least_inside = edges.map(|[from, to]| i64::from(from < to));
    let colors = corners.map(|vertex| channels(vertex.color));
    let is_plain = corners.iter().all(|vertex| vertex.uv == corners[0].uv);
    let plain_texel = texture.sample(corners[0].uv);
    // Most of a picture is the ground, which needs no mixing.
    let is_solid = is_plain
        && plain_texel == channels(Color32::WHITE)
        && corners
            .iter()
            .all(|vertex| vertex.color == corners[0].color && vertex.color.is_opaque());

    let bounds = Rect::from_points(&corners.map(|vertex| vertex.pos))
        .expand(0.5)
        .intersect(clip);
    for y in bounds.top().round() as u32..bounds.bottom().round() as u32 {
        for x in bounds.left().round() as u32..bounds.right().round() as u32 {
            let middle = [x, y].map(|pixel| i64::from(pixel) * FINENESS + FINENESS / 2);
            let areas = edges.map(|[from, to]| twice_the_area(from, to, middle));
            if (0..3).any(|edge| areas[edge] < least_inside[edge]) {
                continue;
            }
            if is_solid {
                picture.put_pixel(x, y, Rgba(corners[0].color.to_array()));
                continue;
            }
            let weights = areas.map(|part| part as f32 / area.abs() as f32);
            let texel = if is_plain {
                plain_texel
            } else {
                let uv = (0..3).fold(Pos2::ZERO, |sum, corner| {
                    sum + corners[corner].uv.to_vec2() * weights[corner]
                });
                texture.sample(uv)
            };
            blend(
                picture.get_pixel_mut(x, y),
                weighted(colors, weights),
                texel,
            );
        }
    }
}

/// It is below 0 if the corners go anticlockwise on the screen.
fn twice_the_area(first: [i64; 2], second: [i64; 2], third: [i64; 2]) -> i64 {
    (second[0] - first[0]) * (third[1] - first[1]) - (second[1] - first[1]) * (third[0] - first[0])
}

fn channels(color: Color32) -> Channels {
    color.to_array().map(f32::from)
}

fn weighted<const COUNT: usize>(colors: [Channels; COUNT], weights: [f32; COUNT]) -> Channels {
    std::array::from_fn(|channel| {
        (0..COUNT)
            .map(|each| colors[each][channel] * weights[each])
            .sum()
    })
}

fn blend(Rgba(pixel): &mut Rgba<u8>, color: Channels, texel: Channels) {
    let paint = |channel: usize| color[channel] * texel[channel] / 255.0;
    let showing_through = 1.0 - paint(3) / 255.0;
    for (channel, value) in pixel.iter_mut().enumerate().take(3) {
        *value = (paint(channel) + f32::from(*value) * showing_through + 0.5) as u8;
    }
}

impl Texture {
    fn of(image: &ColorImage) -> Self {
        Self {
            size: image.resolution(),
            pixels: image.pixels().to_vec(),
        }
    }

    fn patch(&mut self, [left, top]: [usize; 2], image: &ColorImage) {
        for (row, pixels) in image.pixels().chunks(image.width().max(1)).enumerate() {
            let start = (top + row) * self.size[0] + left;
            self.pixels[start..][..pixels.len()].copy_from_slice(pixels);
        }
    }

    /// Mixes the four pixels round a place, which goes from 0 to 1 each way.
    fn sample(&self, uv: Pos2) -> Channels {
        let [width, height] = self.size;
        let x = (uv.x * width as f32 - 0.5).max(0.0);
        let y = (uv.y * height as f32 - 0.5).max(0.0);
        let at = |[right, down]: [usize; 2]| {
            let column = (x as usize + right).min(width - 1);
            let row = (y as usize + down).min(height - 1);
            channels(self.pixels[row * width + column])
        };
        let (right, down) = (x.fract(), y.fract());
        let (left, up) = (1.0 - right, 1.0 - down);
        weighted(
            [[0, 0], [1, 0], [0, 1], [1, 1]].map(at),
            [left * up, right * up, left * down, right * down],
        )
    }
}

#[cfg(test)]
mod tests {
    use egui::epaint::ImageDelta;
    use egui::{Mesh, TextureOptions, pos2};

    use super::*;

    #[test]
    fn a_see_through_square_covers_its_own_pixels_once_each() {
        let mut changes = TexturesDelta::default();
        let white = ColorImage::filled([1, 1], Color32::WHITE);
        changes.push(
            TextureId::default(),
            ImageDelta::full(white, TextureOptions::LINEAR),
        );
        let mut rasterizer = Rasterizer::default();
        rasterizer.update_textures(&mut changes);

        let mut mesh = Mesh::default();
        let square = Rect::from_min_max(pos2(1.0, 1.0), pos2(3.0, 3.0));
        mesh.add_colored_rect(square, Color32::from_rgba_premultiplied(100, 0, 0, 100));
        let clipped = ClippedPrimitive {
            clip_rect: Rect::EVERYTHING,
            primitive: Primitive::Mesh(mesh),
        };
        let mut picture = RgbaImage::from_pixel(8, 8, Rgba([0, 0, 0, 255]));
        rasterizer.paint(&mut picture, &[clipped], 2.0);

        for (x, y, pixel) in picture.enumerate_pixels() {
            let is_inside = (2..6).contains(&x) && (2..6).contains(&y);
            assert_eq!(pixel[0], if is_inside { 100 } else { 0 }, "{x}, {y}");
        }
    }
}
