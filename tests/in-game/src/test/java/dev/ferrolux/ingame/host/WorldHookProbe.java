package dev.ferrolux.ingame.host;

import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.util.function.Function;

/** Reads the game's target just before and just after Ferrolux's turn in one frame. */
final class WorldHookProbe<T> implements GameListener {
    private final Function<FrameTarget, T> read;
    T before;
    T after;

    private WorldHookProbe(Function<FrameTarget, T> read) {
        this.read = read;
    }

    static <T> WorldHookProbe<T> drawFrame(Stage stage, Function<FrameTarget, T> read) {
        WorldHookProbe<T> probe = new WorldHookProbe<>(read);
        stage.game().addListener(probe);
        try {
            stage.frame();
        } finally {
            stage.game().removeListener(probe);
        }
        return probe;
    }

    /** Draws a frame, and returns the share of its pixels in which Ferrolux changed any bit. */
    static double shareChanged(Stage stage) {
        WorldHookProbe<Picture> probe = drawFrame(stage, Picture::of);
        return probe.after.shareDifferingFrom(probe.before, 0);
    }

    @Override
    public void beforeWorldHooks(LevelView view, FrameTarget target) {
        before = read.apply(target);
    }

    @Override
    public void afterWorldHooks(LevelView view, FrameTarget target) {
        after = read.apply(target);
    }
}
