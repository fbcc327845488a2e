//! `light`: a dynamic light. Its `light` object is that of a pack light, and a param replaces each number.

use super::{Effect, Kind};
use crate::json::{Object, Result};
use crate::playback::Values;
use crate::position::Positions;
use ferrolux_files::light::{self, Range, Stance, Template};
use ferrolux_lights::{Description, Shape};
use glam::{DVec3, Vec3};

/// The `light` object gives these their defaults.
const FROM_FILE: f32 = 0.0;

pub static KIND: Kind = Kind {
    name: "light",
    params: &[&[
        ("brightness", FROM_FILE),
        ("radius", FROM_FILE),
        ("range", FROM_FILE),
        ("color_r", FROM_FILE),
        ("color_g", FROM_FILE),
        ("color_b", FROM_FILE),
        ("offset_x", FROM_FILE),
        ("offset_y", FROM_FILE),
        ("offset_z", FROM_FILE),
        ("dir_x", FROM_FILE),
        ("dir_y", FROM_FILE),
        ("dir_z", FROM_FILE),
        ("end_x", FROM_FILE),
        ("end_y", FROM_FILE),
        ("end_z", FROM_FILE),
        ("cone_inner", FROM_FILE),
        ("cone_outer", FROM_FILE),
        ("width", FROM_FILE),
        ("height", FROM_FILE),
        ("shadow_strength", FROM_FILE),
        ("shadow_bias", FROM_FILE),
        ("shadow_detail", FROM_FILE),
        ("volumetric", FROM_FILE),
        ("flicker_amount", FROM_FILE),
        ("flicker_rate", FROM_FILE),
        ("circle_radius", FROM_FILE),
        ("circle_period", FROM_FILE),
        ("max_render_distance", FROM_FILE),
        ("pos_x", 0.0),
        ("pos_y", 0.0),
        ("pos_z", 0.0),
    ]],
    has_anchor: false,
    read,
    program: None,
};

struct Light(Template);

fn read(file: Object, _: &Positions) -> Result<Box<dyn Effect>> {
    Ok(Box::new(Light(file.or("light", Template::default(), Template::read)?)))
}

impl Effect for Light {
    fn shine(&self, values: &Values) -> Vec<Description> {
        let light = animate(self.0, values);
        if light.brightness == 0.0 {
            return Vec::new();
        }
        // In the middle of a block, because a light on the floor would not light the floor.
        let places = values.places(DVec3::splat(0.5)).into_iter();
        let stances = places.map(|place| match place.follows {
            Some(entity) => Stance::of_entity(entity.id, place.point, entity.look),
            None => Stance::fixed(place.point),
        });
        stances.map(|stance| light.place(&stance, values.age)).collect()
    }
}

fn animate(mut light: Template, values: &Values) -> Template {
    let number = |name, range: Range, own| values.given(name).map_or(own, |it| range.clamp(it));
    let vector = |names: [&'static str; 3], range, own: Vec3| {
        Vec3::from([0, 1, 2].map(|axis| number(names[axis], range, own[axis])))
    };
    light.brightness = values.weight * number("brightness", light::BRIGHTNESS, light.brightness);
    light.reach = number("range", light::LENGTH, number("radius", light::LENGTH, light.reach));
    light.color = vector(["color_r", "color_g", "color_b"], light::SHARE, light.color);
    light.offset = vector(["offset_x", "offset_y", "offset_z"], light::SHIFT, light.offset);
    light.direction = vector(["dir_x", "dir_y", "dir_z"], light::ANY, light.direction);
    light.end = vector(["end_x", "end_y", "end_z"], light::SHIFT, light.end);
    match &mut light.shape {
        Shape::Spot { inner, outer } => {
            *outer = number("cone_outer", light::OUTER_DEGREES, outer.to_degrees()).to_radians();
            *inner = number("cone_inner", light::INNER_DEGREES, inner.to_degrees()).to_radians();
            *inner = inner.min(*outer);
        }
        Shape::Area { size, .. } => {
            size.x = number("width", light::LENGTH, size.x);
            size.y = number("height", light::LENGTH, size.y);
        }
        Shape::Point | Shape::Beam => {}
    }
    light.shadow = light.shadow.or(values.has("shadow_strength").then_some(light::WORLD_SHADOW));
    if let Some(shadow) = &mut light.shadow {
        shadow.strength = number("shadow_strength", light::SHARE, shadow.strength);
        shadow.bias = number("shadow_bias", light::SHARE, shadow.bias);
        shadow.detail = number("shadow_detail", light::SHADOW_DETAIL, shadow.detail as f32) as u32;
    }
    light.volumetric = number("volumetric", light::VOLUMETRIC, light.volumetric);
    let Template { flicker, circle, max_render_distance: distance, .. } = &mut light;
    flicker.amount = number("flicker_amount", light::SHARE, flicker.amount);
    flicker.changes_per_second =
        number("flicker_rate", light::FLICKER_RATE, flicker.changes_per_second);
    circle.radius = number("circle_radius", light::SHIFT, circle.radius);
    circle.period_ticks = number("circle_period", light::PERIOD_TICKS, circle.period_ticks);
    *distance = number("max_render_distance", light::RENDER_DISTANCE, *distance);
    light
}
