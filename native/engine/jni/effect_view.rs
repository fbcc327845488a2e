//! From the wire records of one view of effects to the engine's own types.

use super::messages::{Malformed, Reader};
use super::{Outcome, decode, wire};
use crate::host::{GameTexture, TextureKind};
use crate::passes::effects::{AtlasSprite, EffectView};
use ferrolux_effects::{Entity, Player, SkyAngles, View};
use glam::{Mat4, UVec2, Vec2};

/// After an hour, mask noise starts over, before a float gets too coarse for it.
const NOISE_PERIOD_SECONDS: f64 = 3600.0;

/// What the last message of a view asks for.
pub enum Order {
    Shine,
    /// Into these colour and depth textures.
    Draw([GameTexture; 2]),
}

/// Takes the next message into `view`.
pub fn read(commands: &mut Reader, view: &mut Reading) -> Outcome<Option<Order>> {
    let (tag, mut body) = commands.message()?;
    let Reading { view, surroundings } = view;
    match tag {
        wire::Surroundings::TAG => *surroundings = body.record()?,
        wire::Body::TAG => {
            let record: wire::Body = body.record()?;
            let entity = entity(&record, &mut body)?;
            if record.is_viewer != 0 {
                let wire::Surroundings { health, hunger, light_level, time_of_day, speed, .. } =
                    *surroundings;
                let body = entity.clone();
                view.scene.player =
                    Some(Player { body, health, hunger, light_level, time_of_day, speed });
            }
            view.scene.entities.push(entity);
        }
        wire::Sprite::TAG => view.sprites.push(sprite(&body.record()?)),
        wire::View::TAG => {
            let record: wire::View = body.record()?;
            let [sun, moon, stars] = record.sky_angles;
            view.now = surroundings.ticks;
            view.ordinal = record.ordinal as usize;
            view.scene.view = camera(&record);
            let angles = SkyAngles { sun, moon, stars, tilt: surroundings.sun_path_tilt };
            view.scene.sky = (surroundings.has_sky != 0).then_some(angles);
            view.scene.has_far_terrain = surroundings.has_far_terrain != 0;
            view.scene.game_seconds = (view.now / 20.0 % NOISE_PERIOD_SECONDS) as f32;
        }
        wire::Draw::TAG => {
            let [color, depth, _] = decode::textures(&body.record()?);
            view.scene.view.size = color.size.as_vec2();
            return Ok(Some(Order::Draw([color, depth])));
        }
        wire::Shine::TAG => {
            view.scene.view.size = UVec2::from(body.record::<wire::Shine>()?.size).as_vec2();
            return Ok(Some(Order::Shine));
        }
        _ => return Err(format!("the shim sent effects a message with the tag {tag}").into()),
    }
    Ok(None)
}

/// A view whose records are still arriving.
pub struct Reading {
    pub view: EffectView,
    surroundings: wire::Surroundings,
}

impl Default for Reading {
    fn default() -> Self {
        Self { view: EffectView::default(), surroundings: bytemuck::Zeroable::zeroed() }
    }
}

fn entity(record: &wire::Body, texts: &mut Reader) -> Result<Entity, Malformed> {
    let mut text = |bytes| Ok(String::from_utf8_lossy(texts.bytes(bytes as usize)?).into_owned());
    Ok(Entity {
        id: record.id,
        uuid: u128::from(record.uuid[0]) << 64 | u128::from(record.uuid[1]),
        kind: text(record.kind_bytes)?,
        name: text(record.name_bytes)?,
        feet: record.feet.into(),
        look: record.look.into(),
        width: record.width,
        height: record.height,
        eye_height: record.eye_height,
    })
}

fn sprite(record: &wire::Sprite) -> AtlasSprite {
    let [left, top, right, bottom] = record.bounds;
    AtlasSprite {
        index: record.index as usize,
        atlas: GameTexture {
            name: record.texture,
            serial: record.serial,
            size: record.size.into(),
            kind: TextureKind::Color { mip_levels: record.mip_levels },
        },
        bounds: [Vec2::new(left, top), Vec2::new(right, bottom)],
    }
}

fn camera(record: &wire::View) -> View {
    View {
        camera: record.camera.into(),
        projection: Mat4::from_cols_array(&record.projection),
        rotation: Mat4::from_cols_array(&record.view),
        size: Vec2::ZERO,
        reversed_depth: record.flags & wire::View::REVERSED_DEPTH != 0,
        zero_to_one: record.flags & wire::View::ZERO_TO_ONE != 0,
        shows_hand: record.flags & wire::View::SHOWS_HAND != 0,
        nested: record.ordinal > 0,
    }
}
