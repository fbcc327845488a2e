package dev.ferrolux.sandbox.game.client;

/** The graphics API that mods see. */
public enum Backend {
    GL,

    /** The engine still draws with GL, and the game uploads what it drew in its own deferred order. */
    VULKAN
}
