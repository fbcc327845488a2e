package dev.ferrolux.sandbox.render;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * Which way depth runs, given the game's version and its shader pack.
 *
 * @param gameReverses true from 26.2 on
 * @param pack null for none
 */
public record DepthRules(boolean gameReverses, ShaderPack pack, boolean zeroToOne) {
    /** Whether the sky's stored depth is 0. */
    public boolean isReversed() {
        return gameReverses && (pack == null || pack.depth() == ShaderPack.Depth.REVERSED);
    }

    /** One of {@link Cameras}' projections, as the game's code sees it. */
    public Matrix4f inGame(Matrix4fc reversed) {
        return isReversed() || turnsInShaders() ? new Matrix4f(reversed) : turned(reversed);
    }

    /** The projection that gives the stored depth. */
    public Matrix4fc inShaders(Matrix4fc inGame) {
        return turnsInShaders() ? turned(inGame) : inGame;
    }

    /** Under a pack the hand shares the world's depth, and takes the middle eighth so that no block cuts into it. */
    Matrix4fc forHand(Matrix4fc reversed) {
        Matrix4fc stored = inShaders(inGame(reversed));
        return pack == null
                ? stored
                : new Matrix4f()
                        .translation(0, 0, zeroToOne ? 7 / 16f : 0)
                        .scale(1, 1, 1 / 8f)
                        .mul(stored);
    }

    private boolean turnsInShaders() {
        return gameReverses && pack != null && pack.depth() == ShaderPack.Depth.FORWARD_IN_SHADERS;
    }

    private Matrix4f turned(Matrix4fc projection) {
        return new Matrix4f()
                .translation(0, 0, zeroToOne ? 1 : 0)
                .scale(1, 1, -1)
                .mul(projection);
    }
}
