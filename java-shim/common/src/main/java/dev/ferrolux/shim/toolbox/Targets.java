package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.api.render.client.TargetFormat;
import dev.ferrolux.shim.jni.Wire;

/** The storage of managed targets, for each view. */
final class Targets {
    /** Further views within one frame run no callbacks. */
    static final int MAX_VIEWS = 16;

    private static final ColorRgba NOTHING = new ColorRgba(0, 0, 0, 0);
    /** After this long, a portal's view that has not been drawn gives its memory back. */
    private static final int VIEW_LINGER_FRAMES = 600;

    final DrawTarget main = new DrawTarget() {
        @Override
        public int width() {
            return mainSurface.color.width();
        }

        @Override
        public int height() {
            return mainSurface.color.height();
        }

        @Override
        public String toString() {
            return "the game's frame";
        }
    };

    final Residents<ManagedRenderTarget, Surface[]> storage = new Residents<>(this::destroy);

    private final GameTargets game;
    private final Assets assets;
    private final Recorder recorder;
    private Surface mainSurface;
    private int view;
    private long stage;
    private long frame;

    Targets(GameTargets game, Assets assets, Recorder recorder) {
        this.assets = assets;
        this.game = game;
        this.recorder = recorder;
    }

    void frameStarted() {
        storage.releaseAbandoned();
        if (++frame % VIEW_LINGER_FRAMES == 0) {
            for (Surface[] surfaces : storage.all()) {
                for (int other = 1; other < MAX_VIEWS; other++) {
                    if (surfaces[other] != null && frame - surfaces[other].lastUsedInFrame > VIEW_LINGER_FRAMES) {
                        destroy(surfaces, other);
                    }
                }
            }
        }
    }

    /** Returns false if there is nothing to draw into. */
    boolean beginStage(int ordinal) {
        Surface current = ordinal < MAX_VIEWS ? game.main() : null;
        if (current != null) {
            mainSurface = current;
            view = ordinal;
        }
        return current != null;
    }

    void endStage() {
        view = 0;
        stage++;
    }

    /** Null while the target has no storage in this view. */
    Surface find(ManagedRenderTarget target) {
        Surface[] surfaces = storage.find(target);
        return surfaces == null ? null : surfaces[view];
    }

    /** Its contents may still be owed. */
    Surface surface(DrawTarget target) {
        if (target == main) {
            return mainSurface;
        }
        if (!(target instanceof ManagedRenderTarget managed)) {
            throw Require.refusal("target", "be a context's main target or a managed target", target);
        }
        Surface surface = find(managed);
        return surface != null && surface.sizedInStage == stage ? surface : sized(managed, main.width(), main.height());
    }

    void prepare(ManagedRenderTarget target, int viewportWidth, int viewportHeight) {
        sized(target, viewportWidth, viewportHeight).sizedInStage = stage;
    }

    void startEmpty(Surface surface) {
        surface.start = () -> recorder.clear(surface.color, surface.depth, NOTHING);
    }

    /** For a target that holds a colour of the same size and format. */
    void copy(DrawTarget from, DrawTarget to) {
        Surface destination = surface(to);
        recorder.copy(surface(from).started().color, destination.color);
        destination.start = null;
    }

    void close() {
        storage.all().forEach(this::destroy);
    }

    private Surface sized(ManagedRenderTarget target, int viewportWidth, int viewportHeight) {
        int width = Math.max(1, (int) (viewportWidth * target.descriptor().scale()));
        int height = Math.max(1, (int) (viewportHeight * target.descriptor().scale()));
        Surface[] surfaces = storage.get(target, absent -> new Surface[MAX_VIEWS]);
        if (surfaces[view] == null
                || surfaces[view].color.width() != width
                || surfaces[view].color.height() != height) {
            destroy(surfaces, view);
            surfaces[view] = create(target.descriptor(), width, height);
            startEmpty(surfaces[view]);
        }
        surfaces[view].lastUsedInFrame = frame;
        return surfaces[view];
    }

    private Surface create(RenderTargetDescriptor descriptor, int width, int height) {
        if (descriptor.format() == TargetFormat.RGBA8) {
            return game.create(descriptor, width, height);
        }
        Image color = assets.targetTexture(Image.kindOf(descriptor.format()), width, height);
        return new Surface(
                null, color, descriptor.depth() ? assets.targetTexture(Wire.Image.DEPTH, width, height) : null);
    }

    private void destroy(Surface[] surfaces) {
        for (int each = 0; each < MAX_VIEWS; each++) {
            destroy(surfaces, each);
        }
    }

    private void destroy(Surface[] surfaces, int ordinal) {
        Surface surface = surfaces[ordinal];
        if (surface != null) {
            recorder.flush();
            surfaces[ordinal] = null;
            if (surface.gameTarget() != null) {
                game.destroy(surface);
            } else {
                assets.forget(surface.color.serial());
                assets.forget(surface.depth.serial());
            }
        }
    }
}
