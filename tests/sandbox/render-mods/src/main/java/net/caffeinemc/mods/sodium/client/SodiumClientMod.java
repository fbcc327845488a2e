package net.caffeinemc.mods.sodium.client;

/** Other mods know Sodium by this class. */
public final class SodiumClientMod {
    private SodiumClientMod() {}
}
