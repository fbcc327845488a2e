//! The GL functions that the state guard calls itself.

use crate::host::HostError;
use std::ffi::{CStr, c_char, c_void};

/// Functions that take no pointer become safe methods: on a current context, which `load`
/// demands, a bad argument is only a GL error.
macro_rules! functions {
    (
        plain { $($plain:ident = $plain_name:literal ($($argument:ident: $kind:ty),*);)* }
        optional { $($optional:ident = $optional_name:literal ($($maybe:ident: $maybe_kind:ty),*);)* }
        raw { $($raw:ident = $raw_name:literal: $signature:ty;)* }
    ) => {
        pub struct Functions {
            $($plain: unsafe extern "system" fn($($kind),*),)*
            $($optional: Option<unsafe extern "system" fn($($maybe_kind),*)>,)*
            $($raw: $signature,)*
        }

        impl Functions {
            /// # Safety
            ///
            /// As for `Host::adopt`.
            #[allow(clippy::missing_transmute_annotations)]
            pub unsafe fn load(
                address_of: &mut impl FnMut(&str) -> *const c_void,
            ) -> Result<Self, HostError> {
                let mut find = |name| {
                    let address = address_of(name);
                    (!address.is_null()).then_some(address).ok_or(HostError::MissingFunction(name))
                };
                // SAFETY: each type is the signature that the GL specification gives that name.
                unsafe {
                    Ok(Self {
                        $($plain: std::mem::transmute(find($plain_name)?),)*
                        $($optional: find($optional_name).ok().map(|it| std::mem::transmute(it)),)*
                        $($raw: std::mem::transmute(find($raw_name)?),)*
                    })
                }
            }

            $(pub fn $plain(&self, $($argument: $kind),*) {
                // SAFETY: see the macro.
                unsafe { (self.$plain)($($argument),*) }
            })*

            $(pub fn $optional(&self, $($maybe: $maybe_kind),*) {
                if let Some(function) = self.$optional {
                    // SAFETY: see the macro.
                    unsafe { function($($maybe),*) }
                }
            })*
        }
    };
}

functions! {
    plain {
        active_texture = "glActiveTexture"(unit: u32);
        bind_buffer = "glBindBuffer"(target: u32, buffer: u32);
        bind_buffer_base = "glBindBufferBase"(target: u32, index: u32, buffer: u32);
        bind_buffer_range = "glBindBufferRange"(target: u32, index: u32, buffer: u32, start: isize, size: isize);
        bind_framebuffer = "glBindFramebuffer"(target: u32, framebuffer: u32);
        bind_sampler = "glBindSampler"(unit: u32, sampler: u32);
        bind_texture = "glBindTexture"(target: u32, texture: u32);
        bind_vertex_array = "glBindVertexArray"(array: u32);
        blend_equation = "glBlendEquationSeparate"(color: u32, alpha: u32);
        blend_function = "glBlendFuncSeparate"(source: u32, target: u32, source_alpha: u32, target_alpha: u32);
        clear_depth = "glClearDepth"(depth: f64);
        clear_stencil = "glClearStencil"(value: i32);
        color_mask = "glColorMaski"(index: u32, red: u8, green: u8, blue: u8, alpha: u8);
        cull_face = "glCullFace"(face: u32);
        depth_function = "glDepthFunc"(function: u32);
        depth_range = "glDepthRange"(near: f64, far: f64);
        depth_mask = "glDepthMask"(writes: u8);
        disable = "glDisable"(capability: u32);
        disable_indexed = "glDisablei"(capability: u32, index: u32);
        enable = "glEnable"(capability: u32);
        enable_indexed = "glEnablei"(capability: u32, index: u32);
        front_face = "glFrontFace"(winding: u32);
        pixel_store = "glPixelStorei"(name: u32, value: i32);
        polygon_mode = "glPolygonMode"(face: u32, mode: u32);
        scissor = "glScissor"(x: i32, y: i32, width: i32, height: i32);
        stencil_mask = "glStencilMaskSeparate"(face: u32, mask: u32);
        use_program = "glUseProgram"(program: u32);
        viewport = "glViewport"(x: i32, y: i32, width: i32, height: i32);
    }
    optional {
        clip_control = "glClipControl"(origin: u32, depth: u32);
    }
    raw {
        delete_vertex_arrays = "glDeleteVertexArrays": unsafe extern "system" fn(i32, *const u32);
        gen_vertex_arrays = "glGenVertexArrays": unsafe extern "system" fn(i32, *mut u32);
        get_booleans_indexed = "glGetBooleani_v": unsafe extern "system" fn(u32, u32, *mut u8);
        get_doubles = "glGetDoublev": unsafe extern "system" fn(u32, *mut f64);
        get_integers = "glGetIntegerv": unsafe extern "system" fn(u32, *mut i32);
        get_longs = "glGetInteger64v": unsafe extern "system" fn(u32, *mut i64);
        get_longs_indexed = "glGetInteger64i_v": unsafe extern "system" fn(u32, u32, *mut i64);
        get_string_indexed = "glGetStringi": unsafe extern "system" fn(u32, u32) -> *const c_char;
        is_enabled = "glIsEnabled": unsafe extern "system" fn(u32) -> u8;
        is_enabled_indexed = "glIsEnabledi": unsafe extern "system" fn(u32, u32) -> u8;
    }
}

/// Runs a query with room for the largest answer that GL has, a 4 x 4 matrix.
fn answer<T: Copy + Default, const N: usize>(query: impl FnOnce(*mut T)) -> [T; N] {
    let mut values = [T::default(); 16];
    query(values.as_mut_ptr());
    std::array::from_fn(|index| values[index])
}

impl Functions {
    pub fn integers<const N: usize>(&self, name: u32) -> [i32; N] {
        // SAFETY: see `answer`.
        answer(|values| unsafe { (self.get_integers)(name, values) })
    }

    pub fn doubles<const N: usize>(&self, name: u32) -> [f64; N] {
        // SAFETY: see `answer`.
        answer(|values| unsafe { (self.get_doubles)(name, values) })
    }

    /// An object's name or an enum.
    pub fn name(&self, name: u32) -> u32 {
        self.integers::<1>(name)[0] as u32
    }

    /// A bit mask, which the 32-bit query may clamp.
    pub fn mask(&self, name: u32) -> u32 {
        // SAFETY: see `answer`.
        answer::<_, 1>(|values| unsafe { (self.get_longs)(name, values) })[0] as u32
    }

    pub fn booleans_at<const N: usize>(&self, name: u32, index: u32) -> [u8; N] {
        // SAFETY: see `answer`.
        answer(|values| unsafe { (self.get_booleans_indexed)(name, index, values) })
    }

    pub fn long_at(&self, name: u32, index: u32) -> i64 {
        // SAFETY: see `answer`.
        answer::<_, 1>(|values| unsafe { (self.get_longs_indexed)(name, index, values) })[0]
    }

    pub fn is_enabled(&self, capability: u32) -> bool {
        // SAFETY: takes no pointer.
        unsafe { (self.is_enabled)(capability) != 0 }
    }

    pub fn is_enabled_at(&self, capability: u32, index: u32) -> bool {
        // SAFETY: takes no pointer.
        unsafe { (self.is_enabled_indexed)(capability, index) != 0 }
    }

    pub fn has_extension(&self, extension: &CStr) -> bool {
        (0..self.name(glow::NUM_EXTENSIONS)).any(|index| {
            // SAFETY: GL returns null or a string that lives as long as the context.
            unsafe {
                let listed = (self.get_string_indexed)(glow::EXTENSIONS, index);
                !listed.is_null() && CStr::from_ptr(listed) == extension
            }
        })
    }

    pub fn new_vertex_array(&self) -> u32 {
        // SAFETY: see `answer`.
        answer::<_, 1>(|names| unsafe { (self.gen_vertex_arrays)(1, names) })[0]
    }

    pub fn delete_vertex_array(&self, array: u32) {
        // SAFETY: reads one name.
        unsafe { (self.delete_vertex_arrays)(1, &array) }
    }
}
