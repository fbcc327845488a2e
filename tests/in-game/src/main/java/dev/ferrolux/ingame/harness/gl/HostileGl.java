package dev.ferrolux.ingame.harness.gl;

import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays the worst other mod: spoils all GL state before Ferrolux's hooks, notes what differs after them, and then gives
 * the game its own state back.
 */
public final class HostileGl implements GameListener {
    private final List<GlSetting> settings = HostileSettings.create();
    private final List<String> changes = new ArrayList<>();
    /** Null unless the state is spoilt. */
    private List<double[]> gamesOwn;

    private List<double[]> goingIn;

    /** Runs {@code action}, which must not draw a frame, under hostile state. */
    public void around(Runnable action) {
        spoil();
        try {
            action.run();
        } finally {
            compareAndRestore();
        }
    }

    /** The state that was not put back since the last call, one line for each piece. */
    public List<String> takeChanges() {
        List<String> taken = changes.stream().distinct().toList();
        changes.clear();
        return taken;
    }

    /** Gives the game its state back, if a frame threw while it was spoilt. */
    public void recover() {
        if (gamesOwn != null) {
            compareAndRestore();
        }
    }

    @Override
    public void frameStarted() {
        spoil();
    }

    @Override
    public void afterFrameStartHooks() {
        compareAndRestore();
    }

    @Override
    public void beforeWorldHooks(LevelView view, FrameTarget target) {
        spoil();
    }

    @Override
    public void afterWorldHooks(LevelView view, FrameTarget target) {
        compareAndRestore();
    }

    private void spoil() {
        gamesOwn = read();
        settings.forEach(setting -> setting.write().accept(setting.hostile()));
        goingIn = read();
    }

    private void compareAndRestore() {
        List<double[]> comingOut = read();
        IntStream.range(0, settings.size()).forEach(i -> {
            if (!Arrays.equals(goingIn.get(i), comingOut.get(i))) {
                changes.add("%s went from %s to %s"
                        .formatted(
                                settings.get(i).name(),
                                Arrays.toString(goingIn.get(i)),
                                Arrays.toString(comingOut.get(i))));
            }
            settings.get(i).write().accept(gamesOwn.get(i));
        });
        gamesOwn = null;
    }

    private List<double[]> read() {
        return settings.stream().map(setting -> setting.read().get()).toList();
    }
}
