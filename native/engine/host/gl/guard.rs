//! Saves the GL state that wgpu changes, sets what it assumes, and puts everything back.
//!
//! The game caches its state and would not notice a change. The lists cover what our passes use;
//! a pass that starts to use stencil tests or a blend colour must add to them.

use super::functions::Functions;
use crate::host::HostError;
use glow::*;
use std::array::from_fn;

/// The most that one pass binds.
const TEXTURE_UNITS: usize = ferrolux_toolbox::MAX_TEXTURES;
const UNIFORM_BINDINGS: usize = ferrolux_toolbox::MAX_BLOCKS;
/// wgpu sets blending and colour masks for all draw buffers, and GL 3.3 has at least eight.
const DRAW_BUFFERS: usize = 8;

/// All are off while wgpu runs, unless it turns them on.
const CAPABILITIES: [u32; 23] = [
    CLIP_DISTANCE0,
    CLIP_DISTANCE1,
    CLIP_DISTANCE2,
    CLIP_DISTANCE3,
    CLIP_DISTANCE4,
    CLIP_DISTANCE5,
    CLIP_DISTANCE6,
    CLIP_DISTANCE7,
    COLOR_LOGIC_OP,
    CULL_FACE,
    DEPTH_CLAMP,
    DEPTH_TEST,
    DITHER,
    FRAMEBUFFER_SRGB,
    POLYGON_OFFSET_FILL,
    POLYGON_SMOOTH,
    PRIMITIVE_RESTART,
    PROGRAM_POINT_SIZE,
    RASTERIZER_DISCARD,
    SAMPLE_ALPHA_TO_COVERAGE,
    SCISSOR_TEST,
    STENCIL_TEST,
    TEXTURE_CUBE_MAP_SEAMLESS,
];

/// Each with the value that wgpu assumes.
const PIXEL_STORE: [(u32, i32); 12] = [
    (PACK_ALIGNMENT, 1),
    (PACK_ROW_LENGTH, 0),
    (PACK_SKIP_PIXELS, 0),
    (PACK_SKIP_ROWS, 0),
    (PACK_SWAP_BYTES, 0),
    (UNPACK_ALIGNMENT, 1),
    (UNPACK_IMAGE_HEIGHT, 0),
    (UNPACK_ROW_LENGTH, 0),
    (UNPACK_SKIP_IMAGES, 0),
    (UNPACK_SKIP_PIXELS, 0),
    (UNPACK_SKIP_ROWS, 0),
    (UNPACK_SWAP_BYTES, 0),
];

/// Each target with the name of its binding.
const BUFFERS: [(u32, u32); 6] = [
    (ARRAY_BUFFER, ARRAY_BUFFER_BINDING),
    (COPY_READ_BUFFER, COPY_READ_BUFFER_BINDING),
    (COPY_WRITE_BUFFER, COPY_WRITE_BUFFER_BINDING),
    (PIXEL_PACK_BUFFER, PIXEL_PACK_BUFFER_BINDING),
    (PIXEL_UNPACK_BUFFER, PIXEL_UNPACK_BUFFER_BINDING),
    (UNIFORM_BUFFER, UNIFORM_BUFFER_BINDING),
];

const BLEND_SETTINGS: [u32; 6] = [
    BLEND_SRC_RGB,
    BLEND_DST_RGB,
    BLEND_SRC_ALPHA,
    BLEND_DST_ALPHA,
    BLEND_EQUATION_RGB,
    BLEND_EQUATION_ALPHA,
];

/// State that not every context has.
#[derive(Clone, Copy)]
pub struct Features {
    clip_control: bool,
}

impl Features {
    pub fn of(gl: &Functions) -> Result<Self, HostError> {
        let version = [MAJOR_VERSION, MINOR_VERSION].map(|name| gl.integers::<1>(name)[0]);
        if version < [3, 3] {
            return Err(HostError::OldVersion(version[0], version[1]));
        }
        Ok(Self { clip_control: version >= [4, 5] || gl.has_extension(c"GL_ARB_clip_control") })
    }
}

pub struct Guard<'a> {
    gl: &'a Functions,
    program: u32,
    vertex_array: u32,
    framebuffers: [u32; 2],
    buffers: [u32; BUFFERS.len()],
    /// Buffer, start and size.
    uniform_bindings: [[i64; 3]; UNIFORM_BINDINGS],
    active_unit: u32,
    /// 2D texture, 3D texture and sampler.
    units: [[u32; 3]; TEXTURE_UNITS],
    pixel_store: [i32; PIXEL_STORE.len()],
    capabilities: [bool; CAPABILITIES.len()],
    raster: Raster,
    output: Output,
}

impl<'a> Guard<'a> {
    pub fn enter(gl: &'a Functions, features: Features, own_vertex_array: u32) -> Self {
        let guard = Self {
            gl,
            program: gl.name(CURRENT_PROGRAM),
            vertex_array: gl.name(VERTEX_ARRAY_BINDING),
            framebuffers: [DRAW_FRAMEBUFFER_BINDING, READ_FRAMEBUFFER_BINDING]
                .map(|it| gl.name(it)),
            buffers: BUFFERS.map(|(_, binding)| gl.name(binding)),
            uniform_bindings: from_fn(|index| {
                [UNIFORM_BUFFER_BINDING, UNIFORM_BUFFER_START, UNIFORM_BUFFER_SIZE]
                    .map(|name| gl.long_at(name, index as u32))
            }),
            active_unit: gl.name(ACTIVE_TEXTURE),
            units: from_fn(|unit| {
                gl.active_texture(TEXTURE0 + unit as u32);
                [TEXTURE_BINDING_2D, TEXTURE_BINDING_3D, SAMPLER_BINDING].map(|it| gl.name(it))
            }),
            pixel_store: PIXEL_STORE.map(|(name, _)| gl.integers::<1>(name)[0]),
            capabilities: CAPABILITIES.map(|capability| gl.is_enabled(capability)),
            raster: Raster::save(gl, features),
            output: Output::save(gl),
        };
        guard.normalise(own_vertex_array);
        guard
    }

    fn normalise(&self, own_vertex_array: u32) {
        let gl = self.gl;
        gl.bind_vertex_array(own_vertex_array);
        gl.active_texture(TEXTURE0);
        gl.bind_buffer(PIXEL_PACK_BUFFER, 0);
        gl.bind_buffer(PIXEL_UNPACK_BUFFER, 0);
        for (name, value) in PIXEL_STORE {
            gl.pixel_store(name, value);
        }
        for (capability, _) in CAPABILITIES.into_iter().zip(self.capabilities).filter(|it| it.1) {
            gl.disable(capability);
        }
        gl.polygon_mode(FRONT_AND_BACK, FILL);
        if self.raster.clip_control.is_some() {
            gl.clip_control(LOWER_LEFT, NEGATIVE_ONE_TO_ONE);
        }
    }
}

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        let gl = self.gl;
        gl.use_program(self.program);
        gl.bind_vertex_array(self.vertex_array);
        gl.bind_framebuffer(DRAW_FRAMEBUFFER, self.framebuffers[0]);
        gl.bind_framebuffer(READ_FRAMEBUFFER, self.framebuffers[1]);
        // Before the plain bindings, because these set the plain uniform binding too.
        for (index, [buffer, start, size]) in (0..).zip(self.uniform_bindings) {
            let (buffer, start, size) = (buffer as u32, start as isize, size as isize);
            if buffer == 0 || size == 0 {
                gl.bind_buffer_base(UNIFORM_BUFFER, index, buffer);
            } else {
                gl.bind_buffer_range(UNIFORM_BUFFER, index, buffer, start, size);
            }
        }
        for ((target, _), buffer) in BUFFERS.into_iter().zip(self.buffers) {
            gl.bind_buffer(target, buffer);
        }
        for (unit, [flat, solid, sampler]) in (0..).zip(self.units) {
            gl.active_texture(TEXTURE0 + unit);
            gl.bind_texture(TEXTURE_2D, flat);
            gl.bind_texture(TEXTURE_3D, solid);
            gl.bind_sampler(unit, sampler);
        }
        gl.active_texture(self.active_unit);
        for ((name, _), value) in PIXEL_STORE.into_iter().zip(self.pixel_store) {
            gl.pixel_store(name, value);
        }
        for (capability, enabled) in CAPABILITIES.into_iter().zip(self.capabilities) {
            if enabled { gl.enable(capability) } else { gl.disable(capability) }
        }
        self.raster.restore(gl);
        self.output.restore(gl);
    }
}

/// How triangles become pixels.
struct Raster {
    viewport: [i32; 4],
    depth_range: [f64; 2],
    scissor: [i32; 4],
    front_face: u32,
    cull_face: u32,
    polygon_mode: u32,
    clip_control: Option<[u32; 2]>,
}

impl Raster {
    fn save(gl: &Functions, features: Features) -> Self {
        let clip_control = || [CLIP_ORIGIN, CLIP_DEPTH_MODE].map(|name| gl.name(name));
        Self {
            viewport: gl.integers(VIEWPORT),
            depth_range: gl.doubles(DEPTH_RANGE),
            scissor: gl.integers(SCISSOR_BOX),
            front_face: gl.name(FRONT_FACE),
            cull_face: gl.name(CULL_FACE_MODE),
            polygon_mode: gl.name(POLYGON_MODE),
            clip_control: features.clip_control.then(clip_control),
        }
    }

    fn restore(&self, gl: &Functions) {
        let [x, y, width, height] = self.viewport;
        gl.viewport(x, y, width, height);
        gl.depth_range(self.depth_range[0], self.depth_range[1]);
        let [x, y, width, height] = self.scissor;
        gl.scissor(x, y, width, height);
        gl.front_face(self.front_face);
        gl.cull_face(self.cull_face);
        gl.polygon_mode(FRONT_AND_BACK, self.polygon_mode);
        if let Some([origin, depth]) = self.clip_control {
            gl.clip_control(origin, depth);
        }
    }
}

/// How pixels are written.
struct Output {
    blends: [bool; DRAW_BUFFERS],
    blend: [u32; BLEND_SETTINGS.len()],
    color_masks: [[u8; 4]; DRAW_BUFFERS],
    depth_function: u32,
    depth_mask: u32,
    clear_depth: f64,
    clear_stencil: i32,
    stencil_masks: [u32; 2],
}

impl Output {
    fn save(gl: &Functions) -> Self {
        Self {
            blends: from_fn(|index| gl.is_enabled_at(BLEND, index as u32)),
            blend: BLEND_SETTINGS.map(|name| gl.name(name)),
            color_masks: from_fn(|index| gl.booleans_at(COLOR_WRITEMASK, index as u32)),
            depth_function: gl.name(DEPTH_FUNC),
            depth_mask: gl.name(DEPTH_WRITEMASK),
            clear_depth: gl.doubles::<2>(DEPTH_CLEAR_VALUE)[0],
            clear_stencil: gl.integers::<1>(STENCIL_CLEAR_VALUE)[0],
            stencil_masks: [STENCIL_WRITEMASK, STENCIL_BACK_WRITEMASK].map(|name| gl.mask(name)),
        }
    }

    fn restore(&self, gl: &Functions) {
        for (index, (blends, mask)) in (0..).zip(self.blends.into_iter().zip(self.color_masks)) {
            let switch =
                if blends { Functions::enable_indexed } else { Functions::disable_indexed };
            switch(gl, BLEND, index);
            gl.color_mask(index, mask[0], mask[1], mask[2], mask[3]);
        }
        // Setting these unasked would flatten any blend functions that differ by draw buffer.
        if BLEND_SETTINGS.map(|name| gl.name(name)) != self.blend {
            let [source, target, source_alpha, target_alpha, color, alpha] = self.blend;
            gl.blend_function(source, target, source_alpha, target_alpha);
            gl.blend_equation(color, alpha);
        }
        gl.depth_function(self.depth_function);
        gl.depth_mask(self.depth_mask as u8);
        gl.clear_depth(self.clear_depth);
        gl.clear_stencil(self.clear_stencil);
        gl.stencil_mask(FRONT, self.stencil_masks[0]);
        gl.stencil_mask(BACK, self.stencil_masks[1]);
    }
}
