//! The lights and boxes of a frame, as one `Rgba32Uint` texture that is 512 texels wide.
//!
//! ```text
//! texel 0        4,096 lights, 5 texels each       rewritten each frame; the still ones last
//! texel 20,480   512 disturbances, 3 each          rewritten each frame
//! texel 22,016   32 glows, 6 each                  rewritten each frame
//! texel 22,528   8,192 entity boxes, 2 each        rewritten each frame
//! texel 38,912   the boxes of block shapes, 2 each only added to
//! ```
//!
//! A uniform block would hold only 16 KiB. The texture takes 672 KiB with the game's own blocks.

use super::glow_record::GlowRecord;
use super::gpu_data::origin;
use super::light_record::LightRecord;
use super::stages::Shading;
use crate::passes::program::Rect;
use crate::passes::texture;
use crate::view::View;
use ferrolux_lights::{
    Entities, MAX_DISTURBANCES, MAX_GLOWS, MAX_LIGHTS, Selected, ShadowMode, StillLights,
};
use ferrolux_world::{Bounds, BoxRecord, CASTER_BOXES, box_list};
use glam::{DVec3, Mat4, UVec2, UVec3, Vec2, Vec4};

const WIDTH: u32 = 512;
const FIRST_CHANGE_TEXEL: u32 = MAX_LIGHTS as u32 * 5;
const FIRST_GLOW_TEXEL: u32 = FIRST_CHANGE_TEXEL + MAX_DISTURBANCES as u32 * 3;
const FIRST_BOX_TEXEL: u32 = FIRST_GLOW_TEXEL + WIDTH;
const FIRST_SHAPE_TEXEL: u32 = FIRST_BOX_TEXEL + CASTER_BOXES as u32 * 2;

/// Bounds on where a sphere appears, in pixels; none if it reaches behind the eye.
fn screen_bounds(sphere: Vec4, to_pixels: &Mat4, spread: Vec4) -> Option<[Vec2; 2]> {
    let centre = *to_pixels * sphere.with_w(1.0);
    let (low, high) = (centre - spread * sphere.w, centre + spread * sphere.w);
    let [low_xy, high_xy] = [low, high].map(|corner| corner.truncate().truncate());
    (low.w > 1e-3)
        .then(|| [(low_xy / low.w).min(low_xy / high.w), (high_xy / low.w).max(high_xy / high.w)])
}

#[derive(Default)]
pub struct Records {
    lights: Vec<LightRecord>,
    still_records: Vec<LightRecord>,
    glows: Vec<GlowRecord>,
    casters: Vec<BoxRecord>,
    caster_bounds: Vec<Bounds>,
    changes: Vec<[Vec4; 3]>,
    pub first_still_light: u32,
    /// None if all that was baked is stale.
    pub change_count: Option<u32>,
    has_screen_shadows: bool,
}

impl Records {
    pub fn light_count(&self) -> u32 {
        self.lights.len() as u32
    }

    pub fn shading(&self) -> Shading {
        if self.has_screen_shadows {
            Shading::ScreenShadows
        } else if self.first_still_light < self.light_count() {
            Shading::StillLights
        } else {
            Shading::Plain
        }
    }

    pub fn glow_count(&self) -> u32 {
        self.glows.len() as u32
    }

    pub fn fill(
        &mut self,
        lights: &[Selected],
        entities: &mut Entities,
        still: &mut StillLights,
        view: &View,
    ) {
        let origin = origin(view);
        let relative = |position: DVec3| (position - origin).as_vec3();
        self.lights.clear();
        self.glows.clear();
        self.casters.clear();
        self.has_screen_shadows = false;
        for light in lights.iter().filter(|it| it.pose.brightness > 0.0 && it.pose.reach > 0.0) {
            let mut record = LightRecord::new(light, origin);
            self.caster_bounds.clear();
            match light.shadow.map(|shadow| shadow.mode) {
                None => {}
                Some(ShadowMode::World) => {
                    let first = self.casters.len();
                    let casters = entities.casters(&light.capsule(), light.attached_to);
                    self.caster_bounds
                        .extend(casters.take(CASTER_BOXES - first).map(|it| it.bounds));
                    let boxes = self.caster_bounds.iter();
                    self.casters.extend(
                        boxes.map(|it| BoxRecord::opaque(relative(it.min), relative(it.max))),
                    );
                    record.casters = box_list(first, self.caster_bounds.len());
                }
                Some(ShadowMode::Screen) => self.has_screen_shadows = true,
            }
            if light.volumetric > 0.0 && self.glows.len() < MAX_GLOWS {
                self.glows.push(GlowRecord::new(light, &record));
            }
            if light.is_still {
                still.keep(light, &self.caster_bounds);
                self.still_records.push(record);
            } else {
                self.lights.push(record);
            }
        }
        self.first_still_light = self.light_count();
        self.lights.append(&mut self.still_records);

        still.end_frame();
        self.change_count = still.disturbances().map(|all| all.len() as u32);
        self.changes.clear();
        self.changes.extend(still.disturbances().into_iter().flatten().map(|it| {
            [(it.source, it.extent), (it.through.min, it.reach), (it.through.max, 0.0)]
                .map(|(position, length)| relative(position).extend(length as f32))
        }));
    }

    /// The pixels that a light may reach; never empty.
    pub fn reached_pixels(&self, view: &View, size: UVec2) -> Rect {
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
        write(FIRST_CHANGE_TEXEL, bytemuck::cast_slice(&records.changes));
        write(FIRST_GLOW_TEXEL, bytemuck::cast_slice(&records.glows));
        write(FIRST_BOX_TEXEL, bytemuck::cast_slice(&records.casters));
        let known = std::mem::replace(&mut self.shape_boxes, shapes.len());
        write(FIRST_SHAPE_TEXEL + 2 * known as u32, bytemuck::cast_slice(&shapes[known..]));
    }
}
