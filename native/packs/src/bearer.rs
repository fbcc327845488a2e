//! Where an entity's light is, or that of an item that it holds.

use crate::{RuleId, Rules};
use ferrolux_files::light::Stance;
use ferrolux_lights::{Description, Owner};
use glam::{DVec3, Vec3};

/// Of the holder's height.
const HAND_HEIGHT: f32 = 0.75;
/// Of the holder's width. Together they stay inside its box, and so out of the walls.
const HAND_ASIDE: f32 = 0.35;
const HAND_AHEAD: f32 = 0.3;
/// In blocks: where the game draws a dropped item floating.
const FLOATING_HEIGHT: f32 = 0.4;
/// In blocks from a frame, so that the wall round it is lit.
const BEFORE_FRAME: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub enum Mount {
    Body,
    MainHand,
    OffHand,
    Dropped,
    Framed,
}

/// An entity where this frame draws it.
pub struct Bearer {
    pub id: i32,
    pub feet: DVec3,
    pub gaze: Vec3,
    pub width: f32,
    pub height: f32,
}

impl Mount {
    pub const ALL: [Self; 5] =
        [Self::Body, Self::MainHand, Self::OffHand, Self::Dropped, Self::Framed];
}

impl Bearer {
    /// With an id that stays the same for this mount. `now` is in ticks.
    pub fn light(
        &self,
        mount: Mount,
        rule: RuleId,
        rules: &Rules,
        now: f64,
    ) -> Option<(u64, Description)> {
        // Not of unit length, so that the hand does not jump when the gaze passes the vertical.
        let forward = self.gaze.with_y(0.0);
        let hand = |aside: f32| {
            Vec3::Y * self.height * HAND_HEIGHT
                + (forward.cross(Vec3::Y) * aside + forward * HAND_AHEAD) * self.width
        };
        let from_feet = match mount {
            Mount::Body => Vec3::Y * self.height / 2.0,
            Mount::MainHand => hand(HAND_ASIDE),
            Mount::OffHand => hand(-HAND_ASIDE),
            Mount::Dropped => Vec3::Y * FLOATING_HEIGHT,
            Mount::Framed => self.gaze * BEFORE_FRAME,
        };
        let origin = Some(self.feet + from_feet.as_dvec3()).filter(|it| it.is_finite())?;
        let id = Owner::Entity.id(u64::from(self.id as u32) << 8 | mount as u64);
        Some((id, rules.light(rule)?.place(&Stance::of_entity(self.id, origin, self.gaze), now)))
    }
}
