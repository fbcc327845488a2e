//! Runs the draws that `ferrolux_effects` asks for. It knows no type of effect.

mod pipelines;
mod renderer;
mod textures;

pub use textures::AtlasSprite;

use crate::host::{GameTexture, Host, HostError};
use ferrolux_effects::{Outbox, Scene, Stage};
use pipelines::Pipelines;
use renderer::Renderer;
use rustc_hash::FxHashSet;
use textures::Textures;

/// Further views within one frame show no effects.
const MAX_VIEWS: usize = 16;

/// What the shim tells about one view.
#[derive(Default)]
pub struct EffectView {
    pub now: f64,
    pub ordinal: usize,
    /// Without its sprites.
    pub scene: Scene,
    pub sprites: Vec<AtlasSprite>,
}

#[derive(PartialEq)]
pub enum Drawing {
    Done,
    /// A shader is about to run for the first time. The shim notes that in case the driver dies of
    /// it, and asks again.
    HeldBack,
}

/// Has to be dropped inside a scope of the host.
#[derive(Default)]
pub struct Effects {
    pub stage: Stage,
    pipelines: Option<Pipelines>,
    textures: Textures,
    announced_shaders: FxHashSet<&'static str>,
    views: [Renderer; MAX_VIEWS],
}

impl Effects {
    /// Compiles every shader, so that none is compiled during play.
    pub fn compile(&mut self, host: &Host) {
        let scope = host.enter();
        self.pipelines = Some(Pipelines::new(scope.device));
    }

    /// Also frees the textures that are no longer needed.
    pub fn take_outbox(&mut self, host: &Host) -> Outbox {
        let outbox = self.stage.take_outbox();
        if let Some(needs) = &outbox.needs {
            self.textures.retain(host, |source| needs.textures.contains(source));
        }
        outbox
    }

    /// Replaces the needed texture at `index` with a PNG file, or with nothing.
    pub fn set_picture(
        &mut self,
        host: &Host,
        index: usize,
        file: Option<&[u8]>,
    ) -> Result<(), String> {
        let source = self.stage.needs().textures.iter().nth(index).ok_or("it is not needed")?;
        self.textures.retain(host, |other| other != source);
        file.map_or(Ok(()), |file| self.textures.add_picture(host, source, file))
    }

    /// Calls GL only if there is something to draw.
    pub fn draw(
        &mut self,
        host: &Host,
        view: EffectView,
        color: GameTexture,
        depth: GameTexture,
    ) -> Result<Drawing, HostError> {
        let EffectView { now, ordinal, mut scene, sprites } = view;
        let reversed_depth = scene.view.reversed_depth;
        scene.sprites = self.textures.place(&self.stage.needs().textures, &sprites);
        let draws = self.stage.frame(now, scene);
        let announced = self.announced_shaders.len();
        self.announced_shaders.extend(draws.iter().map(|draw| draw.program.shader));
        if self.announced_shaders.len() > announced {
            return Ok(Drawing::HeldBack);
        }
        match (&mut self.pipelines, self.views.get_mut(ordinal)) {
            (Some(pipelines), Some(renderer))
                if !draws.is_empty() && color.size.min_element() > 0 =>
            {
                let scope = host.enter();
                let pictures = draws.iter().map(|draw| match &draw.texture {
                    Some(source) => self.textures.view(&scope, source),
                    None => Ok(pipelines.blank.clone()),
                });
                let pictures = pictures.collect::<Result<Vec<_>, _>>()?;
                let target = renderer.aim_at(&scope, color, depth, reversed_depth)?;
                pipelines.prepare(scope.device, target.depth_format());
                renderer.draw(&scope, pipelines, &target, &draws, &pictures);
                Ok(Drawing::Done)
            }
            _ => Ok(Drawing::Done),
        }
    }
}
