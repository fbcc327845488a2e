//! What the game tells effects about one view of one frame.

use crate::TextureSource;
use glam::{DVec3, Mat3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};
use rustc_hash::FxHashMap;

/// How far from the sky's depth the hand begins, if a shader pack has drawn it.
pub const HAND_FROM_SKY: f32 = 7.0 / 16.0;

#[derive(Default)]
pub struct Scene {
    pub view: View,
    /// `None` in a dimension with no sun, moon and stars, or when the sky is hidden.
    pub sky: Option<SkyAngles>,
    /// Another mod draws land that has the sky's depth.
    pub has_far_terrain: bool,
    pub game_seconds: f32,
    pub player: Option<Player>,
    /// Only filled while [`Needs::entities`](crate::Needs) is set.
    pub entities: Vec<Entity>,
    /// Those of [`Needs::textures`](crate::Needs) that could be found.
    pub sprites: FxHashMap<TextureSource, Sprite>,
}

#[derive(Clone, Copy, Default)]
pub struct View {
    pub camera: DVec3,
    /// As the level was drawn with it, view bobbing included.
    pub projection: Mat4,
    /// Applies to positions relative to the camera.
    pub rotation: Mat4,
    /// In pixels.
    pub size: Vec2,
    /// Nearer is larger, and the sky is 0.
    pub reversed_depth: bool,
    /// Clip depth runs from 0 to 1 instead of from -1 to 1.
    pub zero_to_one: bool,
    /// A shader pack has drawn the hand already, squeezed into the middle eighth of depth.
    pub shows_hand: bool,
    /// A further view within the frame, such as a portal's.
    pub nested: bool,
}

/// In radians; 0 is overhead.
#[derive(Clone, Copy, Default)]
pub struct SkyAngles {
    pub sun: f32,
    pub moon: f32,
    pub stars: f32,
    /// A shader pack leans the path of all three: by this much towards the north.
    pub tilt: f32,
}

/// The local player, where this frame draws it.
#[derive(Clone, Default)]
pub struct Player {
    pub body: Entity,
    /// This and the next three run from 0 to 1.
    pub health: f32,
    pub hunger: f32,
    pub light_level: f32,
    pub time_of_day: f32,
    /// Horizontal, in blocks per second.
    pub speed: f32,
}

#[derive(Clone, Default)]
pub struct Entity {
    /// Within its level, as lights know it.
    pub id: i32,
    pub uuid: u128,
    /// Such as `minecraft:villager`.
    pub kind: String,
    pub name: String,
    pub feet: DVec3,
    pub look: Vec3,
    pub width: f32,
    pub height: f32,
    pub eye_height: f32,
}

/// Where a picture lies in its texture, in texels.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub corner: Vec2,
    pub size: Vec2,
}

impl View {
    /// From a position relative to the camera to clip space, with depth from 0 to 1.
    pub(crate) fn to_clip(self) -> Mat4 {
        let depth = if self.zero_to_one {
            Mat4::IDENTITY
        } else {
            Mat4::from_translation(Vec3::Z * 0.5) * Mat4::from_scale(Vec3::new(1.0, 1.0, 0.5))
        };
        depth * self.projection * self.rotation
    }

    /// From a direction to clip x, y and w. Being infinitely far, the sky ignores bobbing's shift.
    pub(crate) fn direction_to_clip(self) -> Mat3 {
        let matrix = self.projection * self.rotation;
        Mat3::from_cols(matrix.x_axis.xyw(), matrix.y_axis.xyw(), matrix.z_axis.xyw())
    }

    /// From a pixel's (x, y, 1), counted from the bottom left, to its direction at any length.
    pub(crate) fn pixel_to_direction(self) -> Mat3 {
        self.direction_to_clip().inverse()
            * Mat3::from_scale_angle_translation(2.0 / self.size, 0.0, Vec2::NEG_ONE)
    }

    pub(crate) fn relative(self, point: DVec3) -> Vec3 {
        (point - self.camera).as_vec3()
    }

    /// From 0 to 1 across the screen, from the bottom left; `None` behind the camera.
    pub(crate) fn on_screen(self, point: DVec3) -> Option<Vec2> {
        const NEAR: f32 = 0.05;
        let clip: Vec4 = self.projection * (self.rotation * self.relative(point).extend(1.0));
        (clip.w > NEAR).then(|| clip.xy() / clip.w * 0.5 + 0.5)
    }

    pub(crate) fn look(self) -> Vec3 {
        -self.rotation.row(2).xyz().normalize_or_zero()
    }

    /// In degrees. Yaw comes from the right-hand axis, which stays level when looking straight up.
    pub(crate) fn yaw_and_pitch(self) -> Vec2 {
        let right = self.rotation.row(0);
        Vec2::new(
            f32::atan2(-right.z, -right.x).to_degrees(),
            -self.look().y.clamp(-1.0, 1.0).asin().to_degrees(),
        )
    }

    /// The stored depth at which the sky begins.
    pub(crate) fn sky_depth(self) -> f32 {
        const MARGIN: f32 = 1e-6;
        if self.reversed_depth { MARGIN } else { 1.0 - MARGIN }
    }

    /// The stored depth at which the world begins.
    pub(crate) fn nearest_depth(self) -> f32 {
        let from_sky = if self.shows_hand { HAND_FROM_SKY } else { 1.0 };
        if self.reversed_depth { from_sky } else { 1.0 - from_sky }
    }
}
