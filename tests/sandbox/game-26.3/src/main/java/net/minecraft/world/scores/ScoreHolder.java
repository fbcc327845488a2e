package net.minecraft.world.scores;

public interface ScoreHolder {
    static ScoreHolder forNameOnly(String name) {
        return () -> name;
    }

    String getScoreboardName();
}
