package dev.ferrolux.sandbox.launcher;

import dev.ferrolux.sandbox.game.client.Backend;
import dev.ferrolux.sandbox.scene.Scene;
import java.nio.file.Path;

/**
 * What the command line asks of the game.
 *
 * @param picture where to save a frame, or null to open a window
 * @param stats where to save the light stats, or null
 */
public record Showing(Scene scene, Backend backend, Path gameDir, Path picture, Path stats) {}
