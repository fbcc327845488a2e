//! From wire records to the engine's own types.

use super::messages::{Malformed, Reader};
use super::wire;
use crate::host::{GameTexture, TextureKind};
use crate::passes::lights::{Quality, Settings};
use crate::view::{Fog, View};
use ferrolux_lights::{
    Budgets, Change, Description, Entity, Flicker, Pose, Shadow, ShadowMode, Shape, Timing,
};
use ferrolux_packs::{Bearer, Mount, RuleId};
use ferrolux_world::{Block, Blocks, Levels, LightLevels, Material, ShapeBox, rgb};
use glam::{DVec3, Mat4, UVec2, Vec3};

pub fn settings(record: &wire::Settings) -> Settings {
    Settings {
        budgets: Budgets {
            visible: record.max_visible as usize,
            shadowed: record.max_shadowed as usize,
        },
        refresh_ticks: record.refresh_ticks,
        quality: if record.quality == wire::Settings::QUALITY_LOW {
            Quality::Low
        } else {
            Quality::High
        },
    }
}

#[inline]
pub fn light(record: &wire::Light) -> (Description, Change) {
    let has = |flag| record.flags & flag != 0;
    let shadow_mode = match record.shadow_mode {
        wire::Light::SHADOW_WORLD => Some(ShadowMode::World),
        wire::Light::SHADOW_SCREEN => Some(ShadowMode::Screen),
        _ => None,
    };
    let shape = match record.shape {
        wire::Light::SPOT => Shape::Spot { inner: record.cone[0], outer: record.cone[1] },
        wire::Light::BEAM => Shape::Beam,
        wire::Light::AREA => Shape::Area { size: record.size.into(), up: record.up.into() },
        _ => Shape::Point,
    };
    let is_aimed = matches!(shape, Shape::Spot { .. } | Shape::Area { .. });
    let description = Description {
        shape,
        pose: Pose {
            position: record.position.into(),
            end: if shape == Shape::Beam { record.end.into() } else { DVec3::ZERO },
            direction: if is_aimed {
                Vec3::from(record.direction).normalize_or(Vec3::NEG_Y)
            } else {
                Vec3::NEG_Y
            },
            color: record.color.into(),
            brightness: record.brightness,
            reach: record.reach,
        },
        attached_to: [
            has(wire::Light::ATTACHED).then_some(record.entity),
            has(wire::Light::END_ATTACHED).then_some(record.end_entity),
        ],
        bearer: None,
        max_render_distance: record.max_render_distance,
        shadow: shadow_mode.map(|mode| Shadow {
            mode,
            strength: record.shadow_strength,
            bias: record.shadow_bias,
            detail: record.shadow_detail,
        }),
        volumetric: record.volumetric,
        timing: Timing {
            lifetime: (record.lifetime > 0.0).then_some(record.lifetime),
            fade_in: record.fade_in,
            fade_out: record.fade_out,
        },
        flicker: Flicker { amount: record.flicker_amount, changes_per_second: record.flicker_rate },
    };
    (description, Change { smooth: has(wire::Light::SMOOTH), renew: has(wire::Light::RENEW) })
}

pub fn block(record: &wire::BlockShape, body: &mut Reader) -> Result<Block, Malformed> {
    let boxes = (0..record.boxes).map(|_| {
        let shape: wire::ShapeBox = body.record()?;
        let material = match shape.material {
            wire::ShapeBox::GLASS => Material::Glass { tint: rgb(shape.tint) },
            wire::ShapeBox::WATER => Material::Water,
            wire::ShapeBox::LEAVES => Material::Leaves,
            _ => Material::Opaque,
        };
        Ok(ShapeBox { min: shape.min.into(), max: shape.max.into(), material })
    });
    Ok(Block {
        map_color: (record.map_color != 0).then(|| rgb(record.map_color)),
        emits: record.flags & wire::BlockShape::EMITS != 0,
        plant: record.flags & wire::BlockShape::PLANT != 0,
        boxes: boxes.collect::<Result<_, _>>()?,
    })
}

pub fn section<'a>(
    record: &wire::Section,
    body: &mut Reader<'a>,
) -> Result<(Option<Blocks<'a>>, LightLevels<'a>), Malformed> {
    let has = |flag| record.flags & flag != 0;
    let blocks = if has(wire::Section::STATES) {
        Blocks::Each(body.array()?)
    } else {
        Blocks::All(record.state)
    };
    let mut levels = |flag, level: u32| {
        Ok(if has(flag) { Levels::Each(body.array()?) } else { Levels::All(level as u8) })
    };
    let block = levels(wire::Section::BLOCK_LIGHT, record.block_light)?;
    let sky = levels(wire::Section::SKY_LIGHT, record.sky_light)?;
    Ok(((!has(wire::Section::LIGHT_ONLY)).then_some(blocks), LightLevels { block, sky }))
}

pub fn entity(record: &wire::Entity) -> Entity {
    Entity {
        id: record.id,
        feet: record.position.into(),
        gaze: record.gaze.into(),
        width: record.width,
        height: record.height,
        casts_shadow: record.flags & wire::Entity::CASTS_SHADOW != 0,
    }
}

pub fn bearer(record: &wire::Bearer) -> Result<(Bearer, Mount, RuleId), Malformed> {
    let &wire::Bearer { feet, gaze, width, height, id, rule, mount } = record;
    let bearer = Bearer { id, feet: feet.into(), gaze: gaze.into(), width, height };
    Ok((bearer, *Mount::ALL.get(mount as usize).ok_or(Malformed)?, rule as RuleId))
}

pub fn view(record: &wire::View) -> View {
    let [projection, rotation] =
        [record.projection, record.view].map(|it| Mat4::from_cols_array(&it).as_dmat4());
    let [down, up, north, south, west, east] = record.face_shade;
    View {
        level: record.level,
        ordinal: record.ordinal as usize,
        camera: record.camera.into(),
        to_clip: projection * rotation,
        reversed_depth: record.flags & wire::View::REVERSED_DEPTH != 0,
        zero_to_one: record.flags & wire::View::ZERO_TO_ONE != 0,
        shows_hand: record.flags & wire::View::SHOWS_HAND != 0,
        fog: Fog {
            color: record.fog_color.into(),
            environmental: record.fog_environmental,
            render_distance: record.fog_render_distance,
        },
        face_shade: [Vec3::new(west, down, north), Vec3::new(east, up, south)],
    }
}

/// Colour, depth and lightmap.
pub fn textures(record: &wire::Draw) -> [GameTexture; 3] {
    let sizes = [record.size.into(), record.size.into(), UVec2::splat(16)];
    [0, 1, 2].map(|index| GameTexture {
        name: record.textures[index],
        serial: record.serials[index],
        size: sizes[index],
        kind: if index == 1 { TextureKind::Depth } else { TextureKind::Color { mip_levels: 1 } },
    })
}
