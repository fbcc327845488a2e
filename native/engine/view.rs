//! One view of a level, as the game drew it.

use glam::{DMat4, DVec3, DVec4, UVec2, Vec2, Vec3, Vec4};

#[derive(Clone, Copy, Debug, Default)]
pub struct Fog {
    pub color: Vec4,
    /// Start and end, over the distance from the camera.
    pub environmental: [f32; 2],
    /// Start and end, over the larger of the horizontal and the vertical distance.
    pub render_distance: [f32; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub level: u32,
    /// 0 for the player's view, then 1, 2, ... for further views within one frame.
    pub ordinal: usize,
    pub camera: DVec3,
    /// From positions relative to the camera, with view bobbing.
    pub to_clip: DMat4,
    /// Nearer is larger, and the sky is 0.
    pub reversed_depth: bool,
    /// Clip depth runs from 0 to 1 instead of from -1 to 1.
    pub zero_to_one: bool,
    /// A shader pack has drawn the hand already, squeezed into the middle eighth of depth.
    pub shows_hand: bool,
    pub fog: Fog,
    /// The game's shade for faces that look along -x, -y and -z, and along +x, +y and +z.
    pub face_shade: [Vec3; 2],
}

impl View {
    pub fn sky_depth(&self) -> f32 {
        if self.reversed_depth { 0.0 } else { 1.0 }
    }

    /// Stored depth that lies strictly between these two is neither the sky nor the hand.
    pub fn world_depths(&self) -> Vec2 {
        let from_sky = if self.shows_hand { ferrolux_effects::HAND_FROM_SKY } else { 2.0 };
        if self.reversed_depth { Vec2::new(0.0, from_sky) } else { Vec2::new(1.0 - from_sky, 1.0) }
    }

    /// From positions relative to the camera to pixels and stored depth, before the division.
    pub fn to_pixels(self, size: UVec2) -> DMat4 {
        let half = size.as_dvec2() / 2.0;
        let (depth_scale, depth_offset) = if self.zero_to_one { (1.0, 0.0) } else { (0.5, 0.5) };
        DMat4::from_translation(half.extend(depth_offset))
            * DMat4::from_scale(half.extend(depth_scale))
            * self.to_clip
    }

    /// Where the view rays meet, relative to the camera; far behind it if they are parallel.
    pub fn eye(&self) -> DVec3 {
        let towards_viewer = if self.reversed_depth { DVec4::Z } else { -DVec4::Z };
        let eye = self.to_clip.inverse() * towards_viewer;
        let least_w = eye.truncate().length() * 1e-6;
        eye.truncate() / if eye.w.abs() > least_w { eye.w } else { least_w }
    }
}
