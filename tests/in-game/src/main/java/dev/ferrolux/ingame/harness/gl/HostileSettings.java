package dev.ferrolux.ingame.harness.gl;

import static dev.ferrolux.ingame.harness.gl.GlSetting.enabled;
import static dev.ferrolux.ingame.harness.gl.GlSetting.integer;
import static dev.ferrolux.ingame.harness.gl.GlSetting.integers;
import static dev.ferrolux.ingame.harness.gl.GlSetting.toInts;
import static dev.ferrolux.ingame.harness.gl.GlSetting.vector;
import static org.lwjgl.opengl.ARBClipControl.GL_CLIP_DEPTH_MODE;
import static org.lwjgl.opengl.ARBClipControl.GL_CLIP_ORIGIN;
import static org.lwjgl.opengl.ARBClipControl.GL_ZERO_TO_ONE;
import static org.lwjgl.opengl.ARBClipControl.glClipControl;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL;

/** OpenGL 3.3's context state, with the worst value of each piece, in an order in which it can be written back. */
final class HostileSettings {
    private static final int TEXTURE_UNITS = 16;
    private static final int UNIFORM_BINDINGS = 12;
    private static final int DRAW_BUFFERS = 8;
    private static final int CLIP_DISTANCES = 8;
    /** A multiple of any driver's alignment for uniform ranges. */
    private static final int RANGE_BYTES = 256;

    private final List<GlSetting> all = new ArrayList<>();

    private HostileSettings() {}

    /** Makes the GL objects that the hostile values name. They last as long as the context. */
    static List<GlSetting> create() {
        HostileSettings settings = new HostileSettings();
        settings.addCapabilities();
        settings.addRasteriser();
        settings.addDepthAndStencil();
        settings.addBlending();
        settings.addPixelStore();
        settings.addTextures();
        settings.addBuffers();
        settings.addObjects();
        return List.copyOf(settings.all);
    }

    private void addCapabilities() {
        all.addAll(List.of(
                enabled("scissor test", GL_SCISSOR_TEST, true),
                enabled("depth test", GL_DEPTH_TEST, true),
                enabled("stencil test", GL_STENCIL_TEST, true),
                enabled("culling", GL_CULL_FACE, true),
                enabled("rasteriser discard", GL_RASTERIZER_DISCARD, true),
                enabled("logic op", GL_COLOR_LOGIC_OP, true),
                enabled("sRGB", GL_FRAMEBUFFER_SRGB, true),
                enabled("depth clamp", GL_DEPTH_CLAMP, true),
                enabled("primitive restart", GL_PRIMITIVE_RESTART, true),
                enabled("polygon smooth", GL_POLYGON_SMOOTH, true),
                enabled("polygon offset", GL_POLYGON_OFFSET_FILL, true),
                enabled("alpha to coverage", GL_SAMPLE_ALPHA_TO_COVERAGE, true),
                enabled("dither", GL_DITHER, false),
                enabled("seamless cube maps", GL_TEXTURE_CUBE_MAP_SEAMLESS, false),
                enabled("program point size", GL_PROGRAM_POINT_SIZE, false)));
        for (int plane = 0; plane < CLIP_DISTANCES; plane++) {
            all.add(enabled("clip distance " + plane, GL_CLIP_DISTANCE0 + plane, true));
        }
    }

    private void addRasteriser() {
        all.addAll(List.of(
                vector(
                        "viewport",
                        GL_VIEWPORT,
                        it -> glViewport((int) it[0], (int) it[1], (int) it[2], (int) it[3]),
                        3,
                        5,
                        7,
                        11),
                vector(
                        "scissor box",
                        GL_SCISSOR_BOX,
                        it -> glScissor((int) it[0], (int) it[1], (int) it[2], (int) it[3]),
                        1,
                        2,
                        3,
                        4),
                vector("depth range", GL_DEPTH_RANGE, it -> glDepthRange(it[0], it[1]), 0.75, 0.25),
                vector("polygon mode", GL_POLYGON_MODE, it -> glPolygonMode(GL_FRONT_AND_BACK, (int) it[0]), GL_LINE),
                integers(
                        "polygon offset factors",
                        new int[] {GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_OFFSET_UNITS},
                        it -> glPolygonOffset(it[0], it[1]),
                        3,
                        9),
                integer("cull face", GL_CULL_FACE_MODE, face -> glCullFace(face), GL_FRONT_AND_BACK),
                integer("front face", GL_FRONT_FACE, winding -> glFrontFace(winding), GL_CW),
                integer("restart index", GL_PRIMITIVE_RESTART_INDEX, index -> glPrimitiveRestartIndex(index), 1),
                integer(
                        "provoking vertex",
                        GL_PROVOKING_VERTEX,
                        it -> glProvokingVertex(it),
                        GL_FIRST_VERTEX_CONVENTION)));
        if (GL.getCapabilities().GL_ARB_clip_control) {
            int[] queries = {GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE};
            all.add(integers(
                    "clip control", queries, it -> glClipControl(it[0], it[1]), GL_UPPER_LEFT, GL_ZERO_TO_ONE));
        }
    }

    private void addDepthAndStencil() {
        all.addAll(List.of(
                integer("depth function", GL_DEPTH_FUNC, function -> glDepthFunc(function), GL_NEVER),
                integer("depth mask", GL_DEPTH_WRITEMASK, mask -> glDepthMask(mask != 0), 0),
                vector("clear depth", GL_DEPTH_CLEAR_VALUE, it -> glClearDepth(it[0]), 0.5),
                integer("clear stencil", GL_STENCIL_CLEAR_VALUE, value -> glClearStencil(value), 7)));
        addStencil(
                GL_FRONT,
                new int[] {GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK},
                new int[] {GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS},
                GL_STENCIL_WRITEMASK);
        addStencil(
                GL_BACK,
                new int[] {GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK},
                new int[] {GL_STENCIL_BACK_FAIL, GL_STENCIL_BACK_PASS_DEPTH_FAIL, GL_STENCIL_BACK_PASS_DEPTH_PASS},
                GL_STENCIL_BACK_WRITEMASK);
    }

    private void addStencil(int face, int[] function, int[] operations, int mask) {
        String name = face == GL_FRONT ? "front stencil " : "back stencil ";
        all.add(integers(
                name + "function",
                function,
                it -> glStencilFuncSeparate(face, it[0], it[1], it[2]),
                GL_NEVER,
                0,
                0x3c));
        all.add(integers(
                name + "operations",
                operations,
                it -> glStencilOpSeparate(face, it[0], it[1], it[2]),
                GL_INVERT,
                GL_INCR,
                GL_DECR));
        all.add(integer(name + "mask", mask, bits -> glStencilMaskSeparate(face, bits), 0x5a));
    }

    private void addBlending() {
        all.addAll(List.of(
                integers(
                        "blend factors",
                        new int[] {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA},
                        it -> glBlendFuncSeparate(it[0], it[1], it[2], it[3]),
                        GL_ZERO,
                        GL_CONSTANT_COLOR,
                        GL_DST_ALPHA,
                        GL_SRC_COLOR),
                integers(
                        "blend equations",
                        new int[] {GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA},
                        it -> glBlendEquationSeparate(it[0], it[1]),
                        GL_FUNC_REVERSE_SUBTRACT,
                        GL_MIN),
                vector(
                        "blend colour",
                        GL_BLEND_COLOR,
                        it -> glBlendColor((float) it[0], (float) it[1], (float) it[2], (float) it[3]),
                        0.25,
                        0.5,
                        0.75,
                        1),
                vector(
                        "clear colour",
                        GL_COLOR_CLEAR_VALUE,
                        it -> glClearColor((float) it[0], (float) it[1], (float) it[2], (float) it[3]),
                        1,
                        0,
                        1,
                        0.5),
                integer("logic operation", GL_LOGIC_OP_MODE, operation -> glLogicOp(operation), GL_INVERT)));
        IntStream.range(0, DRAW_BUFFERS).forEach(this::addDrawBuffer);
    }

    /** Neighbours differ, so that restoring all buffers from the first one's state shows. */
    private void addDrawBuffer(int buffer) {
        int odd = buffer % 2;
        all.add(integer(
                "blending of draw buffer " + buffer,
                () -> glIsEnabledi(GL_BLEND, buffer) ? 1 : 0,
                on -> {
                    if (on == 0) {
                        glDisablei(GL_BLEND, buffer);
                    } else {
                        glEnablei(GL_BLEND, buffer);
                    }
                },
                1 - odd));
        Supplier<double[]> mask = () -> {
            int[] channels = new int[4];
            glGetIntegeri_v(GL_COLOR_WRITEMASK, buffer, channels);
            return IntStream.of(channels).asDoubleStream().toArray();
        };
        all.add(new GlSetting(
                "colour mask of draw buffer " + buffer,
                mask,
                it -> glColorMaski(buffer, it[0] != 0, it[1] != 0, it[2] != 0, it[3] != 0),
                odd,
                0,
                1 - odd,
                odd));
    }

    private void addPixelStore() {
        addPixelStore("unpack alignment", GL_UNPACK_ALIGNMENT, 8);
        addPixelStore("unpack row length", GL_UNPACK_ROW_LENGTH, 77);
        addPixelStore("unpack image height", GL_UNPACK_IMAGE_HEIGHT, 33);
        addPixelStore("unpack skip pixels", GL_UNPACK_SKIP_PIXELS, 3);
        addPixelStore("unpack skip rows", GL_UNPACK_SKIP_ROWS, 2);
        addPixelStore("unpack skip images", GL_UNPACK_SKIP_IMAGES, 1);
        addPixelStore("unpack swap bytes", GL_UNPACK_SWAP_BYTES, GL_TRUE);
        addPixelStore("pack alignment", GL_PACK_ALIGNMENT, 8);
        addPixelStore("pack row length", GL_PACK_ROW_LENGTH, 55);
        addPixelStore("pack skip pixels", GL_PACK_SKIP_PIXELS, 1);
        addPixelStore("pack skip rows", GL_PACK_SKIP_ROWS, 4);
        addPixelStore("pack swap bytes", GL_PACK_SWAP_BYTES, GL_TRUE);
    }

    private void addPixelStore(String name, int parameter, int hostile) {
        all.add(integer(name, parameter, value -> glPixelStorei(parameter, value), hostile));
    }

    private void addTextures() {
        IntStream.range(0, TEXTURE_UNITS).forEach(unit -> {
            addTexture("2D texture", unit, GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D);
            addTexture("3D texture", unit, GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D);
            addTexture("array texture", unit, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY);
            addTexture("cube map", unit, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP);
            // Its default filter wants mipmaps, which makes any texture without them incomplete.
            int sampler = glGenSamplers();
            glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            all.add(integer("sampler", GL_SAMPLER_BINDING, name -> glBindSampler(unit, name), sampler)
                    .onUnit(unit));
        });
        all.add(integer(
                "active unit", GL_ACTIVE_TEXTURE, unit -> glActiveTexture(unit), GL_TEXTURE0 + TEXTURE_UNITS - 1));
    }

    private void addTexture(String kind, int unit, int target, int query) {
        all.add(integer(kind, query, name -> glBindTexture(target, name), glGenTextures())
                .onUnit(unit));
    }

    private void addBuffers() {
        int buffer = glGenBuffers();
        int bound = glGetInteger(GL_COPY_WRITE_BUFFER);
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        glBufferData(GL_COPY_WRITE_BUFFER, (UNIFORM_BINDINGS + 1) * RANGE_BYTES, GL_STATIC_DRAW);
        glBindBuffer(GL_COPY_WRITE_BUFFER, bound);

        IntStream.range(0, UNIFORM_BINDINGS).forEach(index -> addUniformBinding(index, buffer));
        // After the indexed bindings, which also set the general one.
        addBuffer("uniform buffer", GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING);
        addBuffer("array buffer", GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING);
        addBuffer("copy read buffer", GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER);
        addBuffer("copy write buffer", GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER);
        addBuffer("pack buffer", GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING);
        addBuffer("unpack buffer", GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
    }

    /** Even bindings get a range and odd ones the whole buffer, which GL reports as a size of 0. */
    private void addUniformBinding(int index, int buffer) {
        int size = index % 2 == 0 ? RANGE_BYTES : 0;
        all.add(new GlSetting(
                "uniform binding " + index,
                () -> IntStream.of(GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE)
                        .mapToDouble(query -> glGetIntegeri(query, index))
                        .toArray(),
                values -> {
                    int[] range = toInts(values);
                    if (range[2] == 0) {
                        glBindBufferBase(GL_UNIFORM_BUFFER, index, range[0]);
                    } else {
                        glBindBufferRange(GL_UNIFORM_BUFFER, index, range[0], range[1], range[2]);
                    }
                },
                buffer,
                index * size,
                size));
    }

    private void addBuffer(String kind, int target, int query) {
        all.add(integer(kind, query, name -> glBindBuffer(target, name), glGenBuffers()));
    }

    private void addObjects() {
        all.addAll(List.of(
                integer("vertex array", GL_VERTEX_ARRAY_BINDING, name -> glBindVertexArray(name), glGenVertexArrays()),
                // Part of the vertex array, so it comes after it.
                integer(
                        "element buffer",
                        GL_ELEMENT_ARRAY_BUFFER_BINDING,
                        HostileSettings::bindElements,
                        glGenBuffers()),
                integer("program", GL_CURRENT_PROGRAM, name -> glUseProgram(name), emptyProgram()),
                integer(
                        "draw framebuffer",
                        GL_DRAW_FRAMEBUFFER_BINDING,
                        name -> glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name),
                        glGenFramebuffers()),
                integer(
                        "read framebuffer",
                        GL_READ_FRAMEBUFFER_BINDING,
                        name -> glBindFramebuffer(GL_READ_FRAMEBUFFER, name),
                        glGenFramebuffers()),
                integer(
                        "renderbuffer",
                        GL_RENDERBUFFER_BINDING,
                        name -> glBindRenderbuffer(GL_RENDERBUFFER, name),
                        glGenRenderbuffers())));
    }

    private static void bindElements(int buffer) {
        if (glGetInteger(GL_VERTEX_ARRAY_BINDING) != 0) {
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
        }
    }

    private static int emptyProgram() {
        int program = glCreateProgram();
        Map.of(GL_VERTEX_SHADER, "gl_Position = vec4(0);", GL_FRAGMENT_SHADER, "")
                .forEach((stage, body) -> {
                    int shader = glCreateShader(stage);
                    glShaderSource(shader, "#version 330\nvoid main() {" + body + "}");
                    glCompileShader(shader);
                    glAttachShader(program, shader);
                });
        glLinkProgram(program);
        return program;
    }
}
