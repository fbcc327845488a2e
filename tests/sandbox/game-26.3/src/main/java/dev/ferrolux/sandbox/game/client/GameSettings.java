package dev.ferrolux.sandbox.game.client;

import java.nio.file.Path;

/**
 * What is fixed when the game starts.
 *
 * @param visible whether the window shows
 * @param clipControl whether to use 0..1 clip depth where the driver offers it, as the game does
 */
public record GameSettings(
        Path gameDirectory, int width, int height, boolean visible, boolean clipControl, Backend backend) {
    /** A hidden window with the game's own choice of clip depth. */
    public static GameSettings hidden(Path gameDirectory, int width, int height) {
        return new GameSettings(gameDirectory, width, height, false, true, Backend.GL);
    }

    public GameSettings on(Backend value) {
        return new GameSettings(gameDirectory, width, height, visible, clipControl, value);
    }
}
