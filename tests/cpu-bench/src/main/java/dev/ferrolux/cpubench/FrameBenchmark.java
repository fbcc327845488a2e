package dev.ferrolux.cpubench;

import dev.ferrolux.api.render.light.Light;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightHandle;
import dev.ferrolux.api.render.light.client.LightService;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameSettings;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.scenemod.SceneLights;
import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import org.joml.RoundingMode;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;

/** What Ferrolux adds to one frame on the render thread. Lives inside the game's class loader. */
public final class FrameBenchmark implements Consumer<Scene> {
    private static final int EVENTS = 100;
    private static final int MOBS = 100;
    private static final int MOBS_PER_LIGHT = 5;
    private static final int CRATER_SIDE = 10;
    /** The largest light that gets all of its blocks in its first frame. */
    private static final int FLASH_RADIUS = 16;

    private final LightService lights = FerroluxLights.lights();
    private Scene scene;
    private MeteredGame play;
    private final Random random = new Random(1);

    @Override
    public void accept(Scene timed) {
        scene = timed;
        MutedGl.install();
        try (Game game = Game.start(GameSettings.hidden(Main.gameDir(), scene.width(), scene.height()))) {
            play = new MeteredGame(game, scene);
            play.frame();
            Table.printHeading();
            Table.printRow("the first light after launch", 0, 1, this::flashInUnseenTerrain);
            timeSteadyFrames();
            Table.printRow("a light in unseen terrain", EVENTS, EVENTS, this::flashInUnseenTerrain);
            Table.printRow("a 1,000-block explosion", EVENTS, EVENTS, this::explosion);
            Table.printRow("no lights", Table.FRAMES, Table.FRAMES, play::frame);
        }
    }

    private void timeSteadyFrames() {
        Game game = play.game;
        try (SceneLights moving = new SceneLights(game.level(), scene.lights(), play.time(), game.camera())) {
            List<LightHandle<?>> handles = moving.handles();
            String name = handles.size() + " lights, each set";
            List<Entity> mobs = new ArrayList<>();
            for (int i = 0; i < MOBS; i++) {
                mobs.add(game.spawn("minecraft:zombie", placeOfLight(i).sub(1, 1, 0, new Vector3d()), 0.6f, 1.9f));
                if (i % MOBS_PER_LIGHT == 0) {
                    lights.attach(
                            game.level(),
                            mobs.getLast(),
                            new Vec3(0, 1, 0),
                            flash(new Vector3d()).radius(6));
                }
            }
            Table.printRow(
                    name + ", and " + MOBS + " mobs", Table.WARM_UP_FRAMES, Table.FRAMES, () -> moveAll(handles));
            mobs.forEach(game::remove);
            Table.printRow(name, Table.FRAMES, Table.FRAMES, () -> moveAll(handles));
        } catch (IllegalArgumentException e) {
            throw new LaunchException(scene.file() + ": " + e.getMessage(), e);
        }
    }

    /** Making the descriptions is the calling mod's work. Setting them is Ferrolux's. */
    private Meter.Reading moveAll(List<LightHandle<?>> handles) {
        Light<?>[] moved = new Light<?>[handles.size()];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = SceneLights.describe(scene.lights().get(i), play.time(), play.game.camera());
        }
        play.meter.start();
        for (int i = 0; i < moved.length; i++) {
            set(handles.get(i), moved[i]);
        }
        play.meter.stop();
        return play.frame();
    }

    /** With no light left, Ferrolux forgets all blocks, so any terrain is unseen. */
    private Meter.Reading flashInUnseenTerrain() {
        play.frame();
        if (lights.diagnostics().sections() != 0) {
            throw new IllegalStateException("blocks are still held: " + lights.diagnostics());
        }
        PointLight flash = flash(nextPlaceInView());
        play.meter.start();
        PointLightHandle handle = lights.add(play.game.level(), flash);
        play.meter.stop();
        Meter.Reading cost = play.frame();
        handle.close();
        return cost;
    }

    /** Fills a cube round a light with stone, and times the frame in which all of it turns to air. */
    private Meter.Reading explosion() {
        Vector3dc centre = nextPlaceInView();
        PointLightHandle handle = lights.add(play.game.level(), flash(centre));
        fillCrater(centre, VoxelState.of("minecraft:stone"));
        do {
            play.frame();
        } while (!lights.diagnostics().settled());
        fillCrater(centre, VoxelState.AIR);
        Meter.Reading cost = play.frame();
        handle.close();
        return cost;
    }

    private void fillCrater(Vector3dc centre, VoxelState state) {
        Vector3i low = new Vector3i(centre, RoundingMode.FLOOR).sub(new Vector3i(CRATER_SIDE / 2));
        Vector3i high = new Vector3i(CRATER_SIDE - 1).add(low);
        play.game.world().fill(low.x, low.y, low.z, high.x, high.y, high.z, state);
    }

    /** Somewhere along the camera's gaze, so that a light there is on screen. */
    private Vector3dc nextPlaceInView() {
        CameraPose camera = play.game.camera();
        return camera.gaze().mul(random.nextDouble(4, 64)).add(camera.eye());
    }

    private Vector3dc placeOfLight(int index) {
        return scene.lights().get(index % scene.lights().size()).positionAt(0, play.game.camera());
    }

    private static PointLight flash(Vector3dc place) {
        return FerroluxLights.point(new Vec3(place.x(), place.y(), place.z()))
                .radius(FLASH_RADIUS)
                .shadows(LightShadow.worldSpace(1))
                .build();
    }

    @SuppressWarnings("unchecked")
    private static <L extends Light<L>> void set(LightHandle<L> handle, Light<?> sameShape) {
        handle.set((L) sameShape);
    }
}
