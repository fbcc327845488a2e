package dev.ferrolux.bench;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.sandbox.render.FrameTarget;
import java.util.List;
import net.minecraft.resources.Identifier;

/** The same drawing, through the toolbox and in plain LWJGL. */
interface Workload {
    RegistrationHandle register();

    /** The first call makes the GL objects. */
    void drawPlainly(FrameTarget frame);

    static ShaderMaterial.Builder material(String name, List<String> defines) {
        return ShaderMaterial.builder(id(name))
                .vertexSource(name, Program.text(name + ".vert", defines))
                .fragmentSource(name, Program.text(name + ".frag", defines));
    }

    static int uniformBuffer(int bytes) {
        int name = glGenBuffers();
        glBindBuffer(GL_UNIFORM_BUFFER, name);
        glBufferData(GL_UNIFORM_BUFFER, bytes, GL_DYNAMIC_DRAW);
        return name;
    }

    static Identifier id(String name) {
        return Identifier.fromNamespaceAndPath("bench", name);
    }
}
