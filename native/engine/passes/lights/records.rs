//! The lights and boxes of a frame, as one `Rgba32Uint` texture that is 512 texels wide.
//!
//! ```text
//! texel 0        4,096 lights, 5 texels each       rewritten each frame
//! texel 20,480   8,192 entity boxes, 2 each        rewritten each frame
//! texel 36,864   the boxes of block shapes, 2 each only added to
//! ```
//!
//! A uniform block would hold only 16 KiB. The texture takes 640 KiB with the game's own blocks.

use super::gpu_data::origin;
use crate::passes::program::Rect;
use crate::passes::texture;
use crate::view::View;
use bytemuck::{Pod, Zeroable};
use ferrolux_lights::{Entities, MAX_LIGHTS, Selected, Shadow, ShadowMode, Shape};
use ferrolux_world::{BoxRecord, CASTER_BOXES, box_list, pack_color};
use glam::{DVec3, Mat4, UVec2, UVec3, Vec2, Vec3, Vec4};

const WIDTH: u32 = 512;
const FIRST_BOX_TEXEL: u32 = MAX_LIGHTS as u32 * 5;
const FIRST_SHAPE_TEXEL: u32 = FIRST_BOX_TEXEL + CASTER_BOXES as u32 * 2;

/// Every shape is a rectangle with a cone; `arrival` in `shade.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct LightRecord {
    centre: Vec3,
    inverse_reach_squared: f32,
    /// From the centre to a beam's end or an area's side, and 1 / its length squared.
    half_width: Vec4,
    /// Its dot product with (-L, 1) is 0 at the outer angle and 1 at the inner.
    cone: Vec4,
    /// The square root of the light's strength in each channel.
    color: u32,
    /// An area's height over its width.
    aspect: f32,
    /// `| 31 upper half of the bias 16 | 15 detail 10 | 9 strength 0 |`, or 0 for no shadow.
    shadow: u32,
    casters: u32,
    /// A sphere round all that it lights.
    bounds: Vec4,
}

impl LightRecord {
    fn new(light: &Selected, origin: DVec3) -> Self {
        let pose = &light.pose;
        let position = (pose.position - origin).as_vec3();
        let cone =
            |inner: f32, outer: f32| pose.direction.extend(-outer) / (inner - outer).max(1e-4);
        let mut record = Self {
            centre: position,
            inverse_reach_squared: pose.reach.powi(-2),
            half_width: Vec4::ZERO,
            cone: Vec4::W,
            color: pack_color(pose.color * (2.0 * pose.brightness).sqrt()),
            aspect: 0.0,
            shadow: light.shadow.as_ref().map_or(0, pack_shadow),
            casters: 0,
            bounds: position.extend(pose.reach),
        };
        match light.shape {
            Shape::Point => {}
            Shape::Spot { inner, outer } => {
                let (sine, cosine) = outer.sin_cos();
                record.cone = cone(inner.cos(), cosine);
                // Through the apex and the rim of a narrow cone; round the rim of a wide one.
                let (ahead, radius) =
                    if cosine > sine { (0.5 / cosine, 0.5 / cosine) } else { (cosine, sine) };
                record.bounds =
                    (position + pose.direction * ahead * pose.reach).extend(radius * pose.reach);
            }
            Shape::Beam => {
                let half = ((pose.end - pose.position) / 2.0).as_vec3();
                record.centre += half;
                record.half_width = half.extend(1.0 / half.length_squared().max(1e-12));
                record.bounds = record.centre.extend(pose.reach + half.length());
            }
            Shape::Area { size, up } => {
                let size = size.max(Vec2::splat(1e-3));
                let side = up.cross(pose.direction).try_normalize();
                let half =
                    side.unwrap_or_else(|| pose.direction.any_orthonormal_vector()) * size.x / 2.0;
                record.half_width = half.extend(1.0 / half.length_squared());
                record.cone = cone(1.0, 0.0);
                record.aspect = size.y / size.x;
                record.bounds.w += size.length() / 2.0;
            }
        }
        record
    }
}

fn pack_shadow(shadow: &Shadow) -> u32 {
    let strength = (shadow.strength.min(1.0) * 1023.0 + 0.5) as u32;
    strength | shadow.detail.min(63) << 10 | (shadow.bias.to_bits() + 0x8000) & 0xffff_0000
}

/// Bounds on where a sphere appears, in pixels; none if it reaches behind the eye.
fn screen_bounds(sphere: Vec4, to_pixels: &Mat4, spread: Vec4) -> Option<[Vec2; 2]> {
    let centre = *to_pixels * sphere.with_w(1.0);
    let (low, high) = (centre - spread * sphere.w, centre + spread * sphere.w);
    let [low_xy, high_xy] = [low, high].map(|corner| corner.truncate().truncate());
    (low.w > 1e-3)
        .then(|| [(low_xy / low.w).min(low_xy / high.w), (high_xy / low.w).max(high_xy / high.w)])
}

pub struct Records {
    lights: Vec<LightRecord>,
    casters: Vec<BoxRecord>,
    pub screen_light_count: u32,
    /// The pixels that a light may reach; never empty.
    pub area: Rect,
}

impl Default for Records {
    fn default() -> Self {
        let area = Rect::of_size(UVec2::ONE);
        Self { lights: Vec::new(), casters: Vec::new(), screen_light_count: 0, area }
    }
}

impl Records {
    pub fn light_count(&self) -> u32 {
        self.lights.len() as u32
    }

    pub fn fill(&mut self, lights: &[Selected], entities: &mut Entities, view: &View, size: UVec2) {
        let origin = origin(view);
        self.lights.clear();
        self.casters.clear();
        self.screen_light_count = 0;
        for light in lights.iter().filter(|it| it.pose.brightness > 0.0 && it.pose.reach > 0.0) {
            let index = self.lights.len();
            self.lights.push(LightRecord::new(light, origin));
            match light.shadow.map(|shadow| shadow.mode) {
                None => {}
                Some(ShadowMode::World) => {
                    let first = self.casters.len();
                    let casters = entities.casters(&light.capsule(), light.attached_to);
                    self.casters.extend(casters.take(CASTER_BOXES - first).map(|entity| {
                        let [min, max] = entity.corners().map(|it| (it - origin).as_vec3());
                        BoxRecord::opaque(min, max)
                    }));
                    self.lights[index].casters = box_list(first, self.casters.len() - first);
                }
                Some(ShadowMode::Screen) => {
                    self.lights.swap(index, self.screen_light_count as usize);
                    self.screen_light_count += 1;
                }
            }
        }
        self.area = self.reached_pixels(view, size);
    }

    fn reached_pixels(&self, view: &View, size: UVec2) -> Rect {
        // About the frame's centre, where the bounds are tightest.
        let half = size.as_vec2() / 2.0;
        let from_origin = Mat4::from_translation((origin(view) - view.camera).as_vec3());
        let to_pixels = Mat4::from_scale(half.extend(1.0)) * view.to_clip.as_mat4() * from_origin;
        let spread = Vec4::from([0, 1, 2, 3].map(|row| to_pixels.row(row).truncate().length()));
        let (mut low, mut high) = (half - 1.0, -half);
        for light in &self.lights {
            let Some(bounds) = screen_bounds(light.bounds, &to_pixels, spread) else {
                return Rect::of_size(size);
            };
            (low, high) = (low.min(bounds[0]), high.max(bounds[1]));
        }
        let min = (low + half).as_uvec2();
        Rect { min, max: (high + half + 1.0).as_uvec2().max(min + 1).min(size) }
    }
}

/// One copy of the texture.
pub struct RecordTexture {
    pub view: wgpu::TextureView,
    shape_boxes: usize,
}

impl RecordTexture {
    pub fn new(device: &wgpu::Device, shape_boxes: usize) -> Self {
        let shape_rows = (2 * shape_boxes as u32).div_ceil(WIDTH).next_power_of_two().max(8);
        let size = UVec3::new(WIDTH, FIRST_SHAPE_TEXEL / WIDTH + shape_rows, 1);
        let view = texture::data(device, "light records", size, wgpu::TextureFormat::Rgba32Uint);
        Self { view, shape_boxes: 0 }
    }

    pub fn write(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        records: &Records,
        shapes: &[BoxRecord],
    ) {
        if FIRST_SHAPE_TEXEL + 2 * shapes.len() as u32
            > texture::size_of(&self.view).element_product()
        {
            *self = Self::new(device, shapes.len());
        }
        let write = |texel: u32, bytes: &[u8]| {
            texture::write(queue, &self.view, UVec3::new(texel % WIDTH, texel / WIDTH, 0), bytes);
        };
        write(0, bytemuck::cast_slice(&records.lights));
        write(FIRST_BOX_TEXEL, bytemuck::cast_slice(&records.casters));
        let known = std::mem::replace(&mut self.shape_boxes, shapes.len());
        write(FIRST_SHAPE_TEXEL + 2 * known as u32, bytemuck::cast_slice(&shapes[known..]));
    }
}
