//! Whether a light's reach touches a view.

use ferrolux_world::Capsule;
use glam::{DMat4, DVec3, Vec4};

/// The four sides only: they mean the same under every depth convention and oblique near plane.
pub struct Frustum {
    camera: DVec3,
    /// The x, y, z and w of the sides' planes, each as one vector.
    sides: [Vec4; 4],
}

impl Frustum {
    /// `to_clip` takes positions relative to `camera`.
    pub fn new(camera: DVec3, to_clip: &DMat4) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| to_clip.row(row));
        let planes = [w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length());
        let sides = [0, 1, 2, 3].map(|axis| Vec4::from(planes.map(|plane| plane[axis] as f32)));
        Self { camera, sides }
    }

    #[inline]
    pub fn touches(&self, capsule: &Capsule) -> bool {
        let [x, y, z, w] = self.sides;
        let [a, b] = capsule.ends.map(|end| {
            let point = (end - self.camera).as_vec3();
            x * point.x + y * point.y + z * point.z + w
        });
        a.max(b).min_element() > -capsule.radius as f32
    }
}
