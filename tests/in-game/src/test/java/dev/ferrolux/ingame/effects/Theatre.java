package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.ingame.harness.GameLog;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A scene with a pack, seen by a player who types commands. */
public record Theatre(Stage stage) {
    /** A stone floor whose top is at y = 64. */
    static final String FLOOR = "fill: [{from: [-24, 63, -24], to: [24, 63, 24], block: 'stone'}]";

    /** Black sky, looking south. */
    static Theatre atNight(Stage stage, Pack pack) {
        return open(stage, pack, "");
    }

    /** @param keys those of a scene file, to add to or replace the usual ones */
    public static Theatre open(Stage stage, Pack pack, String keys) {
        JsonObject scene = Pack.json("{size: [161, 91], day_time: 18000, camera: {pos: [0.5, 70, 0.5], pitch: -20}}");
        scene.asMap().putAll(Pack.json("{" + keys + "}").asMap());
        scene.add("packs", new Gson().toJsonTree(List.of(pack.folder().toString())));
        stage.show(scene.toString());
        return new Theatre(stage);
    }

    /**
     * An effect that fills the sky with the value of a param as its red.
     *
     * @param keys more top-level keys
     */
    static String gauge(String param, String keys) {
        return """
                {type: 'sky_pattern', pattern: {radius: 9}, %s,
                 params: {sky_mode: 'fill', color_r: %s, color_g: 1, color_b: 0}}""".formatted(keys, param);
    }

    Game game() {
        return stage.game();
    }

    /** Returns the answer in chat. */
    List<String> run(String command) {
        List<String> chat = new ArrayList<>();
        try {
            game().link().run(command, chat::add);
        } catch (CommandSyntaxException e) {
            throw new AssertionError(command + ": " + e.getMessage(), e);
        }
        return chat;
    }

    Theatre play(String effect) {
        run("vfx play " + effect);
        return this;
    }

    /** The error that the command must end with. */
    String refusal(String command) {
        return assertThrows(CommandSyntaxException.class, () -> game().link().run(command, line -> {}), command)
                .getMessage();
    }

    Theatre ticks(int count) {
        stage.ticks(count);
        return this;
    }

    Theatre look(double yaw, double pitch) {
        game().setCamera(new CameraPose(game().camera().eye(), (float) yaw, (float) pitch));
        return this;
    }

    Shot shoot() {
        return shoot(0);
    }

    Shot shoot(float partialTick) {
        return Shot.take(stage, partialTick).getLast();
    }

    /** What a {@link #gauge} shows, from 0 to 1, or -1 if none is drawn. */
    double reading(float partialTick) {
        Shot shot = shoot(partialTick);
        return shot.changedShare() == 0 ? -1 : shot.after().red(0, 0) / 255.0;
    }

    void assertReads(double expected) {
        assertEquals(expected, reading(0), 0.005);
    }

    /** Leaves, lets the server run on, and joins again. */
    void reconnectAfter(int ticks) {
        World world = game().world();
        game().leave();
        stage.frame();
        stage.ticks(ticks);
        game().join(world);
        // The server greets a new player at the end of its tick.
        game().link().server().tick();
    }

    /** What Ferrolux logs during the action. */
    public static List<String> warningsOf(Runnable action) {
        return GameLog.during(action).stream()
                .filter(line -> line.contains("ferrolux - "))
                .toList();
    }

    public static void assertOneLineWith(List<String> lines, String... parts) {
        assertEquals(1, lines.size(), lines.toString());
        Stream.of(parts).forEach(part -> assertTrue(lines.getFirst().contains(part), lines.getFirst()));
    }
}
