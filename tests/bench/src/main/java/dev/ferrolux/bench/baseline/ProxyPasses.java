package dev.ferrolux.bench.baseline;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.world.World;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;

/** Veil's method: one pass for normals, instanced depth-tested boxes over one shared grid, and one pass to blend. */
final class ProxyPasses implements Passes {
    private static final int LIGHT_FLOATS = 4 * LightRecord.ROWS;
    private static final int BOX_VERTICES = 14;

    private final FrameTarget target;
    private final LightList lights;
    private final Output output;
    private final SharedGrid occupancy;
    private final Texture geometry;
    private final Framebuffer geometryTarget;
    private final Texture summedLight;
    private final Framebuffer lightTarget;
    private final Program normals = new Program("fullscreen.vert", "proxy-normals.frag", List.of());
    private final List<Program> volumes;
    private final Program blend;
    private final FloatBuffer instances;
    private final int buffer = glGenBuffers();
    private final int instanceArray = glGenVertexArrays();
    private final int noVertices = glGenVertexArrays();

    ProxyPasses(World world, SceneBounds shadowed, FrameTarget target, LightList lights, Output output) {
        this.target = target;
        this.lights = lights;
        this.output = output;
        int width = target.width();
        int height = target.height();
        occupancy = new SharedGrid(world, shadowed, SharedGrid.Content.OCCUPANCY);
        geometry = Texture.flat(Texture.Format.RGBA32F, width, height);
        geometryTarget = Framebuffer.of(geometry.name(), 0, width, height);
        // Half floats count exactly only to 2,048.
        boolean counts = output instanceof WorkOutput;
        summedLight = Texture.flat(counts ? Texture.Format.RGBA32F : Texture.Format.RGBA16F, width, height);
        lightTarget = Framebuffer.of(summedLight.name(), target.depthTexture(), width, height);
        volumes = lights.kinds().stream().map(this::volumeProgram).toList();
        blend = new Program("fullscreen.vert", "proxy-blend.frag", output.defines());
        instances = BufferUtils.createFloatBuffer(LIGHT_FLOATS * lights.all().size());
        glBindVertexArray(instanceArray);
        for (int row = 0; row < LightRecord.ROWS; row++) {
            glEnableVertexAttribArray(row);
            glVertexAttribDivisor(row, 1);
        }
    }

    @Override
    public void draw(Viewpoint viewpoint) {
        occupancy.update();
        geometryTarget.bind();
        viewpoint.use(normals);
        normals.setTexture("depthMap", GL_TEXTURE_2D, target.depthTexture(), 0);
        drawFullScreen();

        drawVolumes(viewpoint);

        viewpoint.use(blend);
        blend.set("geometry", geometry);
        blend.set("summedLight", summedLight);
        output.bind(blend, viewpoint);
        drawFullScreen();
    }

    @Override
    public long bytes() {
        return occupancy.bytes() + geometry.bytes() + summedLight.bytes() + (long) Float.BYTES * instances.capacity();
    }

    @Override
    public void close() {
        occupancy.close();
        geometry.close();
        geometryTarget.close();
        summedLight.close();
        lightTarget.close();
        normals.close();
        volumes.forEach(Program::close);
        blend.close();
        glDeleteBuffers(buffer);
        glDeleteVertexArrays(new int[] {instanceArray, noVertices});
    }

    private Program volumeProgram(Kind kind) {
        List<String> defines = new ArrayList<>(Kind.DEFINES);
        defines.addAll(output.defines());
        defines.add("SHAPE " + kind.shape());
        defines.add("SHADOWING " + kind.shadowing());
        return new Program("proxy-volume.vert", "proxy-volume.frag", defines);
    }

    private void drawVolumes(Viewpoint viewpoint) {
        List<LightRecord> visible = lights.visible();
        instances.limit(LIGHT_FLOATS * visible.size());
        for (int i = 0; i < visible.size(); i++) {
            visible.get(i).write(instances, LIGHT_FLOATS * i, 4, viewpoint);
        }
        glBindVertexArray(instanceArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, instances, GL_STREAM_DRAW);

        // Far faces, where they are behind what the game drew. Depth is reversed.
        lightTarget.bindAndClear();
        glEnable(GL_BLEND);
        glEnable(GL_CULL_FACE);
        glCullFace(GL_FRONT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LESS);
        glDepthMask(false);
        int[] firsts = lights.firsts();
        for (int kind = 0; kind < volumes.size(); kind++) {
            Program program = volumes.get(kind);
            viewpoint.use(program);
            program.set("geometry", geometry);
            occupancy.set(program, viewpoint);
            for (int row = 0; row < LightRecord.ROWS; row++) {
                long offset = (long) Float.BYTES * (LIGHT_FLOATS * firsts[kind] + 4 * row);
                glVertexAttribPointer(row, 4, GL_FLOAT, false, Float.BYTES * LIGHT_FLOATS, offset);
            }
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, BOX_VERTICES, firsts[kind + 1] - firsts[kind]);
        }
        glDisable(GL_CULL_FACE);
        glDisable(GL_DEPTH_TEST);
    }

    private void drawFullScreen() {
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}
