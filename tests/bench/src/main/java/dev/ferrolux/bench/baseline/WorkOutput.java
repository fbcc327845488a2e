package dev.ferrolux.bench.baseline;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.sandbox.render.FrameTarget;
import java.util.List;

/** Leaves the frame alone, and keeps each pixel's counts of lights and ray steps. */
final class WorkOutput implements Output {
    private final Texture counts;
    private final Framebuffer target;

    WorkOutput(FrameTarget frame) {
        counts = Texture.flat(Texture.Format.RGBA32F, frame.width(), frame.height());
        target = Framebuffer.of(counts.name(), 0, frame.width(), frame.height());
        target.bindAndClear();
    }

    Work work() {
        return new Work(target.mean(GL_RED), target.mean(GL_GREEN));
    }

    @Override
    public List<String> defines() {
        return List.of("COUNT_WORK");
    }

    @Override
    public void bind(Program program, Viewpoint viewpoint) {
        target.bind();
        glDisable(GL_BLEND);
    }

    @Override
    public long bytes() {
        return counts.bytes();
    }

    @Override
    public void close() {
        target.close();
        counts.close();
    }
}
