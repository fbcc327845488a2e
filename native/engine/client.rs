//! All that one game client has told us, and its views.

mod packs;

use crate::host::{GameTexture, Host, HostError, Import};
use crate::passes::GameViews;
use crate::passes::effects::Effects;
use crate::passes::lights::{self, Lighting, Programs, Work};
use crate::toolbox::Toolbox;
use crate::view::View;
use ferrolux_lights::{Clock, Counts, Description, Entities, Level};
use ferrolux_packs::{BlockLights, Rules};
use ferrolux_world::{Shapes, Volume};
use rustc_hash::FxHashMap;

/// Views in one frame that get lights; each has tens of megabytes on the GPU.
const MAX_VIEWS: usize = 16;
/// Frames after which a portal's view that has not been drawn gives its memory back.
const VIEW_LINGER_FRAMES: u64 = 600;

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("asked to draw before the graphics context was attached")]
    NotAttached,
    #[error(transparent)]
    Host(#[from] HostError),
}

/// What is kept from frame to frame for the nth view of each frame.
#[derive(Default)]
struct ViewState {
    level: u32,
    last_frame: u64,
    lighting: Lighting,
    /// Colour, depth and lightmap.
    imports: [Import; 3],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    pub counts: Counts,
    pub on_screen: usize,
    pub sections: usize,
    pub pending_sections: usize,
    pub rendered_frames: u64,
    pub gpu_bytes: u64,
    /// No level has a light, and all sections are forgotten.
    pub idle: bool,
}

#[derive(Default)]
pub struct Client {
    pub settings: lights::Settings,
    pub shapes: Shapes,
    pub entities: Entities,
    pub clock: Clock,
    pub levels: FxHashMap<u32, Level>,
    pub rules: Rules,
    /// By level.
    pub block_lights: FxHashMap<u32, BlockLights>,
    /// Of entities and effects, for the next view.
    pub passing_lights: Vec<(u64, Description)>,
    effects: Effects,
    toolbox: Toolbox,
    views: FxHashMap<usize, ViewState>,
    view: View,
    frame: u64,
    rendered_frames: u64,
    graphics: Option<(Host, Programs)>,
}

impl Client {
    /// Compiles every shader, so that none is compiled during play.
    pub fn attach(&mut self, host: Host) {
        self.detach();
        let programs = Programs::new(host.enter().device);
        self.graphics = Some((host, programs));
    }

    pub fn effects(&mut self) -> Result<(&mut Effects, &Host), ClientError> {
        Ok((&mut self.effects, &self.graphics.as_ref().ok_or(ClientError::NotAttached)?.0))
    }

    pub fn toolbox(&mut self) -> Result<(&mut Toolbox, &Host), ClientError> {
        Ok((&mut self.toolbox, &self.graphics.as_ref().ok_or(ClientError::NotAttached)?.0))
    }

    pub fn begin_frame(&mut self, game_ticks: f64) {
        self.clock.advance_to(game_ticks);
        self.frame += 1;
    }

    pub fn drop_level(&mut self, level: u32) {
        self.levels.remove(&level);
        self.block_lights.remove(&level);
        self.drop_views(|_, state| state.level == level);
    }

    /// Block-state ids may have changed.
    pub fn forget_shapes(&mut self) {
        self.shapes.forget_states();
        self.clear_volumes();
    }

    /// Calls `edit` for the volume of each view that shows `level`.
    pub fn edit_volumes(&mut self, level: u32, mut edit: impl FnMut(&mut Volume, &Shapes)) {
        for state in self.views.values_mut().filter(|state| state.level == level) {
            edit(&mut state.lighting.volume, &self.shapes);
        }
    }

    /// Selects the view's lights. The volume that is returned holds requests for their blocks.
    pub fn begin_view(
        &mut self,
        view: View,
        mut on_expired: impl FnMut(u64),
    ) -> Option<&mut Volume> {
        self.view = view;
        self.levels.entry(view.level).or_default().set_passing(&self.passing_lights, &self.clock);
        self.passing_lights.clear();
        self.levels.values_mut().for_each(|level| level.expire(&self.clock, &mut on_expired));
        if view.ordinal >= MAX_VIEWS {
            return None;
        }
        let state = self.views.entry(view.ordinal).or_default();
        if std::mem::replace(&mut state.level, view.level) != view.level {
            state.lighting.volume.clear();
        }
        state.last_frame = self.frame;
        let level = self.levels.entry(view.level).or_default();
        state.lighting.select(&view, level, &self.entities, &self.clock, &self.settings);
        Some(&mut state.lighting.volume)
    }

    /// Whether drawing the latest view may be the first time that the driver runs the light shaders.
    pub fn faces_first_lights(&self) -> bool {
        let has_lights = |state: &ViewState| state.lighting.on_screen() > 0;
        self.rendered_frames == 0 && self.views.get(&self.view.ordinal).is_some_and(has_lights)
    }

    /// Lights the latest view, whose colour, depth and lightmap are `textures`.
    pub fn draw(&mut self, textures: [GameTexture; 3]) -> Result<Stats, ClientError> {
        let (view, size) = (&self.view, textures[0].size);
        let mut stats = Stats::default();
        if let Some(state) = self.views.get_mut(&view.ordinal) {
            let (lighting, level) =
                (&mut state.lighting, self.levels.entry(view.level).or_default());
            if size.min_element() > 0 && lighting.prepare(view, level, &mut self.entities) {
                let (host, programs) = self.graphics.as_ref().ok_or(ClientError::NotAttached)?;
                let scope = host.enter();
                let [color, depth, lightmap] =
                    [0, 1, 2].map(|i| state.imports[i].view(&scope, textures[i]));
                let game = GameViews { color: color?, depth: depth?, lightmap: lightmap?, size };
                lighting.draw(&scope, programs, view, &game, &self.shapes, self.settings.quality);
                self.rendered_frames += 1;
            }
            (stats.counts, stats.on_screen) = (lighting.counts(), lighting.on_screen());
            (stats.sections, stats.pending_sections) = lighting.volume.section_counts();
        }
        let oldest = self.frame.saturating_sub(VIEW_LINGER_FRAMES);
        self.drop_views(|ordinal, state| ordinal > 0 && state.last_frame < oldest);
        self.count_block_lights(&mut stats);
        stats.idle = !self.rules.wants_blocks() && self.levels.values().all(Level::is_empty);
        if stats.idle {
            self.clear_volumes();
            self.drop_views(|_, state| state.lighting.is_oversized());
            (stats.sections, stats.pending_sections) = (0, 0);
        }
        stats.rendered_frames = self.rendered_frames;
        stats.gpu_bytes = self.views.values().map(|state| state.lighting.gpu_bytes()).sum();
        Ok(stats)
    }

    pub fn measure_work(&self) -> Work {
        let graphics = self.graphics.as_ref().filter(|(host, _)| host.can_wait());
        let drawn = graphics.zip(self.views.get(&self.view.ordinal));
        let measure = |((host, programs), state): (&(Host, Programs), &ViewState)| {
            state.lighting.measure_work(&host.enter(), programs)
        };
        drawn.map(measure).unwrap_or_default()
    }

    fn clear_volumes(&mut self) {
        self.views.values_mut().for_each(|state| state.lighting.volume.clear());
    }

    fn drop_views(&mut self, is_over: impl Fn(usize, &ViewState) -> bool) {
        for (_, state) in self.views.extract_if(|&ordinal, state| is_over(ordinal, state)) {
            let graphics = self.graphics.as_ref().filter(|_| state.lighting.gpu_bytes() > 0);
            let _scope = graphics.map(|(host, _)| host.enter());
            drop(state);
        }
    }

    fn detach(&mut self) {
        self.drop_views(|_, _| true);
        if let Some((host, programs)) = self.graphics.take() {
            let _scope = host.enter();
            drop((programs, std::mem::take(&mut self.effects), std::mem::take(&mut self.toolbox)));
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.detach();
    }
}
