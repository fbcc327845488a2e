package dev.ferrolux.bench;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameSettings;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.client.Minecraft;
import net.minecraft.server.packs.resources.Resource;
import org.lwjgl.opengl.GL11C;

/** Times sky effects and reloads. Lives inside the game's class loader, and takes the game's folder. */
public final class EffectBenchmark implements Consumer<Path> {
    private static final int WARM_UP_FRAMES = 8;
    private static final int FRAMES = 21;
    private static final int DEFINITIONS = 1000;
    private static final int RELOADS = 15;
    private static final String SCENE = """
            {"world": "builtin", "day_time": 11000, "packs": ["pack"],
             "camera": {"pos": [-3.5, 73, -10], "yaw": 45, "pitch": -12}}""";
    private static final String DISC = """
            {"type": "sky_pattern", "duration": -1, "fade_ticks": 0, "params": {"anchor_yaw": 45, "opacity": 0.5},
             "pattern": {"radius": 1}}""";
    private static final List<String> RINGS =
            List.of("vfx_demos:sky_anchor_sun", "vfx_demos:show_sky_pattern", "vfxweaver:sky_pattern");
    private static final List<String> FILLS =
            List.of("vfx_demos:sky_cracks", "vfx_demos:show_sky_pattern_texture", "vfx_demos:sky_anchor_stars");

    private Game game;

    @Override
    public void accept(Path folder) {
        try (Game started = Game.start(GameSettings.hidden(folder, 1280, 720))) {
            game = started;
            Files.writeString(
                    Files.createDirectories(folder.resolve("pack/data/bench/vfx"))
                            .resolve("disc.json"),
                    DISC);
            game.show(Scene.read(Files.writeString(folder.resolve("effects.json"), SCENE)));
            game.frame(0);
            System.out.printf("%s, 1280 x 720, medians%n", GL11C.glGetString(GL11C.GL_RENDERER));
            timePatches();
            timeEight();
            timeReloads(folder.resolve("many"));
        } catch (IOException | CommandSyntaxException e) {
            throw new LaunchException("the benchmark cannot run: " + e.getMessage(), e);
        }
    }

    private void timePatches() throws CommandSyntaxException {
        System.out.printf("%n%-36s %9s %9s %9s%n", "", "covers %", "wall ms", "CPU ms");
        for (double scale : new double[] {0.02, 0.1, 0.2, 0.4, 4}) {
            timeEffects(
                    "one disc of scale " + scale,
                    List.of("bench:disc {[anchor_pitch:-24],[tile_scale:" + scale + "]}"));
        }
        timeEffects("one disc of scale 0.2, behind hills", List.of("bench:disc {[anchor_pitch:11],[tile_scale:0.2]}"));
    }

    private void timeEight() throws CommandSyntaxException {
        List<String> rings = IntStream.range(0, 8)
                .mapToObj(i -> RINGS.get(i % RINGS.size()) + " {[anchor_yaw:" + (10 + 10 * i) + "]}")
                .toList();
        System.out.println();
        timeEffects("8 patches", rings);
        timeEffects(
                "5 patches and 3 fills",
                Stream.concat(rings.stream().limit(5), FILLS.stream()).toList());
        timeEffects("8 textured fills", Collections.nCopies(8, "vfx_demos:show_sky_pattern_texture"));
        timePlain("8 plain passes, with no pattern", new PlainPasses(8, false));
        timePlain("8 plain passes of a textured fill", new PlainPasses(8, true));
    }

    private void timePlain(String name, PlainPasses passes) {
        game.addListener(passes);
        report(name, 1, passes::take);
        game.removeListener(passes);
    }

    private void timeEffects(String name, List<String> plays) throws CommandSyntaxException {
        game.frame(0);
        int[] without = game.target().readColour().argb();
        for (String play : plays) {
            game.link().run("vfx play " + play, line -> {});
        }
        pass(20);
        game.frame(0);
        int[] with = game.target().readColour().argb();
        double covered = IntStream.range(0, with.length)
                        .filter(i -> with[i] != without[i])
                        .count()
                / (double) with.length;
        try (TimedFerrolux timed = new TimedFerrolux(game, List.of())) {
            report(name, covered, timed::take);
        }
        game.link().run("vfx stop", line -> {});
        pass(20);
    }

    private void report(String name, double covered, Supplier<FrameTime> lastFrame) {
        List<FrameTime> frames = IntStream.range(0, WARM_UP_FRAMES + FRAMES)
                .mapToObj(frame -> {
                    game.frame(0);
                    return lastFrame.get();
                })
                .toList()
                .subList(WARM_UP_FRAMES, WARM_UP_FRAMES + FRAMES);
        System.out.printf(
                "%-36s %9.1f %9.2f %9.2f%n",
                name, 100 * covered, median(frames, FrameTime::wall), median(frames, FrameTime::cpu));
    }

    /** From the game's having opened the packs, to the client's being ready to play what is in them. */
    private void timeReloads(Path pack) throws IOException {
        Path folder = Files.createDirectories(pack.resolve("data/bench/vfx"));
        List<Resource> builtIn = game.link().server().getResourceManager().all().entrySet().stream()
                .filter(file -> file.getKey().toString().startsWith("vfx_demos:"))
                .map(Map.Entry::getValue)
                .toList();
        for (int i = 0; i < DEFINITIONS; i++) {
            try (InputStream text = builtIn.get(i % builtIn.size()).open()) {
                Files.write(folder.resolve("e" + i + ".json"), text.readAllBytes());
            }
        }
        List<Double> server = new ArrayList<>();
        List<Double> client = new ArrayList<>();
        for (int i = 0; i < RELOADS; i++) {
            game.link().server().setPacks(List.of(pack));
            server.add(threadMillis(game.link().server()::tick));
            client.add(threadMillis(Minecraft.getInstance()::tick));
        }
        System.out.printf("%n%-36s %9s %9s%n", DEFINITIONS + " definitions, thread's CPU ms", "first", "median");
        System.out.printf(
                "%-36s %9.1f %9.1f%n", "server: read, check, send", server.getFirst(), median(server, ms -> ms));
        System.out.printf("%-36s %9.1f %9.1f%n", "client: parse", client.getFirst(), median(client, ms -> ms));
    }

    private static double threadMillis(Runnable work) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadCpuTime();
        work.run();
        return (threads.getCurrentThreadCpuTime() - start) / 1e6;
    }

    private void pass(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> game.tick());
    }

    private static <T> double median(List<T> times, ToDoubleFunction<T> figure) {
        return times.stream().mapToDouble(figure).sorted().toArray()[times.size() / 2];
    }
}
