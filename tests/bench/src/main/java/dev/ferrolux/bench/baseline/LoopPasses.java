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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.lwjgl.BufferUtils;

/** Nebulon's method: one depth copy, a volume for each shadowed light, and one full-screen pass over all lights. */
final class LoopPasses implements Passes {
    /** Those of a light, and one for where its volume is. */
    private static final int ROWS = LightRecord.ROWS + 1;

    /** So that each row's block starts on a multiple of 256 bytes, which every driver accepts. */
    private static final int CAPACITY_STEP = 16;

    private final FrameTarget target;
    private final LightList lights;
    private final Output output;
    private final VolumeAtlas atlas;
    private final Texture depthCopy;
    private final Framebuffer depthTarget;
    private final Program program;
    private final int rowFloats;
    private final FloatBuffer rows;
    private final int buffer = glGenBuffers();
    private final int noVertices = glGenVertexArrays();

    LoopPasses(World world, FrameTarget target, LightList lights, Output output) {
        this.target = target;
        this.lights = lights;
        this.output = output;
        atlas = new VolumeAtlas(world, lights.all());
        depthCopy = Texture.flat(Texture.Format.DEPTH32F, target.width(), target.height());
        depthTarget = Framebuffer.of(0, depthCopy.name(), target.width(), target.height());
        int capacity = Math.ceilDiv(Math.max(lights.all().size(), 1), CAPACITY_STEP) * CAPACITY_STEP;
        rowFloats = 4 * capacity;
        if (Float.BYTES * rowFloats > glGetInteger(GL_MAX_UNIFORM_BLOCK_SIZE)) {
            throw new IllegalArgumentException("the loop baseline cannot fit "
                    + lights.all().size() + " lights in this driver's uniform blocks; use --only ferrolux,proxy");
        }
        rows = BufferUtils.createFloatBuffer(ROWS * rowFloats);

        List<Kind> kinds = lights.kinds();
        List<String> defines = new ArrayList<>(Kind.DEFINES);
        defines.addAll(output.defines());
        defines.add("CAPACITY " + capacity);
        defines.add("SLOTS_PER_STACK " + (float) VolumeAtlas.SLOTS_PER_STACK);
        defines.add("KINDS " + kinds.size());
        defines.add(IntStream.range(0, kinds.size())
                .mapToObj(i -> "KIND(" + i + ", " + kinds.get(i).shape() + ", "
                        + kinds.get(i).shadowing() + ")")
                .collect(Collectors.joining(" ", "EACH_KIND ", "")));
        program = new Program("fullscreen.vert", "loop.frag", defines);
        for (int row = 0; row < ROWS; row++) {
            program.bindBlock("Row" + row, row);
        }
    }

    @Override
    public void draw(Viewpoint viewpoint) {
        uploadLights(viewpoint);
        depthTarget.copyFrom(target.framebuffer(), GL_DEPTH_BUFFER_BIT);
        viewpoint.use(program);
        glUniform1iv(program.location("firsts"), lights.firsts());
        program.set("depthMap", depthCopy);
        program.set("occupancy", atlas.texture());
        output.bind(program, viewpoint);
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    @Override
    public long bytes() {
        return atlas.texture().bytes() + depthCopy.bytes() + (long) Float.BYTES * rows.capacity();
    }

    @Override
    public void close() {
        atlas.close();
        depthCopy.close();
        depthTarget.close();
        program.close();
        glDeleteBuffers(buffer);
        glDeleteVertexArrays(noVertices);
    }

    private void uploadLights(Viewpoint viewpoint) {
        atlas.applyEdits();
        int at = 0;
        for (LightRecord light : lights.visible()) {
            light.write(rows, at, rowFloats, viewpoint);
            if (light.kind().hasWorldShadows()) {
                VolumeAtlas.Volume volume = atlas.volumeOf(light);
                Vector3d corner = new Vector3d(volume.corner()).sub(viewpoint.corner());
                LightRecord.putRow(rows, at + LightRecord.ROWS * rowFloats, corner, volume.slot());
            }
            at += 4;
        }
        glBindBuffer(GL_UNIFORM_BUFFER, buffer);
        glBufferData(GL_UNIFORM_BUFFER, rows, GL_STREAM_DRAW);
        long rowBytes = (long) Float.BYTES * rowFloats;
        for (int row = 0; row < ROWS; row++) {
            glBindBufferRange(GL_UNIFORM_BUFFER, row, buffer, row * rowBytes, rowBytes);
        }
    }
}
