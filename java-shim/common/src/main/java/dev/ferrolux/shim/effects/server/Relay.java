package dev.ferrolux.shim.effects.server;

import com.google.gson.JsonArray;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.effects.Catalog;
import dev.ferrolux.shim.effects.EffectMail;
import dev.ferrolux.shim.effects.EffectsPayload;
import dev.ferrolux.shim.effects.Json;
import dev.ferrolux.shim.effects.Message;
import dev.ferrolux.shim.effects.PackFiles;
import dev.ferrolux.shim.jni.NativeLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.packs.resources.ResourceManager;
import net.minecraft.util.Util;
import net.minecraft.world.scores.Objective;
import net.minecraft.world.scores.ReadOnlyScoreInfo;
import net.minecraft.world.scores.ScoreHolder;
import net.minecraft.world.scores.Scoreboard;

/** Keeps the players of one run of a server supplied with files, messages and scores. For the server's thread. */
final class Relay {
    private static final double MILLIS_PER_TICK = 50;
    private static final int REMEMBERED_PLAYERS = 1024;

    private final Path gameDir;
    private final Network network;

    /** The least recently used first. */
    private final LinkedHashMap<UUID, History> histories = new LinkedHashMap<>(16, 0.75f, true);

    /** The scores last sent over each connection that has our files. A respawn makes a new player, but no new connection. */
    private final Map<Object, JsonArray> greeted = new WeakHashMap<>();

    private ResourceManager resources;
    private Catalog catalog;
    private boolean bindsScores;
    private List<EffectsPayload> files;

    Relay(Path gameDir, Network network) {
        this.gameDir = gameDir;
        this.network = network;
    }

    Catalog catalog() {
        return catalog;
    }

    /** Catches up with reloads, joins and other mods' calls, in that order. */
    void update(MinecraftServer server) {
        List<ServerPlayer> players = server.getPlayerList().getPlayers();
        // Each reload makes a new manager.
        if (resources != server.getResourceManager()) {
            load(server.getResourceManager());
            players.stream().filter(this::isGreeted).forEach(this::sendFiles);
        }
        for (int i = 0; i < players.size(); i++) {
            if (!isGreeted(players.get(i)) && network.reaches(players.get(i))) {
                greet(players.get(i));
            }
        }
        EffectMail mail = ShimBackend.get().effects();
        for (EffectMail.ForPlayer next = mail.nextForPlayer(); next != null; next = mail.nextForPlayer()) {
            send(server, next.player(), next.message());
        }
    }

    void send(MinecraftServer server, UUID id, Message message) {
        historyOf(id).add(message, now(), catalog);
        ServerPlayer player = server.getPlayerList().getPlayer(id);
        if (player != null && isGreeted(player)) {
            network.send(player, EffectsPayload.of(message));
        }
    }

    /** A player learns only the scores that his own effects are bound to. */
    void sendScores(MinecraftServer server) {
        if (!bindsScores) {
            return;
        }
        for (ServerPlayer player : server.getPlayerList().getPlayers()) {
            if (isGreeted(player)) {
                Set<Catalog.Score> wanted =
                        catalog.scores(historyOf(player.getUUID()).effects());
                JsonArray scores = readScores(server.getScoreboard(), wanted, player);
                // A stopped effect is forgotten at once, yet needs its last scores to fade out.
                if (!wanted.isEmpty() && !scores.equals(greeted.put(player.connection, scores))) {
                    network.send(player, EffectsPayload.of(Message.of(Message.Verb.SCORES, scores)));
                }
            }
        }
    }

    private static JsonArray readScores(Scoreboard scoreboard, Set<Catalog.Score> wanted, ServerPlayer viewer) {
        JsonArray scores = new JsonArray();
        for (Catalog.Score score : wanted) {
            Objective objective = scoreboard.getObjective(score.objective());
            ScoreHolder holder = score.holder() == null ? viewer : ScoreHolder.forNameOnly(score.holder());
            ReadOnlyScoreInfo info = objective == null ? null : scoreboard.getPlayerScoreInfo(holder, objective);
            if (info != null) {
                scores.add(Json.object("of", score, "value", info.value()));
            }
        }
        return scores;
    }

    private void load(ResourceManager manager) {
        PackFiles read = PackFiles.read(manager);
        boolean wasChecked = catalog == null || catalog.unchecked() == null;
        resources = manager;
        catalog = check(read);
        // With lights off, the log already has a line about the library.
        if (catalog.unchecked() != null && wasChecked && Feature.LIGHTS.isOn()) {
            Log.LOGGER.warn("Ferrolux sends effect files to players unchecked: {}", catalog.unchecked());
        }
        catalog.failures().forEach(failure -> Log.LOGGER.warn("Ferrolux: {}", failure));
        bindsScores = !catalog.scores(catalog.effects().keySet()).isEmpty();
        files = read.without(catalog.failures()).split().stream()
                .map(EffectsPayload::of)
                .toList();
    }

    private Catalog check(PackFiles read) {
        try {
            NativeLibrary.load(gameDir);
            return Catalog.check(read);
        } catch (IOException | RuntimeException | LinkageError e) {
            return Catalog.unchecked(read, "the native library cannot be used: " + Log.oneLine(e));
        }
    }

    private void greet(ServerPlayer player) {
        greeted.put(player.connection, new JsonArray());
        sendFiles(player);
        network.send(player, EffectsPayload.of(historyOf(player.getUUID()).replay(now())));
    }

    private boolean isGreeted(ServerPlayer player) {
        return greeted.containsKey(player.connection);
    }

    private void sendFiles(ServerPlayer player) {
        files.forEach(payload -> network.send(player, payload));
    }

    private History historyOf(UUID player) {
        History history = histories.computeIfAbsent(player, id -> new History());
        if (histories.size() > REMEMBERED_PLAYERS) {
            histories.pollFirstEntry();
        }
        return history;
    }

    /** Real time, because a server with nobody on it stops ticking. */
    private static double now() {
        return Util.getMillis() / MILLIS_PER_TICK;
    }
}
