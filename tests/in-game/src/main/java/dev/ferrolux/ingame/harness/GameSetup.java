package dev.ferrolux.ingame.harness;

import dev.ferrolux.sandbox.game.vulkan.Validation;
import dev.ferrolux.sandbox.launcher.GameVersion;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.Side;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How to start a game's JVM.
 *
 * @param properties system properties, as {@code key=value}, and JVM options, which start with a dash
 * @param firstOnClassPath jars whose classes replace the stand-in game's own
 */
public record GameSetup(
        Loader loader,
        Side side,
        GlProfile gl,
        Path ferroluxJar,
        List<Path> otherMods,
        List<String> properties,
        List<Path> firstOnClassPath) {

    private static final String ON_VULKAN = GameHost.BACKEND_PROPERTY + "=VULKAN";

    /** A client with the release jar and the scene mod, on the driver as it is. */
    public static GameSetup of(Loader loader) {
        List<Path> mods = List.of(ModJars.sceneMod());
        return new GameSetup(
                loader, Side.CLIENT, GlProfile.DRIVER, ModJars.ferrolux(loader), mods, List.of(), List.of());
    }

    /** The same for any version that the module's build asks for with {@code useGames}. */
    public static GameSetup of(GameVersion game, Loader loader) {
        return of(loader)
                .withFerroluxJar(ModJars.ferrolux(game, loader))
                .withProperties(GameHost.VERSION_PROPERTY + "=" + game);
    }

    public GameSetup withSide(Side value) {
        return new GameSetup(loader, value, gl, ferroluxJar, otherMods, properties, firstOnClassPath);
    }

    public GameSetup withGl(GlProfile value) {
        return new GameSetup(loader, side, value, ferroluxJar, otherMods, properties, firstOnClassPath);
    }

    public GameSetup withFerroluxJar(Path jar) {
        return new GameSetup(loader, side, gl, jar, otherMods, properties, firstOnClassPath);
    }

    /** That jar takes the place of Ferrolux and of all other mods. */
    public GameSetup withOnly(Path jar) {
        return new GameSetup(loader, side, gl, jar, List.of(), properties, firstOnClassPath);
    }

    public GameSetup withMod(Path jar) {
        List<Path> mods = Stream.concat(otherMods.stream(), Stream.of(jar)).toList();
        return new GameSetup(loader, side, gl, ferroluxJar, mods, properties, firstOnClassPath);
    }

    public GameSetup withProperties(String... values) {
        return new GameSetup(loader, side, gl, ferroluxJar, otherMods, List.of(values), firstOnClassPath);
    }

    /** On Vulkan, with all that the validation layer reports in the game's log. */
    public GameSetup onVulkan() {
        return onVulkanUnvalidated().withMore(Validation.PROPERTY + "=true");
    }

    public GameSetup onVulkanUnvalidated() {
        return withMore(ON_VULKAN);
    }

    /** Adds to {@link #properties}. */
    public GameSetup withMore(String... more) {
        return withProperties(
                Stream.concat(properties.stream(), Stream.of(more)).toArray(String[]::new));
    }

    /** The driver and the layer that {@code ./x} installs bring libraries of their own, which other games do without. */
    Map<String, String> vulkanEnvironment() {
        String folder = System.getenv("FERROLUX_TEST_VULKAN");
        return folder == null || !properties.contains(ON_VULKAN)
                ? Map.of()
                : Map.of(
                        "VK_DRIVER_FILES", folder + "/share/vulkan/icd.d",
                        "VK_LAYER_PATH", folder + "/share/vulkan/explicit_layer.d",
                        "LD_LIBRARY_PATH", folder + "/lib");
    }

    public GameSetup withGameClassesFrom(Path jar) {
        return new GameSetup(loader, side, gl, ferroluxJar, otherMods, properties, List.of(jar));
    }
}
