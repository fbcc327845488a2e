//! GLSL to SPIR-V. The `glslang` crate's safe wrapper cannot number varyings after linking.

use crate::nesting;
use glslang_sys::*;
use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::null_mut;
use std::sync::Once;

const STAGES: [glslang_stage_t; 2] = [glslang_stage_t::Vertex, glslang_stage_t::Fragment];

pub struct Failure {
    /// None if the two stages do not fit together.
    pub stage: Option<usize>,
    pub log: String,
}

/// One of glslang's objects, with the function that deletes it.
struct Owned<T>(*mut T, unsafe extern "C" fn(*mut T));

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: it is deleted once.
        unsafe { self.1(self.0) }
    }
}

/// Links a vertex and a fragment shader, so that their varyings match by name as in OpenGL.
pub fn compile(texts: [CString; 2]) -> Result<[Vec<u32>; 2], Failure> {
    static START: Once = Once::new();
    // SAFETY: it takes nothing.
    START.call_once(|| _ = unsafe { glslang_initialize_process() });
    let limits = limits();
    let inputs = [0, 1].map(|stage| input(STAGES[stage], &texts[stage], &limits));
    let options = glslang_shader_options_t::AUTO_MAP_BINDINGS
        | glslang_shader_options_t::AUTO_MAP_LOCATIONS
        | glslang_shader_options_t::VULKAN_RULES_RELAXED;
    // SAFETY: each object is dropped before those that it points to, and logs are copied at once.
    unsafe {
        let text = |text| CStr::from_ptr(text).to_string_lossy().into_owned();
        let failure = |stage, log| Failure { stage, log: text(log) };
        let shaders =
            inputs.each_ref().map(|it| Owned(glslang_shader_create(it), glslang_shader_delete));
        let program = Owned(glslang_program_create(), glslang_program_delete);
        for (stage, (shader, input)) in shaders.iter().zip(&inputs).enumerate() {
            glslang_shader_set_options(shader.0, options.0);
            let refusal = |log| Failure { stage: Some(stage), log };
            let log = || text(glslang_shader_get_info_log(shader.0));
            if glslang_shader_preprocess(shader.0, input) == 0 {
                return Err(refusal(log()));
            }
            nesting::check(&text(glslang_shader_get_preprocessed_code(shader.0)))
                .map_err(refusal)?;
            if glslang_shader_parse(shader.0, input) == 0 {
                return Err(refusal(log()));
            }
            refuse_initial_values(&log()).map_err(refusal)?;
            glslang_program_add_shader(program.0, shader.0);
        }
        if glslang_program_link(program.0, inputs[0].messages.0) == 0 {
            return Err(failure(None, glslang_program_get_info_log(program.0)));
        }
        let resolver =
            Owned(glslang_glsl_resolver_create(program.0, STAGES[0]), glslang_glsl_resolver_delete);
        let mapper = Owned(glslang_glsl_mapper_create(), glslang_glsl_mapper_delete);
        if glslang_program_map_io_with_resolver_and_mapper(program.0, resolver.0, mapper.0) == 0 {
            return Err(failure(None, glslang_program_get_info_log(program.0)));
        }
        Ok(STAGES.map(|stage| {
            glslang_program_SPIRV_generate(program.0, stage);
            let mut words = vec![0; glslang_program_SPIRV_get_size(program.0)];
            glslang_program_SPIRV_get(program.0, words.as_mut_ptr());
            words
        }))
    }
}

/// glslang drops the value in `uniform float gain = 2.0;` with only a warning.
fn refuse_initial_values(log: &str) -> Result<(), String> {
    let warning =
        log.lines().find_map(|it| it.strip_prefix("WARNING: ")?.split_once("Ignoring initializer"));
    warning.map_or(Ok(()), |(place, _)| {
        Err(format!(
            "ERROR: {place}a uniform cannot have an initial value; set it, or make it const"
        ))
    })
}

fn input(stage: glslang_stage_t, text: &CStr, limits: &glslang_resource_t) -> glslang_input_t {
    glslang_input_t {
        language: glslang_source_t::GLSL,
        stage,
        client: glslang_client_t::Vulkan,
        client_version: glslang_target_client_version_t::Vulkan1_0,
        target_language: glslang_target_language_t::SPIRV,
        target_language_version: glslang_target_language_version_t::SPIRV1_0,
        code: text.as_ptr(),
        default_version: 100,
        default_profile: glslang_profile_t::None,
        force_default_version_and_profile: 0,
        forward_compatible: 0,
        messages: glslang_messages_t::SPV_RULES | glslang_messages_t::VULKAN_RULES,
        resource: limits,
        callbacks: glsl_include_callbacks_t {
            include_system: Some(refuse_include),
            include_local: Some(refuse_include),
            free_include_result: None,
        },
        callbacks_ctx: null_mut(),
    }
}

/// Imports are already pasted in. Left to itself, glslang would look on the player's disk.
extern "C" fn refuse_include(
    _: *mut c_void,
    _: *const c_char,
    _: *const c_char,
    _: usize,
) -> *mut glsl_include_result_t {
    null_mut()
}

/// Those of OpenGL 3.3 that glslang checks in these two stages.
fn limits() -> glslang_resource_t {
    glslang_resource_t {
        max_vertex_attribs: 16,
        max_draw_buffers: 8,
        max_combined_texture_image_units: 48,
        min_program_texel_offset: -8,
        max_program_texel_offset: 7,
        max_clip_distances: 8,
        limits: Default::default(),
        // SAFETY: it holds only integers and booleans.
        ..unsafe { std::mem::zeroed() }
    }
}
