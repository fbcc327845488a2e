//! Dynamic lights in one view: from the selected lights to the lit frame.

mod glow_record;
mod gpu_data;
mod grain;
mod images;
mod light_record;
mod records;
mod renderer;
mod stages;
mod volume_textures;
mod work;

pub use renderer::Programs;
pub use work::Work;

use crate::host::Scope;
use crate::passes::GameViews;
use crate::view::View;
use ferrolux_lights::{
    Budgets, Clock, Counts, Entities, Frustum, Level, Selection, StillLights, Viewer,
};
use ferrolux_world::{Capsule, Shapes, Urgency, Volume};
use glam::{DVec3, UVec2};
use gpu_data::Frame;
use records::Records;
use renderer::Renderer;

/// A light up to this reach gets all its blocks in its first frame. A larger one grows as they come,
/// or if it has no need of their shapes, guesses their light levels meanwhile.
const URGENT_REACH: f32 = 16.0;
const KEPT_VOLUME_BYTES: u64 = 32 << 20;
/// How far in front of a lit surface water or glass may be: `SEE_THROUGH` in `frame.wgsl`.
const SEE_THROUGH: f64 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    #[default]
    High,
    /// Shades at half the width and height.
    Low,
}

impl Quality {
    fn point_shift(self) -> u32 {
        u32::from(self == Self::Low)
    }

    /// In pixels.
    fn tile_side(self) -> u32 {
        16 << self.point_shift()
    }

    fn tiles(self, pixels: UVec2) -> UVec2 {
        pixels.map(|length| length.div_ceil(self.tile_side()))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub budgets: Budgets,
    /// How long it takes to read every section in use once more; 0 never does.
    pub refresh_ticks: u32,
    pub quality: Quality,
}

pub struct Lighting {
    pub volume: Volume,
    viewer: Viewer,
    selection: Selection,
    wanted_later: Vec<Capsule>,
    last_time: f64,
    still: StillLights,
    records: Records,
    stamp: u16,
    /// Made in the first frame with a light on screen. Drop it inside a [`Scope`].
    renderer: Option<Renderer>,
    drawn: Option<Frame>,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            volume: Volume::new(volume_textures::MAX_SLOTS),
            viewer: Viewer::default(),
            selection: Selection::default(),
            wanted_later: Vec::new(),
            last_time: 0.0,
            still: StillLights::default(),
            records: Records::default(),
            stamp: 0,
            renderer: None,
            drawn: None,
        }
    }
}

impl Lighting {
    /// Chooses the lights, and has the volume ask for their blocks.
    pub fn select(
        &mut self,
        view: &View,
        level: &mut Level,
        entities: &Entities,
        clock: &Clock,
        settings: &Settings,
    ) {
        self.viewer =
            Viewer { ordinal: view.ordinal, camera: view.camera, budgets: settings.budgets };
        level.select(&self.viewer, entities, clock, &mut self.selection);

        let (volume, lights) = (&mut self.volume, &mut self.selection.lights);
        volume.begin_frame(view.camera);
        let frustum = Frustum::new(view.camera, &view.to_clip);
        let mut has_large_lights = false;
        lights.retain(|light| {
            let capsule = light.capsule();
            let is_on_screen = frustum.touches(&capsule);
            if is_on_screen {
                let is_small = light.pose.reach <= URGENT_REACH;
                let urgency = if is_small { Urgency::ThisFrame } else { Urgency::AsTimeAllows };
                volume.require(&capsule, urgency);
                has_large_lights |= !is_small;
            }
            // For a light off screen: so that turning round finds its blocks ready.
            self.wanted_later.extend(if is_on_screen {
                approach(capsule, view.camera)
            } else {
                Some(capsule)
            });
            is_on_screen
        });
        if has_large_lights {
            volume.require(&Capsule { ends: [view.camera; 2], radius: 0.0 }, Urgency::ThisFrame);
        }
        for capsule in self.wanted_later.drain(..) {
            volume.require(&capsule, Urgency::AsTimeAllows);
        }
        let elapsed = clock.now() - std::mem::replace(&mut self.last_time, clock.now());
        if settings.refresh_ticks > 0 {
            volume.refresh((elapsed / f64::from(settings.refresh_ticks)).min(1.0) as f32);
        }
    }

    /// After the blocks have come. Returns whether there is anything to draw.
    pub fn prepare(&mut self, view: &View, level: &mut Level, entities: &mut Entities) -> bool {
        level.reveal(&self.viewer, &mut self.selection, |it| {
            if it.meets_blocks() { self.volume.known_radius(&it.capsule()) } else { f32::INFINITY }
        });
        self.volume.guess_light_from(view.camera);
        self.still.begin_frame(&mut self.selection.lights);
        self.volume.place(|bounds| self.still.reshape(bounds));
        self.records.fill(&self.selection.lights, entities, &mut self.still, view);
        self.drawn = None;
        self.records.light_count() > 0
    }

    pub fn draw(
        &mut self,
        scope: &Scope,
        programs: &Programs,
        view: &View,
        game: &GameViews,
        shapes: &Shapes,
        quality: Quality,
    ) {
        let renderer = self.renderer.get_or_insert_with(|| Renderer::new(scope.device));
        self.stamp = self.stamp.wrapping_add(1);
        let frame =
            self.drawn.insert(Frame::new(view, game.size, quality, &self.records, self.stamp));
        renderer.aim_at(scope.device, game, frame);
        renderer.upload(scope, &self.records, &mut self.volume, shapes);
        renderer.draw(scope, programs, frame);
    }

    /// All zero if the latest frame drew nothing.
    pub fn measure_work(&self, scope: &Scope, programs: &Programs) -> Work {
        let drawn = self.renderer.as_ref().zip(self.drawn);
        drawn
            .map(|(renderer, frame)| work::measure(scope, programs, renderer, frame))
            .unwrap_or_default()
    }

    pub fn counts(&self) -> Counts {
        self.selection.counts
    }

    pub fn on_screen(&self) -> usize {
        self.selection.lights.len()
    }

    /// Whether large lights have grown the GPU's pool past what is worth keeping for the next ones.
    pub fn is_oversized(&self) -> bool {
        self.renderer.as_ref().is_some_and(|it| it.volume.bytes() > KEPT_VOLUME_BYTES)
    }

    pub fn gpu_bytes(&self) -> u64 {
        self.renderer.as_ref().map_or(0, Renderer::bytes)
    }
}

/// The blocks through which the camera looks at what a light reaches, if it is outside that.
fn approach(reach: Capsule, camera: DVec3) -> Option<Capsule> {
    let to_camera = camera - reach.nearest(camera);
    let distance = to_camera.length();
    let shift = to_camera * (SEE_THROUGH / distance).min(1.0);
    (distance > reach.radius).then(|| Capsule { ends: reach.ends.map(|end| end + shift), ..reach })
}
