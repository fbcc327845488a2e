package dev.ferrolux.ingame.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.ingame.harness.gl.Driver;
import dev.ferrolux.ingame.harness.gl.GlSpy;
import dev.ferrolux.ingame.harness.gl.HostileGl;
import dev.ferrolux.sandbox.game.client.Backend;
import dev.ferrolux.sandbox.game.client.Backstage;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.game.client.GameSettings;
import dev.ferrolux.sandbox.loader.Installation;
import dev.ferrolux.sandbox.player.ScenePlayer;
import dev.ferrolux.sandbox.render.Technique;
import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.scenemod.SceneLights;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.multiplayer.ClientLevel;
import org.lwjgl.opengl.GL11C;

/** A test's hold on the game that it runs in. An {@link InGame} test gets one as a parameter. */
public final class Stage {
    public static final int WIDTH = 320;
    public static final int HEIGHT = 180;

    private static Stage current;

    private final Game game;
    private final GlSpy gl;
    /** Null on GL. */
    private final VulkanSpy vulkan;

    private final HostileGl hostileGl;
    private final List<String> changedByFirstFrame;
    private final List<GameListener> listeners = new ArrayList<>();
    private final LightBudget budgetAtStart = FerroluxLights.lights().budget();
    private final RenderQuality qualityAtStart = FerroluxRenderSystem.quality();
    /** Null unless a scene is shown. */
    private ScenePlayer player;

    private int validationReportsTaken;

    private Stage(Driver driver) {
        game = Game.start(GameSettings.hidden(Installation.current().gameDir(), WIDTH, HEIGHT)
                .on(GameHost.backend()));
        driver.backendName().ifPresent(game::setBackendName);
        gl = GlSpy.install(driver);
        vulkan = GameHost.backend() == Backend.VULKAN ? VulkanSpy.install() : null;
        hostileGl = new HostileGl();
        // Ferrolux adopts the context in the first frame, which no later test could make hostile.
        game.addListener(hostileGl);
        game.frame(0);
        game.removeListener(hostileGl);
        changedByFirstFrame = hostileGl.takeChanges();
    }

    /** This JVM's stage. The first call opens the window and draws a frame of the menus. */
    public static Stage current() {
        return current != null ? current : openOn(GlSpy.driverFor(GameHost.profile()));
    }

    /** Opens this JVM's stage on a driver of the test's making. */
    public static Stage openOn(Driver driver) {
        if (current != null) {
            throw new IllegalStateException("this game already has a window");
        }
        current = new Stage(driver);
        return current;
    }

    public Game game() {
        return game;
    }

    public GlSpy gl() {
        return gl;
    }

    /** Null on GL. */
    public VulkanSpy vulkan() {
        return vulkan;
    }

    /** Does nothing until it is passed to {@link #listen}. */
    public HostileGl hostileGl() {
        return hostileGl;
    }

    /** The hostile GL state that Ferrolux did not put back when it adopted the context. */
    public List<String> changedByFirstFrame() {
        return changedByFirstFrame;
    }

    /** Adds a listener until the test ends. */
    public void listen(GameListener listener) {
        listeners.add(listener);
        game.addListener(listener);
    }

    /** Shows a scene given as the text of a scene file. Its size defaults to {@link #WIDTH} by {@link #HEIGHT}. */
    public ClientLevel show(String sceneJson) {
        JsonObject scene = JsonParser.parseString(sceneJson).getAsJsonObject();
        scene.asMap().putIfAbsent("size", JsonParser.parseString("[" + WIDTH + "," + HEIGHT + "]"));
        try {
            Path file = Files.createTempFile(Installation.current().gameDir(), "scene-", ".json");
            return show(Scene.read(Files.writeString(file, scene.toString())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Joins the scene's world and adds its lights, which then move in every frame. Draws nothing yet. */
    public ClientLevel show(Scene scene) {
        closeScene();
        player = new ScenePlayer(game, scene);
        return game.level();
    }

    /** The scene that is shown. */
    public Scene scene() {
        return player.scene();
    }

    /** The lights of the scene that is shown. */
    public SceneLights lights() {
        return player.lights();
    }

    public void tick() {
        game.tick();
    }

    public void ticks(int count) {
        for (int tick = 0; tick < count; tick++) {
            game.tick();
        }
    }

    public void frame() {
        game.frame(0);
    }

    public void frame(float partialTick) {
        game.frame(partialTick);
    }

    /** Draws at least one frame, and goes on until no block is awaited and no light is fading. */
    public void settle() {
        ScenePlayer.settle(game, game::tick);
    }

    /** The latest frame. */
    public Picture picture() {
        return Picture.of(game.target());
    }

    /** Returns to the menus with the default options, and fails on a GL error, or if a driver or Vulkan's validation objects. */
    public void reset() {
        hostileGl.recover();
        listeners.forEach(game::removeListener);
        listeners.clear();
        closeScene();
        FerroluxLights.lights().setBudget(budgetAtStart);
        FerroluxRenderSystem.setQuality(qualityAtStart);
        game.setPaused(false);
        game.leave();
        game.setTechnique(Technique.PLAIN);
        game.setTexturesWrapped(false);
        game.setDepthFormat(Backstage.OWN_DEPTH);
        game.resize(WIDTH, HEIGHT);
        game.tick();
        game.frame(0);

        List<String> faults = new ArrayList<>(gl.takeFaults());
        faults.addAll(hostileGl.takeChanges());
        for (int error = GL11C.glGetError(); error != GL11C.GL_NO_ERROR; error = GL11C.glGetError()) {
            faults.add("GL error 0x" + Integer.toHexString(error));
        }
        faults.addAll(takeValidationReports());
        if (vulkan != null) {
            faults.addAll(vulkan.takeFaults());
        }
        assertEquals(List.of(), faults, "faults in the use of the graphics API");
    }

    /** What Vulkan's validation layer has reported since the last call. */
    public List<String> takeValidationReports() {
        List<String> reports = GameLog.lines().stream()
                .filter(line -> line.contains("] vulkan - "))
                .skip(validationReportsTaken)
                .toList();
        validationReportsTaken += reports.size();
        return reports;
    }

    private void closeScene() {
        if (player != null) {
            player.close();
            player = null;
        }
    }
}
