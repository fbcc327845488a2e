package net.minecraft.world.scores;

public interface ReadOnlyScoreInfo {
    int value();
}
