package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** A GL program, from two shaders among the resources. The setters need it to be in use. */
final class Program implements AutoCloseable {
    private final GlState gl;
    private final int name = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();

    Program(GlState gl, String vertexFile, String fragmentFile, String... macros) {
        this.gl = gl;
        attach(GL_VERTEX_SHADER, vertexFile, macros);
        attach(GL_FRAGMENT_SHADER, fragmentFile, macros);
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(vertexFile + ": " + glGetProgramInfoLog(name));
        }
    }

    void use() {
        gl.useProgram(name);
    }

    void setUnit(String sampler, int unit) {
        glUniform1i(location(sampler), unit);
    }

    void set(String uniform, float value) {
        glUniform1f(location(uniform), value);
    }

    void set(String uniform, Vector3fc value) {
        glUniform3f(location(uniform), value.x(), value.y(), value.z());
    }

    void set(String uniform, Vector4fc value) {
        glUniform4f(location(uniform), value.x(), value.y(), value.z(), value.w());
    }

    void set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(location(uniform), false, value.get(new float[16]));
    }

    @Override
    public void close() {
        gl.useProgram(0);
        glDeleteProgram(name);
    }

    private int location(String uniform) {
        return locations.computeIfAbsent(uniform, key -> glGetUniformLocation(name, key));
    }

    private void attach(int stage, String file, String... macros) {
        String defines =
                Stream.of(macros).map(macro -> "#define " + macro + "\n").collect(Collectors.joining());
        int shader = glCreateShader(stage);
        try (InputStream source = Program.class.getResourceAsStream(file)) {
            glShaderSource(
                    shader,
                    "#version 330 core\n" + defines + "#line 1\n"
                            + new String(source.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(file + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(name, shader);
        glDeleteShader(shader);
    }
}
