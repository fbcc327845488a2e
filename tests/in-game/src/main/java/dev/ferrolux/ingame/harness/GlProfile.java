package dev.ferrolux.ingame.harness;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The drivers that tests imitate, through Mesa's environment variables and the GL spy. */
public enum GlProfile {
    /** The installed driver as it is: OpenGL 4.5 on Mesa's llvmpipe. */
    DRIVER,
    /** OpenGL 4.1 without the later extensions and entry points, and so without clip control. */
    MACOS,
    /** OpenGL 3.3 that still lists every extension, as NVIDIA's does, held to the smallest limits that GL allows. */
    MINIMUM;

    /** What Mesa has, macOS lacks, and the game or wgpu would use. */
    public static final List<String> MISSING_ON_MACOS = List.of(
            "GL_ARB_base_instance",
            "GL_ARB_buffer_storage",
            "GL_ARB_clear_texture",
            "GL_ARB_clip_control",
            "GL_ARB_compute_shader",
            "GL_ARB_copy_image",
            "GL_ARB_debug_output",
            "GL_ARB_direct_state_access",
            "GL_ARB_explicit_uniform_location",
            "GL_ARB_invalidate_subdata",
            "GL_ARB_multi_draw_indirect",
            "GL_ARB_program_interface_query",
            "GL_ARB_query_buffer_object",
            "GL_ARB_shader_image_load_store",
            "GL_ARB_shader_storage_buffer_object",
            "GL_ARB_shading_language_420pack",
            "GL_ARB_shading_language_packing",
            "GL_ARB_stencil_texturing",
            "GL_ARB_texture_view",
            "GL_ARB_vertex_attrib_binding",
            "GL_KHR_debug");

    Map<String, String> environment() {
        return switch (this) {
            case DRIVER -> Map.of();
            case MACOS ->
                Map.of(
                        "MESA_GL_VERSION_OVERRIDE",
                        "4.1",
                        "MESA_GLSL_VERSION_OVERRIDE",
                        "410",
                        "MESA_EXTENSION_OVERRIDE",
                        MISSING_ON_MACOS.stream().map(name -> "-" + name).collect(Collectors.joining(" ")));
            case MINIMUM -> Map.of("MESA_GL_VERSION_OVERRIDE", "3.3", "MESA_GLSL_VERSION_OVERRIDE", "330");
        };
    }
}
