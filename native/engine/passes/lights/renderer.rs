//! The GPU objects of the light passes, and the frame that runs them.

use super::gpu_data::Frame;
use super::images::{ImageSize, Images};
use super::records::{RecordTexture, Records};
use super::stages::{GAME_COLOR, GATE, Parts, STAGES, Shading, Stage, UNLIT_COLOR};
use super::volume_textures::VolumeTextures;
use crate::host::Scope;
use crate::passes::program::Program;
use crate::passes::{FRAMES_IN_FLIGHT, GameViews, texture};
use ferrolux_world::{Shapes, Volume};
use wgpu::{BindGroup, BindingResource, TextureView};

/// What all views share.
pub struct Programs {
    stages: [Vec<Program>; STAGES.len()],
}

impl Programs {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { stages: STAGES.each_ref().map(|stage| stage.compile(device)) }
    }

    fn in_order(&self, shading: Shading) -> impl Iterator<Item = &Program> {
        self.stages
            .iter()
            .map(move |variants| variants.get(shading as usize).unwrap_or(&variants[0]))
    }
}

/// What is rewritten each frame.
pub(super) struct FrameCopy {
    pub uniforms: wgpu::Buffer,
    records: RecordTexture,
    /// One for each stage; none after a texture was replaced.
    bind_groups: Vec<BindGroup>,
}

pub(super) struct Pass<'a> {
    pub stage: &'static Stage,
    program: &'a Program,
    resources: &'a BindGroup,
    gate: Option<&'a TextureView>,
}

impl Pass<'_> {
    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        targets: &[&TextureView],
        frame: &Frame,
    ) {
        let (area, vertices) = (self.stage.grain.area(frame), self.stage.grain.vertices(frame));
        self.program.draw(encoder, self.resources, targets, self.gate, area, vertices);
    }
}

/// What one view owns.
pub struct Renderer {
    pub(super) volume: VolumeTextures,
    pub(super) images: Images,
    game: Option<GameViews>,
    shading: Shading,
    /// The latest first.
    pub(super) copies: [FrameCopy; FRAMES_IN_FLIGHT],
}

impl Renderer {
    pub fn new(device: &wgpu::Device) -> Self {
        let copy = |_| FrameCopy {
            uniforms: device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("light frame"),
                size: size_of::<Frame>() as u64,
                usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            }),
            records: RecordTexture::new(device, 0),
            bind_groups: Vec::new(),
        };
        Self {
            volume: VolumeTextures::new(device),
            images: Images::default(),
            game: None,
            shading: Shading::Plain,
            copies: std::array::from_fn(copy),
        }
    }

    pub fn bytes(&self) -> u64 {
        let records: u64 = self.copies.iter().map(|it| texture::bytes_of(&it.records.view)).sum();
        self.volume.bytes() + self.images.bytes() + records
    }

    /// Follows the game's textures and their size.
    pub fn aim_at(&mut self, device: &wgpu::Device, game: &GameViews, frame: &Frame) {
        let parts = self.images.size.parts.with(frame);
        let size = ImageSize { pixels: game.size, tiles: frame.tiles, parts };
        if self.images.size != size {
            self.unbind();
            self.images = Images::new(device, size);
        }
        if self.game.as_ref() != Some(game) {
            self.unbind();
            self.game = Some(game.clone());
        }
    }

    /// Starts a frame.
    pub fn upload(
        &mut self,
        scope: &Scope,
        records: &Records,
        volume: &mut Volume,
        shapes: &Shapes,
    ) {
        self.copies.rotate_right(1);
        let before = [&self.volume.shapes, &self.copies[0].records.view].map(TextureView::clone);
        self.volume.update(scope.device, scope.queue, volume);
        self.copies[0].records.write(scope.device, scope.queue, records, shapes.boxes());
        let is_replaced = before.each_ref() != [&self.volume.shapes, &self.copies[0].records.view];
        if is_replaced || self.shading != records.shading() {
            self.shading = records.shading();
            self.unbind();
        }
    }

    pub fn draw(&mut self, scope: &Scope, programs: &Programs, frame: &Frame) {
        if self.copies[0].bind_groups.is_empty() {
            let bind = |it: &Program| it.bind(scope.device, |name| self.resource(name));
            self.copies[0].bind_groups = programs.in_order(self.shading).map(bind).collect();
        }
        let copy = &self.copies[0];
        scope.queue.write_buffer(&copy.uniforms, 0, bytemuck::bytes_of(frame));
        let mut encoder = scope.device.create_command_encoder(&Default::default());
        let [color, unlit] = [GAME_COLOR, UNLIT_COLOR].map(|name| self.texture(name));
        texture::copy(&mut encoder, color, unlit, frame.lit_pixels());
        for pass in self.passes(programs, frame) {
            let targets: Vec<_> = pass.stage.outputs.iter().map(|it| self.texture(it.0)).collect();
            pass.draw(&mut encoder, &targets, frame);
        }
        scope.queue.submit([encoder.finish()]);
    }

    /// The stages that run in `frame`, bound to the latest uploads.
    pub(super) fn passes<'a>(
        &'a self,
        programs: &'a Programs,
        frame: &Frame,
    ) -> impl Iterator<Item = Pass<'a>> {
        let bound = programs.in_order(self.shading).zip(&self.copies[0].bind_groups);
        let parts = Parts::default().with(frame);
        let running = STAGES.iter().zip(bound).filter(move |(stage, _)| parts.has(stage.part));
        running.map(|(stage, (program, resources))| Pass {
            stage,
            program,
            resources,
            gate: stage.grain.gate().map(|_| self.texture(GATE)),
        })
    }

    fn unbind(&mut self) {
        self.copies.iter_mut().for_each(|copy| copy.bind_groups.clear());
    }

    fn resource(&self, name: &str) -> BindingResource<'_> {
        match name {
            "frame" => self.copies[0].uniforms.as_entire_binding(),
            _ => BindingResource::TextureView(self.texture(name)),
        }
    }

    fn texture(&self, name: &str) -> &TextureView {
        let game = self.game.as_ref().expect("aimed before the first frame");
        match name {
            GAME_COLOR => &game.color,
            "game_depth" => &game.depth,
            "lightmap" => &game.lightmap,
            "records" => &self.copies[0].records.view,
            "section_table" => &self.volume.table,
            "cell_shapes" => &self.volume.shapes,
            "cell_surfaces" => &self.volume.surfaces,
            _ => self.images.get(name),
        }
    }
}
