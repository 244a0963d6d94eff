//! Draws egui's triangles as macroquad's meshes.

use std::collections::HashMap;

use egui::epaint::{ImageDelta, Primitive};
use egui::{Color32, ImageData, Rect, TextureFilter, TextureId};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec4, vec2, vec3};
use macroquad::miniquad::window::dpi_scale;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, Image, Texture2D};
use macroquad::window::{clear_background, get_internal_gl};

use crate::window::RenderedFrame;

/// Every graphics card takes a texture of this size.
pub const MAX_TEXTURE_SIDE: usize = 2048;
/// macroquad keeps buffers of this size for each draw call, and cuts off a mesh that fills one.
pub const DRAW_CALL_CAPACITY: usize = 3 * MAX_TRIANGLES_IN_A_MESH + 1;
const MAX_TRIANGLES_IN_A_MESH: usize = 4000;

const VERTEX_SHADER: &str = "#version 100
    attribute vec3 position;
    attribute vec2 texcoord;
    attribute vec4 color0;
    uniform mat4 Projection;
    varying highp vec2 texel;
    varying lowp vec4 color;
    void main() {
        gl_Position = Projection * vec4(position, 1.0);
        texel = texcoord;
        color = color0 / 255.0;
    }";

const FRAGMENT_SHADER: &str = "#version 100
    uniform sampler2D Texture;
    varying highp vec2 texel;
    varying lowp vec4 color;
    void main() {
        gl_FragColor = color * texture2D(Texture, texel);
    }";

/// Keeps egui's textures on the graphics card, and paints each picture with them.
pub struct Painter {
    material: Material,
    textures: HashMap<TextureId, Texture2D>,
    /// The textures that egui freed in the last frame. They are kept until now, because macroquad
    /// draws only once a frame has ended.
    freed: Vec<TextureId>,
}

impl Painter {
    pub fn new() -> Self {
        // egui has already multiplied each colour by its alpha.
        let what_shows_through = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blend = BlendState::new(Equation::Add, BlendFactor::One, what_shows_through);
        let shaders = ShaderSource::Glsl {
            vertex: VERTEX_SHADER,
            fragment: FRAGMENT_SHADER,
        };
        let parameters = MaterialParams {
            pipeline_params: PipelineParams {
                color_blend: Some(blend),
                ..Default::default()
            },
            ..Default::default()
        };
        Self {
            material: load_material(shaders, parameters).expect("OpenGL 2 takes these shaders"),
            textures: HashMap::new(),
            freed: Vec::new(),
        }
    }

    pub fn paint(&mut self, picture: &mut RenderedFrame) {
        for id in self.freed.drain(..) {
            self.textures.remove(&id);
        }
        self.freed.extend(picture.textures.free.drain());
        for (id, changes) in picture.textures.set.drain() {
            for change in &changes {
                self.change_texture(id, change);
            }
        }

        clear_background(picture.background.to_array().into());
        gl_use_material(&self.material);
        for clipped in &picture.meshes {
            if let Primitive::Mesh(mesh) = &clipped.primitive {
                clip_to(clipped.clip_rect * picture.pixels_per_point);
                self.draw(mesh, picture.pixels_per_point / dpi_scale());
            }
        }
    }

    fn change_texture(&mut self, id: TextureId, change: &ImageDelta) {
        let ImageData::Color(pixels) = &change.image;
        let image = Image {
            bytes: pixels.pixels().iter().flat_map(Color32::to_array).collect(),
            width: pixels.width() as u16,
            height: pixels.height() as u16,
        };
        if let Some([left, top]) = change.pos {
            let (width, height) = (image.width.into(), image.height.into());
            return self.textures[&id].update_part(&image, left as i32, top as i32, width, height);
        }
        let texture = Texture2D::from_image(&image);
        texture.set_filter(match change.options.magnification {
            TextureFilter::Linear => FilterMode::Linear,
            TextureFilter::Nearest => FilterMode::Nearest,
        });
        self.textures.insert(id, texture);
    }

    /// Draws a mesh in parts that macroquad has room for. `scale` turns points into macroquad's
    /// units.
    fn draw(&self, whole: &egui::Mesh, scale: f32) {
        let mut part = Mesh {
            vertices: Vec::new(),
            indices: Vec::new(),
            texture: self.textures.get(&whole.texture_id).cloned(),
        };
        let mut index_in_part = vec![None; whole.vertices.len()];
        for indices in whole.indices.chunks(3 * MAX_TRIANGLES_IN_A_MESH) {
            for &index in indices {
                let new_index = index_in_part[index as usize].get_or_insert_with(|| {
                    part.vertices
                        .push(convert(whole.vertices[index as usize], scale));
                    part.vertices.len() as u16 - 1
                });
                part.indices.push(*new_index);
            }
            draw_mesh(&part);
            part.vertices.clear();
            part.indices.clear();
            for &index in indices {
                index_in_part[index as usize] = None;
            }
        }
    }
}

fn convert(vertex: egui::epaint::Vertex, scale: f32) -> Vertex {
    Vertex {
        position: vec3(vertex.pos.x * scale, vertex.pos.y * scale, 0.0),
        uv: vec2(vertex.uv.x, vertex.uv.y),
        color: vertex.color.to_array(),
        normal: Vec4::ZERO,
    }
}

fn clip_to(pixels: Rect) {
    // egui says "no clipping" with infinite sides.
    let whole = |side: f32| side.round().clamp(0.0, u16::MAX.into()) as i32;
    let (left, top) = (whole(pixels.left()), whole(pixels.top()));
    let width = (whole(pixels.right()) - left).max(0);
    let height = (whole(pixels.bottom()) - top).max(0);
    // SAFETY: this is the window's thread, and no other use of macroquad's context overlaps the call.
    let gl = unsafe { get_internal_gl() }.quad_gl;
    gl.scissor(Some((left, top, width, height)));
}
