package dev.ferrolux.shim.effects.server;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.ferrolux.shim.effects.Catalog;
import dev.ferrolux.shim.effects.EffectsPayload;
import dev.ferrolux.shim.effects.Json;
import dev.ferrolux.shim.effects.Message;
import dev.ferrolux.shim.effects.Message.Verb;
import dev.ferrolux.shim.jni.Wire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The messages to one player that still matter. A client that lives through them again, each at its own age, ends up
 * where it would have been had it stayed. Times are in ticks.
 */
final class History {
    private static final double FOREVER = Double.POSITIVE_INFINITY;

    /** Room for an entry's age and punctuation. */
    private static final int ENTRY_BYTES = 64;

    /**
     * @param effect also of a message that names only an instance
     * @param until when the last thing that it may have started or touched is over
     * @param subject equal for edits and moves that overwrite each other; otherwise null
     */
    private record Entry(Message message, String effect, double time, double until, Object subject, int bytes) {
        boolean isPlay() {
            return message.verb() == Verb.PLAY;
        }

        boolean isEdit() {
            return subject != null && message.verb() != Verb.MOVE;
        }
    }

    /** Oldest first. */
    private final List<Entry> entries = new ArrayList<>();

    void add(Message message, double now, Catalog catalog) {
        expire(now);
        switch (message.verb()) {
            case STOP_ALL -> entries.clear();
            case PLAY -> addPlay(message, now, catalog);
            case STOP -> addStop(message, now, catalog);
            case MOVE ->
                playOf(message.instance())
                        .ifPresent(play -> append(message, play.effect, now, play.until, message.instance()));
            default -> {
                String effect = message.effect();
                double until = Math.max(now + lifetime(effect, catalog), lastEnd(effect, catalog));
                append(message, effect, now, until, subjectOf(message));
            }
        }
        while (entries.size() > Wire.Effects.REPLAYED_MESSAGES
                || entries.stream().mapToInt(Entry::bytes).sum() > EffectsPayload.MAX_MESSAGE_BYTES) {
            entries.remove(leastMissed());
        }
    }

    Message replay(double now) {
        expire(now);
        JsonArray aged = new JsonArray();
        entries.forEach(entry -> aged.add(Json.object("age", now - entry.time, "message", entry.message.json())));
        return Message.of(Verb.REPLAY, aged);
    }

    /** Those that may be running. */
    List<String> effects() {
        return entries.stream().map(Entry::effect).toList();
    }

    private void addPlay(Message play, double now, Catalog catalog) {
        // The instance that it replaces may have to be remembered for longer than this one.
        stopInstance(play.instance(), now, catalog);
        int duration = play.body().getAsJsonObject().get("duration").getAsInt();
        double ticks = duration < 0 ? FOREVER : Math.max(duration, lifetime(play.effect(), catalog));
        append(play, play.effect(), now, now + ticks, null);
    }

    private void addStop(Message stop, double now, Catalog catalog) {
        String effect = stop.effect();
        if (effect == null) {
            stopInstance(stop.instance(), now, catalog);
            return;
        }
        if (!catalog.summary(effect).mayHaveChildren()) {
            entries.removeIf(entry -> entry.effect.equals(effect));
        }
        double until = lastEnd(effect, catalog);
        if (until >= now) {
            append(stop, effect, now, until, null);
        }
    }

    /** The play has to stay if its children outlive it, or if an edit would start an instance in its absence. */
    private void stopInstance(long instance, double now, Catalog catalog) {
        playOf(instance).ifPresent(play -> {
            if (catalog.summary(play.effect).mayHaveChildren()
                    || entries.stream().anyMatch(entry -> entry.isEdit() && entry.effect.equals(play.effect))) {
                Message stop = new Message(Verb.STOP, null, instance, Json.object("instance", instance));
                append(stop, play.effect, now, play.until, null);
            } else {
                entries.subList(entries.lastIndexOf(play), entries.size())
                        .removeIf(entry -> entry.message.instance() == instance);
            }
        });
    }

    private void append(Message message, String effect, double now, double until, Object subject) {
        entries.add(new Entry(message, effect, now, until, subject, message.bytes().length + ENTRY_BYTES));
    }

    /** Keeps whatever an edit that is kept may have found running, or that edit would start a new instance. */
    private void expire(double now) {
        double firstEdit = FOREVER;
        for (int index = entries.size() - 1; index >= 0; index--) {
            Entry entry = entries.get(index);
            if (entry.until < Math.min(now, firstEdit)) {
                entries.remove(index);
            } else if (entry.isEdit()) {
                firstEdit = entry.time;
            }
        }
    }

    /** The index of an edit or a move between two others of its kind, or else of what ends soonest. */
    private int leastMissed() {
        Map<Object, List<Integer>> alike = new HashMap<>();
        int soonest = 0;
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            if (entry.subject != null) {
                List<Integer> earlier = alike.computeIfAbsent(entry.subject, subject -> new ArrayList<>());
                if (earlier.size() == 2) {
                    return earlier.getLast();
                }
                earlier.add(index);
            }
            soonest = entry.until < entries.get(soonest).until ? index : soonest;
        }
        return soonest;
    }

    /** Of everything that may have started this effect. */
    private double lastEnd(String effect, Catalog catalog) {
        return entries.stream()
                .filter(entry -> entry.effect.equals(effect)
                        || entry.isPlay() && catalog.summary(entry.effect).mayHaveChildren())
                .mapToDouble(Entry::until)
                .max()
                .orElse(-FOREVER);
    }

    private Optional<Entry> playOf(long instance) {
        return entries.reversed().stream()
                .filter(entry -> entry.isPlay() && entry.message.instance() == instance)
                .findFirst();
    }

    private static double lifetime(String effect, Catalog catalog) {
        return Objects.requireNonNullElse(catalog.summary(effect).lifetime(), FOREVER);
    }

    private static Object subjectOf(Message edit) {
        JsonObject body = edit.body().getAsJsonObject();
        Object params = body.has("params") ? body.getAsJsonObject("params").keySet() : body.get("param");
        return Arrays.asList(edit.verb(), edit.effect(), params, body.get("time"));
    }
}
