package dev.ferrolux.sandbox.launcher;

import java.util.List;

/** The game's two distributions. The names are also Mixin's. */
public enum Side {
    CLIENT(List.of()),
    /** The dedicated server. */
    SERVER(List.of(
            "net.minecraft.client.",
            "com.mojang.blaze3d.",
            "com.mojang.renderpearl.",
            "net.neoforged.neoforge.client.",
            "dev.ferrolux.sandbox.game.client.",
            "dev.ferrolux.sandbox.render.",
            "org.lwjgl."));

    final List<String> absentPackages;

    Side(List<String> absentPackages) {
        this.absentPackages = absentPackages;
    }
}
