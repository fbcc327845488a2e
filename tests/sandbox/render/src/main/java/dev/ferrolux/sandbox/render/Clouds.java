package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.sandbox.render.mesh.CloudField;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Draws the clouds, which drift west with game time. As in the game, they blend and write depth. */
final class Clouds implements AutoCloseable {
    private static final double HEIGHT = 192.33;
    private static final double BLOCKS_PER_TICK = 0.03;
    private static final float OPACITY = 0.8f;

    private final GlState gl;
    private final QuadBuffer buffer;
    private final Program program;
    private Patch built;

    private record Patch(int cellX, int cellZ, float range) {}

    Clouds(GlState gl, QuadIndices indices) {
        this.gl = gl;
        buffer = new QuadBuffer(indices);
        program = new Program(gl, "clouds.vert", "flat.frag");
    }

    void draw(LevelView view) {
        double x = view.eye().x() + BLOCKS_PER_TICK * (view.world().gameTime() + (double) view.partialTick());
        double z = view.eye().z();
        Patch patch = new Patch(
                (int) Math.floor(x / CloudField.CELL_BLOCKS),
                (int) Math.floor(z / CloudField.CELL_BLOCKS),
                view.atmosphere().fog().cloudEnd());
        if (!patch.equals(built)) {
            built = patch;
            buffer.upload(CloudField.around(patch.cellX(), patch.cellZ(), patch.range()));
        }
        gl.set(GL_BLEND, true);
        program.use();
        program.set("viewProjection", view.viewProjection());
        program.set(
                "offset",
                new Vector3f(
                        (float) (patch.cellX() * CloudField.CELL_BLOCKS - x),
                        (float) (HEIGHT - view.eye().y()),
                        (float) (patch.cellZ() * CloudField.CELL_BLOCKS - z)));
        program.set("tint", new Vector4f(view.atmosphere().cloudColour(), OPACITY));
        program.set("cloudEnd", patch.range());
        buffer.draw();
    }

    @Override
    public void close() {
        buffer.close();
        program.close();
    }
}
