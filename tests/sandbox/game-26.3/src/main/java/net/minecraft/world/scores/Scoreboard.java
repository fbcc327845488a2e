package net.minecraft.world.scores;

import java.util.HashMap;
import java.util.Map;

public class Scoreboard {
    private final Map<String, Objective> objectives = new HashMap<>();

    /** Null if there is none. */
    public Objective getObjective(String name) {
        return objectives.get(name);
    }

    /** Null if there is none. */
    public ReadOnlyScoreInfo getPlayerScoreInfo(ScoreHolder holder, Objective objective) {
        return objective.scores.get(holder.getScoreboardName());
    }

    public void set(String holder, String objective, int score) {
        objectives.computeIfAbsent(objective, name -> new Objective()).scores.put(holder, () -> score);
    }
}
