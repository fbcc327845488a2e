package dev.ferrolux.sandbox.player;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightStats;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameSettings;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.launcher.Showing;
import dev.ferrolux.sandbox.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import net.minecraft.client.Minecraft;

/** The game's end of the command line: saves a frame of a scene, or shows it in a window. */
public final class Viewer implements Consumer<Showing> {
    /** Frames that nobody sees are drawn this many times smaller. */
    private static final int WARM_UP_DIVISOR = 8;

    private interface Saver {
        void saveAs(Path file) throws IOException;
    }

    @Override
    public void accept(Showing showing) {
        if (showing.scene().commands().stream().noneMatch(command -> command.matches("/?ferrolux .*"))) {
            show(showing);
            return;
        }
        // Such a command saves its setting, which must not reach the next scene.
        Path config = showing.gameDir().resolve("config/ferrolux.properties");
        try {
            byte[] before = Files.readAllBytes(config);
            try {
                show(showing);
            } finally {
                Files.write(config, before);
            }
        } catch (IOException e) {
            throw new LaunchException("cannot keep " + config + ": " + e, e);
        }
    }

    private static void show(Showing showing) {
        Scene scene = showing.scene();
        boolean inWindow = showing.picture() == null;
        try (Game game = start(new GameSettings(
                        showing.gameDir(), scene.width(), scene.height(), inWindow, true, showing.backend()));
                ScenePlayer player = new ScenePlayer(game, scene)) {
            if (inWindow) {
                new Flight(game).run();
            } else {
                drawStill(game, player, scene);
            }
            CapabilitySupport lights = FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS);
            if (!lights.available()) {
                throw new LaunchException("Ferrolux drew no lights: " + lights.explanation());
            }
            player.checkShaderToy();
            save(showing.picture(), file -> game.target().readColour().writePng(file));
            save(showing.stats(), file -> Files.writeString(file, statsAsJson()));
        }
    }

    private static Game start(GameSettings settings) {
        try {
            return Game.start(settings);
        } catch (IllegalStateException | IllegalArgumentException noWindow) {
            throw new LaunchException(noWindow.getMessage(), noWindow);
        }
    }

    private static void drawStill(Game game, ScenePlayer player, Scene scene) {
        for (int tick = 0; tick < scene.ticks(); tick++) {
            game.tick();
        }
        player.freeze();
        // Unlike the game's tick, this one leaves the scene's toggled blocks as they are.
        Runnable passTime = Minecraft.getInstance()::tick;
        game.resize(Math.ceilDiv(scene.width(), WARM_UP_DIVISOR), Math.ceilDiv(scene.height(), WARM_UP_DIVISOR));
        ScenePlayer.settle(game, passTime);
        game.resize(scene.width(), scene.height());
        ScenePlayer.settle(game, passTime);
    }

    private static String statsAsJson() {
        Gson gson = new GsonBuilder()
                .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
                .setPrettyPrinting()
                .create();
        LightStats stats = FerroluxLights.lights().stats();
        JsonObject counts = gson.toJsonTree(stats).getAsJsonObject();
        counts.addProperty("depth_copies", stats.depthCopies());
        return gson.toJson(counts) + "\n";
    }

    private static void save(Path file, Saver saver) {
        if (file == null) {
            return;
        }
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            saver.saveAs(file);
        } catch (IOException e) {
            throw new LaunchException("cannot write " + file + ": " + e, e);
        }
        System.err.println("wrote " + file);
    }
}
