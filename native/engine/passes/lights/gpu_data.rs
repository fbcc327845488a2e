//! The uniform block of the light passes.

use super::Quality;
use super::records::Records;
use crate::passes::program::Rect;
use crate::view::View;
use bytemuck::{Pod, Zeroable};
use ferrolux_world::{LEAVES_EXTINCTION, WATER_EXTINCTION};
use glam::{DMat4, DVec3, IVec2, IVec3, Mat4, UVec2, Vec2, Vec3, Vec4};

/// `Frame` in `shaders/lights/lib/frame.wgsl`, where the fields are explained.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Frame {
    pixel_to_world: Mat4,
    world_to_pixel: Mat4,
    camera: Vec3,
    sky_depth: f32,
    eye: Vec3,
    point_shift: u32,
    camera_section: IVec3,
    pub counted: u32,
    fog_color: Vec4,
    fog_ramps: [[f32; 2]; 2],
    shade_positive: Vec3,
    tolerance: f32,
    shade_negative: Vec3,
    risk_limit: f32,
    extinction: Vec4,
    last_pixel: IVec2,
    pub tiles: UVec2,
    first_tile: UVec2,
    last_tile: UVec2,
    light_count: u32,
    first_still_light: u32,
    change_count: i32,
    stamp: u32,
    world_depths: Vec2,
    pub glow_count: u32,
    padding: u32,
}

/// What shaders' positions are relative to: the corner of the camera's section.
pub fn origin(view: &View) -> DVec3 {
    (view.camera / 16.0).floor() * 16.0
}

impl Frame {
    pub fn new(view: &View, size: UVec2, quality: Quality, records: &Records, stamp: u16) -> Self {
        let camera = view.camera - origin(view);
        let to_pixels = view.to_pixels(size) * DMat4::from_translation(-camera);
        let ramp = |[start, end]: [f32; 2]| {
            // The game turns fog off by putting both at the largest float.
            let (start, end) = (start.clamp(-1e9, 1e9), end.clamp(-1e9, 1e9));
            [1.0, -start].map(|term| term / (end - start).max(1e-3))
        };
        let (tolerance, risk_limit) = match quality {
            Quality::High => (8.0 / 255.0, 0.04),
            Quality::Low => (24.0 / 255.0, 10.0),
        };
        let (area, tile_side) = (records.reached_pixels(view, size), quality.tile_side());
        Self {
            pixel_to_world: to_pixels.inverse().as_mat4(),
            world_to_pixel: to_pixels.as_mat4(),
            camera: camera.as_vec3(),
            sky_depth: view.sky_depth(),
            eye: (camera + view.eye()).as_vec3(),
            point_shift: quality.point_shift(),
            camera_section: (origin(view) / 16.0).as_ivec3(),
            counted: 0,
            fog_color: view.fog.color,
            fog_ramps: [view.fog.environmental, view.fog.render_distance].map(ramp),
            shade_positive: view.face_shade[1],
            tolerance,
            shade_negative: view.face_shade[0],
            risk_limit,
            extinction: WATER_EXTINCTION.extend(LEAVES_EXTINCTION),
            last_pixel: size.as_ivec2() - 1,
            tiles: quality.tiles(size),
            first_tile: area.min / tile_side,
            last_tile: (area.max - 1) / tile_side,
            light_count: records.light_count(),
            first_still_light: records.first_still_light,
            change_count: records.change_count.map_or(-1, |count| count as i32),
            stamp: stamp.into(),
            world_depths: view.world_depths(),
            glow_count: records.glow_count(),
            padding: 0,
        }
    }

    /// The tiles that a light may reach.
    pub fn lit_tiles(&self) -> Rect {
        Rect { min: self.first_tile, max: self.last_tile + 1 }
    }

    pub fn lit_pixels(&self) -> Rect {
        self.lit_tiles().scaled(16 << self.point_shift)
    }

    pub fn has_still_lights(&self) -> bool {
        self.first_still_light < self.light_count
    }

    /// The part of a texture of masks that holds a light, as `masks.wgsl` lays it out.
    pub fn mask_area(&self, image_size: UVec2) -> Rect {
        let groups = self.light_count.div_ceil(128);
        Rect::of_size(image_size * UVec2::new(groups.min(8), groups.div_ceil(8)))
    }
}
