package dev.ferrolux.shim.effects;

import dev.ferrolux.shim.jni.NativeEffects;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What is known about a set of files: {@code Report} in {@code native/effects/src/report.rs}.
 *
 * @param effects those that loaded
 * @param typeParams the params that each type reads
 * @param unchecked why the files could not be checked, or null if they were
 */
public record Catalog(
        Map<String, Summary> effects, List<Failure> failures, Map<String, List<String>> typeParams, String unchecked) {
    /** @param lifetime in ticks, or null if it may last until stopped */
    public record Summary(
            String kind,
            Double lifetime,
            List<String> anchors,
            List<Score> scores,
            List<String> children,
            List<String> params) {
        private static final Summary UNKNOWN = new Summary("", null, List.of(), List.of(), List.of(), List.of());

        public boolean mayHaveChildren() {
            return this == UNKNOWN || !children.isEmpty();
        }
    }

    public record Failure(String id, boolean isCurve, String error) {
        @Override
        public String toString() {
            return "the " + (isCurve ? "curve " : "effect ") + id + " is not loaded: " + error;
        }
    }

    /** @param holder null for the viewer */
    public record Score(String objective, String holder) {}

    /** The native library must be loaded. */
    public static Catalog check(PackFiles files) {
        return Json.GSON.fromJson(NativeEffects.check(Json.bytes(files.message().body())), Catalog.class);
    }

    /** Takes every file on trust. */
    public static Catalog unchecked(PackFiles files, String reason) {
        Map<String, Summary> effects = new TreeMap<>();
        files.effects().keySet().forEach(id -> effects.put(id, Summary.UNKNOWN));
        return new Catalog(effects, List.of(), Map.of(), reason);
    }

    /** An effect that is not here may still be one of the client's own. */
    public Summary summary(String effect) {
        return effects.getOrDefault(effect, Summary.UNKNOWN);
    }

    public List<String> params(String effect) {
        Summary summary = summary(effect);
        return Stream.concat(typeParams.getOrDefault(summary.kind, List.of()).stream(), summary.params.stream())
                .toList();
    }

    /** Those that the effects and their descendants are bound to. */
    public Set<Score> scores(Collection<String> roots) {
        Set<Score> scores = new LinkedHashSet<>();
        Set<String> seen = new HashSet<>(roots);
        Queue<String> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            Summary summary = summary(waiting.remove());
            scores.addAll(summary.scores);
            summary.children.stream().filter(seen::add).forEach(waiting::add);
        }
        return scores;
    }
}
