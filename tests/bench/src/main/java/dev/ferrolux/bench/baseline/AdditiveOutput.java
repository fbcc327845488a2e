package dev.ferrolux.bench.baseline;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.glEnable;

import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.sandbox.render.FrameTarget;
import java.util.List;

/** Adds the light to the frame as a flat wash, with no albedo estimate. */
final class AdditiveOutput implements Output {
    private final Framebuffer colour;

    AdditiveOutput(FrameTarget target) {
        colour = Framebuffer.of(target.colourTexture(), 0, target.width(), target.height());
    }

    @Override
    public List<String> defines() {
        return List.of("ADDITIVE");
    }

    @Override
    public void bind(Program program, Viewpoint viewpoint) {
        colour.bind();
        glEnable(GL_BLEND);
    }

    @Override
    public long bytes() {
        return 0;
    }

    @Override
    public void close() {
        colour.close();
    }
}
