package dev.ferrolux.ingame.toolbox;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.api.render.client.ShaderToyUniforms;
import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.sandbox.render.FrameTarget;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.lwjgl.BufferUtils;

/** A shader as the driver itself compiles and draws it. It makes up values for the uniforms that it finds. */
final class RawShader {
    static final ShaderToyUniforms TOY = new ShaderToyUniforms(
            AtTheBench.WIDTH,
            AtTheBench.HEIGHT,
            1.25f,
            0.0625f,
            16,
            421,
            new Vector4f(31, 22, -7, 9),
            new Vector4f(2027, 0, 6, 5000),
            48_000);
    /** The contents of the block {@code Settings}. */
    static final float[] SETTINGS = madeUp(new Random(5), 128);

    private static final String COVER = """
            #version 330
            out vec2 texCoord;
            void main() {
                texCoord = vec2(gl_VertexID == 1, gl_VertexID == 2) * 2.0;
                gl_Position = vec4(texCoord * 2.0 - 1.0, 0.0, 1.0);
            }""";
    /** With continued lines and packing functions, which the site's GLSL has. */
    private static final String SITE = """
            #version 330
            #extension GL_ARB_shading_language_420pack : require
            #extension GL_ARB_shading_language_packing : require
            #define HW_PERFORMANCE 1
            uniform vec3 iResolution = vec3(96, 64, 1), iChannelResolution[4] = vec3[](vec3(16, 12, 1), vec3(96, 64, 1), vec3(0), vec3(0));
            uniform float iTime = 1.25, iTimeDelta = 0.0625, iFrameRate = 16.0, iSampleRate = 48000.0;
            uniform int iFrame = 421;
            uniform vec4 iMouse = vec4(31, 22, -7, 9), iDate = vec4(2027, 0, 6, 5000);
            uniform sampler2D iChannel0, iChannel1;
            out vec4 result;
            %s
            void main() { vec4 color = vec4(0); mainImage(color, gl_FragCoord.xy); result = color; }""";

    /** The uniforms that are in no block, as they were set. */
    final Map<String, float[]> uniforms = new HashMap<>();

    final Picture picture;

    /** @param vertex null for a triangle that covers the frame */
    RawShader(String name, String vertex, String fragment, BufferedImage noise, FrameTarget scene) {
        boolean isToy = name.startsWith("toy");
        ByteBuffer texels = BufferUtils.createByteBuffer(noise.getWidth() * noise.getHeight() * 4);
        for (int argb : noise.getRGB(0, 0, noise.getWidth(), noise.getHeight(), null, 0, noise.getWidth())) {
            texels.putInt(Integer.reverseBytes(Integer.rotateLeft(argb, 8)));
        }
        int[] samplers = {
            Texture.sampler(GL_LINEAR, GL_REPEAT),
            Texture.sampler(GL_LINEAR, GL_CLAMP_TO_EDGE),
            Texture.sampler(GL_NEAREST, GL_CLAMP_TO_EDGE)
        };
        int vertexArray = glGenVertexArrays();
        int block = glGenBuffers();
        try (Program program = new Program(
                        name, vertex == null ? COVER : vertex, isToy ? SITE.formatted(fragment) : fragment);
                Texture source =
                        Texture.flat(Texture.Format.RGBA8, noise.getWidth(), noise.getHeight(), texels.flip());
                Texture color = Texture.flat(Texture.Format.RGBA8, scene.width(), scene.height());
                Framebuffer target = Framebuffer.of(color.name(), 0, scene.width(), scene.height())) {
            target.bindAndClear();
            program.use();
            program.setTexture(isToy ? "iChannel0" : "Sampler0", GL_TEXTURE_2D, source.name(), samplers[0]);
            program.setTexture(isToy ? "iChannel1" : "InSampler", GL_TEXTURE_2D, scene.colourTexture(), samplers[1]);
            program.setTexture("DepthSampler", GL_TEXTURE_2D, scene.depthTexture(), samplers[2]);
            glBindBufferBase(GL_UNIFORM_BUFFER, 0, block);
            glBufferData(GL_UNIFORM_BUFFER, SETTINGS, GL_STATIC_DRAW);
            program.bindBlock("Settings", 0);
            if (!isToy) {
                setUniforms(program);
            }
            glBindVertexArray(vertexArray);
            glDrawArraysInstanced(GL_TRIANGLES, 0, vertex == null ? 3 : 6, vertex == null ? 1 : 12);
            picture = read(scene.width(), scene.height());
        }
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(block);
        glDeleteSamplers(samplers);
    }

    private void setUniforms(Program program) {
        Random random = new Random(6);
        IntBuffer length = BufferUtils.createIntBuffer(1);
        IntBuffer type = BufferUtils.createIntBuffer(1);
        for (int index = 0; index < glGetProgrami(program.name(), GL_ACTIVE_UNIFORMS); index++) {
            String name =
                    glGetActiveUniform(program.name(), index, length, type).replace("[0]", "");
            int at = program.location(name);
            if (at < 0 || type.get(0) == GL_SAMPLER_2D) {
                continue;
            }
            IntFunction<float[]> values =
                    count -> uniforms.computeIfAbsent(name, absent -> madeUp(random, count * length.get(0)));
            switch (type.get(0)) {
                case GL_FLOAT -> glUniform1fv(at, values.apply(1));
                case GL_FLOAT_VEC2 -> glUniform2fv(at, values.apply(2));
                case GL_FLOAT_VEC3 -> glUniform3fv(at, values.apply(3));
                case GL_FLOAT_VEC4 -> glUniform4fv(at, values.apply(4));
                case GL_FLOAT_MAT3 -> glUniformMatrix3fv(at, false, values.apply(9));
                default -> {
                    uniforms.put(name, new float[] {5});
                    glUniform1i(at, 5);
                }
            }
        }
    }

    private static float[] madeUp(Random random, int count) {
        float[] values = new float[count];
        IntStream.range(0, count).forEach(i -> values[i] = random.nextFloat(0.2f, 0.9f));
        return values;
    }

    private static Picture read(int width, int height) {
        int[] upwards = new int[width * height];
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, upwards);
        IntStream pixels =
                IntStream.range(0, upwards.length).map(i -> upwards[(height - 1 - i / width) * width + i % width]);
        return new Picture(width, height, pixels.toArray());
    }
}
