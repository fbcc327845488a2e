package net.minecraft.world.scores;

import java.util.HashMap;
import java.util.Map;

public class Objective {
    final Map<String, ReadOnlyScoreInfo> scores = new HashMap<>();
}
