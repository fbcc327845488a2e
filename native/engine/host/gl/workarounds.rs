//! GL functions that wgpu gets from us instead of from the driver.

use crate::host::original::Original;
use std::ffi::{CStr, c_char, c_void};

static CLEAR_DEPTH: Original = Original::new();
static DEPTH_RANGE: Original = Original::new();
static GET_STRING: Original = Original::new();
static GET_STRING_INDEXED: Original = Original::new();
static SHADER_SOURCE: Original = Original::new();

/// The address that wgpu gets for `name`, given the driver's.
pub fn replace(name: &str, mut address_of: impl FnMut(&str) -> *const c_void) -> *const c_void {
    let original = address_of(name);
    match name {
        "glGetString" => GET_STRING.wrap(original, get_string as _),
        "glGetStringi" => GET_STRING_INDEXED.wrap(original, get_string_indexed as _),
        "glShaderSource" => SHADER_SOURCE.wrap(original, shader_source as _),
        "glStencilFuncSeparate" | "glStencilOpSeparate" => set_stencil_test as _,
        "glFlush" => flush as _,
        "glClearDepthf" => CLEAR_DEPTH.wrap(address_of("glClearDepth"), clear_depth as _),
        "glDepthRangef" => DEPTH_RANGE.wrap(address_of("glDepthRange"), depth_range as _),
        _ => original,
    }
}

/// Every driver is 3.3 to wgpu, so that all players run the one path that the tests run. From 4.3
/// on it would also check the bounds of every texel fetch.
unsafe extern "system" fn get_string(name: u32) -> *const c_char {
    match name {
        glow::VERSION => c"3.3.0".as_ptr(),
        glow::SHADING_LANGUAGE_VERSION => c"3.30".as_ptr(),
        // SAFETY: the same call.
        _ => unsafe { GET_STRING.get::<unsafe extern "system" fn(u32) -> *const c_char>()(name) },
    }
}

unsafe extern "system" fn get_string_indexed(name: u32, index: u32) -> *const c_char {
    type Function = unsafe extern "system" fn(u32, u32) -> *const c_char;
    // SAFETY: the same call; GL returns null or a string that lives as long as the context.
    let listed = unsafe {
        let listed = GET_STRING_INDEXED.get::<Function>()(name, index);
        if listed.is_null() { c"" } else { CStr::from_ptr(listed) }
    };
    match listed.to_bytes() {
        // Float targets are core, so macOS lists no extension for them, yet wgpu looks for one.
        // It takes the place of the first, since we depend on none.
        _ if index == 0 => c"GL_EXT_color_buffer_float".as_ptr(),
        // Given these, wgpu relies on `layout(binding)`, which GLSL 3.30 lacks, and draws nothing.
        // NVIDIA lists them on a 3.3 context.
        b"GL_ARB_compute_shader" | b"GL_ARB_shader_storage_buffer_object" => c"".as_ptr(),
        // Given this, wgpu makes, maps and deletes a GL buffer for every upload.
        b"GL_ARB_buffer_storage" | b"GL_EXT_buffer_storage" => c"".as_ptr(),
        _ => listed.as_ptr(),
    }
}

/// Some AMD drivers read past a length, so the text ends in NUL and has none, as the game's does.
unsafe extern "system" fn shader_source(
    shader: u32,
    count: i32,
    strings: *const *const u8,
    lengths: *const i32,
) {
    type Function = unsafe extern "system" fn(u32, i32, *const *const u8, *const i32);
    let mut text = Vec::new();
    // SAFETY: glow passes `count` strings, each with its length.
    unsafe {
        for index in 0..count as usize {
            text.extend(std::slice::from_raw_parts(
                *strings.add(index),
                *lengths.add(index) as usize,
            ));
        }
        text.push(0);
        SHADER_SOURCE.get::<Function>()(shader, 1, &text.as_ptr(), std::ptr::null());
    }
}

/// wgpu flushes on every submit; the game's swap does that anyway.
extern "system" fn flush() {}

/// wgpu sets this up along with any depth test. No pass has a stencil target, so it is of no account.
extern "system" fn set_stencil_test(_face: u32, _: u32, _: u32, _: u32) {}

/// The form with floats is core only from 4.1.
unsafe extern "system" fn depth_range(near: f32, far: f32) {
    // SAFETY: the same call, with doubles.
    unsafe { DEPTH_RANGE.get::<unsafe extern "system" fn(f64, f64)>()(near.into(), far.into()) }
}

/// Likewise.
unsafe extern "system" fn clear_depth(depth: f32) {
    // SAFETY: the same call, with a double.
    unsafe { CLEAR_DEPTH.get::<unsafe extern "system" fn(f64)>()(depth.into()) }
}
