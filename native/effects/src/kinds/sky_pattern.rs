//! `sky_pattern`: a figure or a texture on the sky. Drawn by `shaders/effects/sky_pattern.wgsl`.

use super::{Effect, Kind};
use crate::draw::{self, Blend, Depth, Draw, Program};
use crate::json::{self, Object, Result};
use crate::mask::MaskData;
use crate::math::{self, direction};
use crate::pattern::{self, Pattern, PatternData};
use crate::playback::Values;
use crate::position::Positions;
use crate::{SkyAngles, TextureSource};
use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Vec2, Vec3, Vec4};
use std::f32::consts::{PI, SQRT_2};

pub static KIND: Kind = Kind {
    name: "sky_pattern",
    params: &[
        pattern::PARAMS,
        &[("sky_mode", 0.0), ("anchor_yaw", 0.0), ("anchor_pitch", 0.0), ("dome_rotation", 0.0)],
    ],
    has_anchor: true,
    read,
    program: Some(&PROGRAM),
};

static PROGRAM: Program = Program {
    shader: "sky_pattern",
    switches: &["TEXTURED", "EXTRAS", "FILL"],
    blend: Blend::Over,
    depth: Depth::Test,
};

/// `Sky` in the shader. A 3 x 3 matrix there has columns of four.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    /// From a pixel's (x, y, 1): a patch's (u, v, 1) times a factor, or a fill's direction.
    pixel_to_chart: [Vec4; 3],
    /// The plain view ray, for masks.
    pixel_to_direction: [Vec4; 3],
    hull_to_clip: [Vec4; 3],
    hull_sides: u32,
    hull_hole: f32,
    screen_size: Vec2,
    phase: Vec2,
    cells_per_unit: f32,
    unused: f32,
    pattern: PatternData,
    mask: MaskData,
}

struct SkyPattern {
    anchor: Anchor,
    pattern: Option<Pattern>,
}

#[derive(Clone, Copy)]
enum Anchor {
    Dome,
    Sun,
    Moon,
    Stars,
}

fn read(file: Object, _: &Positions) -> Result<Box<dyn Effect>> {
    let anchors = [
        ("dome", Anchor::Dome),
        ("sun", Anchor::Sun),
        ("moon", Anchor::Moon),
        ("stars", Anchor::Stars),
    ];
    Ok(Box::new(SkyPattern {
        anchor: file.or("anchor", Anchor::Dome, |value| json::choice(value, &anchors))?,
        pattern: file.optional("pattern", Pattern::read)?,
    }))
}

impl Anchor {
    /// The rotation from the world into the pattern's sphere, and the yaw and pitch on that sphere.
    fn resolve(self, values: &Values, sky: SkyAngles) -> (Mat3, Vec2) {
        let untilt = Mat3::from_rotation_x(sky.tilt);
        // Yaw stays east and pitch runs on past the zenith, so that a figure does not flip there.
        let body =
            |angle: f32| (untilt, Vec2::new(-90.0, -90.0 - math::wrap_degrees(angle.to_degrees())));
        let dome = Mat3::from_rotation_y(-math::radians(values.get("dome_rotation")));
        let authored = Vec2::new(values.get("anchor_yaw"), values.get("anchor_pitch"));
        match self {
            Self::Dome => (dome, authored),
            Self::Sun => body(sky.sun),
            Self::Moon => body(sky.moon),
            // The inverse of the pose with which the game draws its stars.
            Self::Stars => (
                Mat3::from_rotation_x(-sky.stars) * Mat3::from_rotation_y(PI / 2.0) * dome * untilt,
                authored,
            ),
        }
    }
}

impl Effect for SkyPattern {
    fn texture(&self) -> Option<&TextureSource> {
        self.pattern.as_ref()?.texture()
    }

    fn draw(&self, values: &Values, mask: &MaskData, draws: &mut Vec<Draw>) {
        let Some(sky) = values.scene().sky else {
            return values
                .warn("there is no sky with a sun, a moon and stars here, so nothing is drawn");
        };
        if values.scene().has_far_terrain {
            return values.warn(
                "the land that Distant Horizons draws cannot be told from the sky, so nothing is drawn while its rendering is on",
            );
        }
        let Some(pattern) = &self.pattern else { return };
        let Some(mut data) = pattern.evaluate(values) else { return };
        let view = values.scene().view;
        let scale = values.get("tile_scale").clamp(0.01, 4.0);
        let fill = math::round(values.get("sky_mode")) >= 1.0;
        let (to_sphere, angles) = self.anchor.resolve(values, sky);

        let (to_chart, hull) = if fill {
            (to_sphere, Hull::SCREEN)
        } else {
            data.confine_to_cell();
            let (yaw, pitch) = angles.into();
            let axes = Mat3::from_cols(
                direction(yaw % 360.0 + 90.0, 0.0),
                direction(yaw, pitch % 360.0 + 90.0),
                direction(yaw, pitch),
            );
            let to_plane = axes.transpose() * to_sphere;
            let plane_to_clip = view.direction_to_clip() * to_plane.transpose();
            (to_plane, Hull::round_patch(&data, self.texture().is_some(), scale, plane_to_clip))
        };
        let screens = hull.screen_share();
        if screens <= 0.0 {
            return;
        }
        let [textured, extras] = pattern.switches(&data, mask.is_present());
        let uniforms = Uniforms {
            pixel_to_chart: columns(to_chart * view.pixel_to_direction()),
            pixel_to_direction: columns(view.pixel_to_direction()),
            hull_to_clip: columns(hull.to_clip),
            hull_sides: hull.sides,
            hull_hole: hull.hole,
            screen_size: view.size,
            phase: angles / 90.0,
            cells_per_unit: 1.0 / scale,
            unused: 0.0,
            pattern: data,
            mask: *mask,
        };
        draws.push(Draw {
            program: &PROGRAM,
            switches: draw::switches([textured, extras, fill]),
            uniforms: bytemuck::bytes_of(&uniforms).into(),
            texture: self.texture().cloned(),
            vertices: 2 * (hull.sides + 1),
            instances: 1,
            fixed_depth: Some(view.sky_depth()),
            screens,
        });
    }
}

fn columns(matrix: Mat3) -> [Vec4; 3] {
    [matrix.x_axis, matrix.y_axis, matrix.z_axis].map(|column| column.extend(0.0))
}

/// The polygon that is rasterised, so that a patch costs only the pixels near its figure. It is
/// regular, round the unit circle, with a hole inside the circle of radius `hole`.
struct Hull {
    /// From its (x, y, 1) to clip x, y and w.
    to_clip: Mat3,
    sides: u32,
    hole: f32,
}

impl Hull {
    const SCREEN: Self = Self { to_clip: Mat3::IDENTITY, sides: 4, hole: 0.0 };
    const ROUND_SIDES: u32 = 16;
    /// On the tangent plane, 86 degrees from the anchor. Further out, corners lose precision.
    const FARTHEST: f32 = 16.0;
    /// Covers the rasteriser's snapping of corners.
    const SLACK: f32 = 1.02;

    fn round_patch(data: &PatternData, textured: bool, scale: f32, plane_to_clip: Mat3) -> Self {
        let shape = data.shape;
        let margin = data.softness + shape.half_stroke.max(0.0);
        let reach = shape.round + margin;
        let (sides, half_size, hole) = if data.tiled != 0 {
            (4, Vec2::splat(data.bound), 0.0)
        } else if textured {
            (4, Vec2::splat(0.5 + data.softness), 0.0)
        } else if shape.sides > 0.0 {
            (Self::ROUND_SIDES, Vec2::splat(reach / (PI / shape.sides).cos()), 0.0)
        } else if shape.core != Vec3::ZERO {
            (4, shape.core.truncate() + reach, 0.0)
        } else {
            let hollow = shape.half_stroke >= 0.0 && data.distort == 0.0;
            (
                Self::ROUND_SIDES,
                reach / shape.squeeze,
                if hollow { (shape.round - margin) / reach } else { 0.0 },
            )
        };
        let half_size = half_size.max(Vec2::splat(math::EPSILON));
        let growth = Self::SLACK + SQRT_2 * data.distort.abs() / half_size.min_element();
        let on_plane = half_size * growth * scale;
        if on_plane.max_element() > Self::FARTHEST {
            return Self::SCREEN;
        }
        Self {
            to_clip: plane_to_clip
                * Mat3::from_scale_angle_translation(on_plane, data.turn.to_angle(), Vec2::ZERO),
            sides,
            hole: if reach > 0.0 { hole.max(0.0) / (Self::SLACK * Self::SLACK) } else { 0.0 },
        }
    }

    /// At least the share of the screen that it covers.
    fn screen_share(&self) -> f32 {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
            .map(|(x, y)| self.to_clip * Vec3::new(x, y, 1.0));
        match corners.iter().filter(|corner| corner.z > 0.0).count() {
            0 => 0.0,
            4 => {
                let on_screen = corners
                    .map(|corner| (corner.truncate() / corner.z).clamp(Vec2::NEG_ONE, Vec2::ONE));
                let size = on_screen.into_iter().fold(Vec2::NEG_ONE, Vec2::max)
                    - on_screen.into_iter().fold(Vec2::ONE, Vec2::min);
                size.element_product() / 4.0
            }
            _ => 1.0,
        }
    }
}
