package dev.ferrolux.ingame.soak;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.Light;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightHandle;
import dev.ferrolux.api.render.light.client.LightService;
import dev.ferrolux.ingame.effects.Pack;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.host.Chat;
import dev.ferrolux.ingame.toolbox.Example;
import dev.ferrolux.ingame.toolbox.Showpiece;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.NestedView;
import dev.ferrolux.sandbox.render.DepthFormat;
import dev.ferrolux.sandbox.render.ShaderPack;
import dev.ferrolux.sandbox.render.Technique;
import dev.ferrolux.sandbox.world.CameraPose;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.minecraft.client.Minecraft;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3d;

/** A seeded player who keeps changing everything. It reads no frame back, so each change comes with a frame in flight. */
final class RandomPlay {
    private static final Path PACK = Path.of(System.getProperty("ferrolux.root"), "tests/examples/sky-pack");
    private static final Path FLASHLIGHT = PACK.resolveSibling("flashlight-pack");
    private static final String SCENE = """
            {"size": [48, 27], "day_time": 18000, "dimension": "%s", "packs": ["%s", "%s"],
             "camera": {"pos": [8, 68, 1], "pitch": 20, "bob": true},
             "fill": [{"from": [0, 63, 0], "to": [15, 63, 15], "block": "minecraft:stone"}],
             "lights": [{"shape": "point", "pos": [8, 66, 7], "radius": 9, "shadows": {"mode": "world"}}]}""";
    private static final int MOST_LIGHTS = 24;

    private final Stage stage;
    private final Game game;
    private final Random random;
    private final Pack flash = Pack.of("{type: 'light', duration: 20, params: {brightness: {start: 4, end: 0}}}");
    private final LightService service = FerroluxLights.lights();
    private final List<LightHandle<?>> lights = new ArrayList<>();

    /** These are null for none. */
    private NestedView portal;

    private Entity carrier;
    private Example example;
    private Showpiece showpiece;

    private int examplesStarted;

    RandomPlay(Stage stage, int seed) {
        this.stage = stage;
        game = stage.game();
        random = new Random(seed);
        examplesStarted = 3 * seed;
    }

    /** Ends in the same state every time, so that what the game holds can be compared. */
    void play(int frames) throws CommandSyntaxException {
        join("overworld");
        for (int frame = 0; frame < frames; frame++) {
            changeLights();
            changeWorld();
            changeVideo();
            changePasses();
            if (frame % 3 == 0) {
                stage.tick();
            }
            stage.frame(frame % 3 / 3f);
        }
        stopPasses();
        Chat.ask(stage, "ferrolux lights blocks off");
        stage.reset();
        join("overworld");
        stage.settle();
        for (int frame = 0; frame < 4; frame++) {
            stage.frame();
            game.finish();
        }
        stage.gl().forgetShaderSources();
        Minecraft.getInstance().getSoundManager().takePlayed();
    }

    private void join(String dimension) {
        stopPasses();
        stage.show(SCENE.formatted("minecraft:" + dimension, PACK, flash.folder()));
        lights.clear();
        portal = null;
        carrier = null;
    }

    private void changeLights() {
        if (oneIn(4)) {
            lights.add(addLight());
        }
        if (!lights.isEmpty() && (oneIn(6) || lights.size() > MOST_LIGHTS)) {
            lights.remove(random.nextInt(lights.size())).close();
        }
        if (!lights.isEmpty()) {
            dim(lights.get(random.nextInt(lights.size())));
        }
        if (oneIn(40)) {
            if (carrier != null) {
                game.remove(carrier);
            }
            carrier = game.spawn("minecraft:zombie", new Vector3d(random.nextDouble(16), 64, 8), 0.6f, 1.95f);
            carrier.body().setHolding("minecraft:" + pick(List.of("torch", "spyglass", "stick")));
            service.attach(
                    game.level(),
                    carrier,
                    new Vec3(0, 1, 0),
                    FerroluxLights.point(place()).build());
        }
    }

    private LightHandle<?> addLight() {
        LightShadow shadows = pick(List.of(LightShadow.NONE, LightShadow.worldSpace(1), LightShadow.screenSpace(1)));
        ColorRgba color = ColorRgba.rgb(random.nextInt(1 << 24));
        Vec3 down = new Vec3(random.nextDouble(-1, 1), -1, random.nextDouble(-1, 1));
        return switch (random.nextInt(4)) {
            case 0 ->
                service.add(
                        game.level(),
                        FerroluxLights.spot(place(), down)
                                .volumetric(oneIn(4) ? 1 : 0)
                                .color(color)
                                .shadows(shadows)
                                .build());
            case 1 ->
                service.add(
                        game.level(),
                        FerroluxLights.area(place(), down)
                                .color(color)
                                .shadows(shadows)
                                .build());
            case 2 ->
                service.add(
                        game.level(),
                        FerroluxLights.beam(place(), place())
                                .color(color)
                                .lifetime(10)
                                .build());
            default ->
                service.add(
                        game.level(),
                        FerroluxLights.point(place())
                                .radius(random.nextFloat(1, 24))
                                .color(color)
                                .shadows(shadows)
                                .build());
        };
    }

    private <L extends Light<L>> void dim(LightHandle<L> handle) {
        float brightness = random.nextFloat(2);
        handle.update(light -> light.brightness(brightness));
    }

    private void changeWorld() throws CommandSyntaxException {
        if (oneIn(12)) {
            String block = pick(List.of(
                    "air", "air", "stone", "oak_fence", "red_stained_glass", "water", "oak_leaves", "torch", "lava"));
            game.setBlock(random.nextInt(16), random.nextInt(64, 67), random.nextInt(3, 16), "minecraft:" + block);
        }
        if (oneIn(40)) {
            String command = pick(List.of(
                    "playat example:summoning 8 64 8",
                    "play vfx_demos:sky_cracks",
                    "play vfx_demos:sky_anchor_stars",
                    "playat t:a 8 65 8",
                    "stop"));
            Chat.ask(stage, "vfx " + command);
        }
        if (oneIn(60)) {
            Chat.ask(
                    stage,
                    "ferrolux lights "
                            + pick(List.of("blocks on", "blocks on", "blocks off", "dynamic on", "dynamic off")));
        }
        if (oneIn(150)) {
            game.link().server().reload();
        }
        if (oneIn(150)) {
            Minecraft.getInstance().loadResourcePacks(pick(List.of(List.of(PACK), List.of(PACK, FLASHLIGHT))));
        }
        if (oneIn(250)) {
            join(pick(List.of("overworld", "overworld", "the_nether", "the_end")));
        }
    }

    private void changeVideo() {
        if (oneIn(30)) {
            // Lavapipe keeps code and tables for each size of texture that it has ever read, so it gets few sizes.
            int step = stage.vulkan() == null ? 1 : 17;
            game.resize(1 + random.nextInt(69) / step * step, 1 + random.nextInt(39) / step * step);
        }
        if (oneIn(80)) {
            ShaderPack pack = new ShaderPack(pick(List.of(ShaderPack.Depth.values())), random.nextInt(-40, 40));
            game.setTechnique(random.nextBoolean() ? Technique.PLAIN : Technique.PLAIN.with(pack));
        }
        if (oneIn(200)) {
            game.setDepthFormat(pick(List.of(DepthFormat.values())));
        }
        if (oneIn(200)) {
            game.replaceMainTarget();
        }
        if (oneIn(200)) {
            game.setTexturesWrapped(random.nextBoolean());
        }
        if (oneIn(200)) {
            FerroluxRenderSystem.setQuality(pick(List.of(RenderQuality.values())));
        }
        if (portal == null && oneIn(200)) {
            portal = game.openNestedView(game.world(), new CameraPose(new Vector3d(14, 68, 14), 135, 30), 24, 24);
        } else if (portal != null && oneIn(20)) {
            portal.close();
            portal = null;
        }
    }

    private void changePasses() {
        if (oneIn(15)) {
            stopPasses();
        }
        if (example == null && oneIn(70)) {
            example = Example.values()[examplesStarted++ % Example.values().length];
            example.toggle(stage);
        }
        if (showpiece == null && oneIn(250)) {
            showpiece = new Showpiece();
        }
    }

    private void stopPasses() {
        if (example != null) {
            example.toggle(stage);
        }
        if (showpiece != null) {
            showpiece.close();
        }
        example = null;
        showpiece = null;
    }

    private Vec3 place() {
        return new Vec3(random.nextDouble(16), random.nextDouble(64, 68), random.nextDouble(16));
    }

    private boolean oneIn(int frames) {
        return random.nextInt(frames) == 0;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
