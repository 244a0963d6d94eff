//! egui's picture, as messages for `painter.js`.

use egui::epaint::{ImageDelta, Mesh, Primitive};
use egui::{Color32, ImageData, Rect, TextureFilter, TextureId};

use super::host;
use super::messages::FromPage;
use crate::window::RenderedFrame;

pub fn paint(picture: &mut RenderedFrame) {
    for (id, changes) in picture.textures.set.drain() {
        for change in &changes {
            post_texture(id, change);
        }
    }
    host::post(&FromPage::Clear {
        color: picture.background.to_normalized_gamma_f32(),
        pixels_per_point: picture.pixels_per_point,
    });
    for clipped in &picture.meshes {
        if let Primitive::Mesh(mesh) = &clipped.primitive {
            post_mesh(mesh, clipped.clip_rect * picture.pixels_per_point);
        }
    }
    for id in picture.textures.free.drain() {
        host::post(&FromPage::FreeTexture { id: name(id) });
    }
}

fn name(id: TextureId) -> String {
    format!("{id:?}")
}

fn post_texture(id: TextureId, delta: &ImageDelta) {
    let ImageData::Color(image) = &delta.image;
    let pixels: Vec<[u8; 4]> = image.pixels().iter().map(Color32::to_array).collect();
    let header = FromPage::Texture {
        id: name(id),
        size: image.resolution(),
        corner: delta.pos,
        is_smooth: delta.options.magnification == TextureFilter::Linear,
    };
    host::post_with_body(&header, pixels.as_flattened());
}

fn post_mesh(mesh: &Mesh, clip: Rect) {
    let vertex_bytes = size_of_val(mesh.vertices.as_slice());
    let mut body = Vec::with_capacity(vertex_bytes + size_of_val(mesh.indices.as_slice()));
    for vertex in &mesh.vertices {
        let numbers = [vertex.pos.x, vertex.pos.y, vertex.uv.x, vertex.uv.y];
        body.extend_from_slice(numbers.map(f32::to_le_bytes).as_flattened());
        body.extend_from_slice(&vertex.color.to_array());
    }
    for index in &mesh.indices {
        body.extend_from_slice(&index.to_le_bytes());
    }
    // JSON has no infinity, which is how egui says "no clipping".
    let sides = [clip.left(), clip.top(), clip.right(), clip.bottom()];
    let header = FromPage::Mesh {
        texture: name(mesh.texture_id),
        clip: sides.map(|side| side.clamp(0.0, f32::MAX)),
        vertex_bytes,
    };
    host::post_with_body(&header, &body);
}
