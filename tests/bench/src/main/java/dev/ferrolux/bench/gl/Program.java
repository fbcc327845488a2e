package dev.ferrolux.bench.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** A GLSL 3.30 program from files among the baselines' resources. Setting a uniform that it lacks does nothing. */
public final class Program implements AutoCloseable {
    private static final Pattern INCLUDE = Pattern.compile("^#include (\\S+)", Pattern.MULTILINE);

    private final int name = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final float[] matrix = new float[16];
    private int nextUnit;

    /** Each of {@code defines} is the text after a {@code #define}. */
    public Program(String vertexFile, String fragmentFile, List<String> defines) {
        this(fragmentFile, text(vertexFile, defines), text(fragmentFile, defines));
    }

    /** From whole shaders. */
    public Program(String label, String vertexText, String fragmentText) {
        attach(GL_VERTEX_SHADER, label, vertexText);
        attach(GL_FRAGMENT_SHADER, label, fragmentText);
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(label + ": " + glGetProgramInfoLog(name));
        }
    }

    /** A file as a whole shader. */
    public static String text(String file, List<String> defines) {
        StringBuilder header = new StringBuilder("#version 330 core\n");
        defines.forEach(define -> header.append("#define ").append(define).append('\n'));
        return header + read(file);
    }

    public int name() {
        return name;
    }

    /** Makes it current. Its textures must then be set again. */
    public void use() {
        glUseProgram(name);
        nextUnit = 0;
    }

    public int location(String uniform) {
        return locations.computeIfAbsent(uniform, key -> glGetUniformLocation(name, key));
    }

    public void set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(location(uniform), false, value.get(matrix));
    }

    public void set(String uniform, Vector3fc value) {
        glUniform3f(location(uniform), value.x(), value.y(), value.z());
    }

    public void set(String sampler, Texture texture) {
        setTexture(sampler, texture.target(), texture.name(), 0);
    }

    public void setTexture(String sampler, int target, int texture, int samplerObject) {
        if (location(sampler) >= 0) {
            selectFreeUnit();
            glBindTexture(target, texture);
            glBindSampler(nextUnit, samplerObject);
            glUniform1i(location(sampler), nextUnit++);
        }
    }

    public void selectFreeUnit() {
        glActiveTexture(GL_TEXTURE0 + nextUnit);
    }

    public void bindBlock(String block, int binding) {
        int index = glGetUniformBlockIndex(name, block);
        if (index != GL_INVALID_INDEX) {
            glUniformBlockBinding(name, index, binding);
        }
    }

    @Override
    public void close() {
        glDeleteProgram(name);
    }

    private void attach(int stage, String label, String text) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, text);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(label + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(name, shader);
        glDeleteShader(shader);
    }

    private static String read(String file) {
        try (InputStream in = Program.class.getResourceAsStream("/dev/ferrolux/bench/baseline/" + file)) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return INCLUDE.matcher(text).replaceAll(include -> Matcher.quoteReplacement(read(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
