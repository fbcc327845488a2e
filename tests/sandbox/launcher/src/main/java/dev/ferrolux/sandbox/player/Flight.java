package dev.ferrolux.sandbox.player;

import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.render.FlyCamera;
import dev.ferrolux.sandbox.render.InputListener;
import dev.ferrolux.sandbox.render.Window;

/** Runs the game in real time, with a camera that the user flies, until the window is closed. */
final class Flight implements InputListener {
    private static final double TICKS_PER_SECOND = 20;
    /** After a longer frame, game time falls behind rather than racing to catch up. */
    private static final double LONGEST_FRAME_SECONDS = 0.5;

    private final Game game;
    private final FlyCamera camera;

    Flight(Game game) {
        this.game = game;
        camera = new FlyCamera(game.camera());
    }

    void run() {
        Window window = game.window();
        long previous = System.nanoTime();
        double partialTick = 0;
        while (window.poll(this)) {
            long now = System.nanoTime();
            double seconds = Math.min((now - previous) * 1e-9, LONGEST_FRAME_SECONDS);
            previous = now;
            for (partialTick += seconds * TICKS_PER_SECOND; partialTick >= 1; partialTick--) {
                game.tick();
            }
            game.setCamera(camera.advance(seconds));
            game.resize(Math.max(window.width(), 1), Math.max(window.height(), 1));
            game.frame((float) partialTick);
            window.present(game.target());
        }
    }

    @Override
    public void keyPressed(int scancode) {
        game.pressKey(scancode);
        camera.keyPressed(scancode);
    }

    @Override
    public void mouseDragged(float dx, float dy) {
        camera.mouseDragged(dx, dy);
    }
}
