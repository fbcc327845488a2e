package dev.ferrolux.bench;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.bench.gl.BorrowedContext;
import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Effects as full-screen passes: each reads the last one's colour and the depth, and writes every pixel. The count has
 * to be even.
 */
final class PlainPasses implements GameListener {
    private final Stopwatch stopwatch = new Stopwatch();
    private final int count;
    private final boolean fill;
    private Program program;
    private Texture picture;
    private int[] colours;
    private Framebuffer[] targets;
    private int vertexArray;

    /** @param fill whether to draw a textured fill, or no pattern at all */
    PlainPasses(int count, boolean fill) {
        this.fill = fill;
        this.count = count;
    }

    FrameTime take() {
        return stopwatch.take();
    }

    @Override
    public void afterWorldHooks(LevelView view, FrameTarget frame) {
        BorrowedContext.run(() -> {
            if (program == null) {
                create(frame);
            }
            glFinish();
            stopwatch.start();
            glBindVertexArray(vertexArray);
            for (int pass = 0; pass < count; pass++) {
                targets[1 - pass % 2].bind();
                program.use();
                program.setTexture("colour", GL_TEXTURE_2D, colours[pass % 2], 0);
                program.setTexture("depth", GL_TEXTURE_2D, frame.depthTexture(), 0);
                program.set("picture", picture);
                program.set("fromClip", view.viewProjection().invert());
                program.set("pattern", new Vector3f(3, 2, 0.9f));
                glDrawArrays(GL_TRIANGLES, 0, 3);
            }
            stopwatch.finishAndStop();
        });
    }

    private void create(FrameTarget frame) {
        program = new Program("fullscreen.vert", "plain-sky.frag", fill ? List.of("FILL") : List.of());
        picture = Texture.flat(Texture.Format.RGBA8, 16, 16);
        vertexArray = glGenVertexArrays();
        colours = new int[] {
            frame.colourTexture(),
            Texture.flat(Texture.Format.RGBA8, frame.width(), frame.height()).name()
        };
        targets = IntStream.of(colours)
                .mapToObj(colour -> Framebuffer.of(colour, 0, frame.width(), frame.height()))
                .toArray(Framebuffer[]::new);
    }
}
